import type { Picker } from '../schema/formats.ts';
import { describedValues } from './sample-described.ts';

/** What a sample value is for. */
export interface Subject {
  /** The nearest parameter name, as lower-case words. */
  name: string;
  description: string;
  /** Tells apart the items of one array. */
  ordinal: number;
  today: Date;
}

const DAY = 86_400_000;
const BIRTH = /\b(birth\w*|dob)\b/;
const LATER = /\b(end|to|until|before|due|return|inbound|out|checkout|expir\w*|max|deadline)\b/;

export function singular(name: string): string {
  return name.replace(/ies$/, 'y').replace(/(?<=ss)es$|(?<![su])s$/, '');
}

/** A day in the near future, with the end of a range after its start. */
export function momentsOf({ name, ordinal, today }: Subject): Record<Picker, string> {
  const isLater = LATER.test(name);
  const days = BIRTH.test(name) ? -11_000 : (isLater ? 14 : 7) + ordinal;
  const date = new Date(today.getTime() + days * DAY).toISOString().slice(0, 10);
  const time = isLater ? '17:00' : '12:30';
  return {
    date,
    time,
    'datetime-local': `${date}T${time}`,
    month: date.slice(0, 7),
    week: `${date.slice(0, 4)}-W${isLater ? 22 : 20}`,
    color: '#3366cc',
  };
}

export function textForFormat(format: string | undefined, { ordinal }: Subject): string | undefined {
  const suffix = ordinal > 0 ? ordinal + 1 : '';
  const texts: [RegExp, string][] = [
    [/email$/, `alex${suffix}@example.com`],
    [/^(ur[il]|iri)(-reference|-template)?$/, `https://example.com/page${suffix}`],
    [/hostname$/, `www${suffix}.example.com`],
    [/^(uuid|guid)$/, `00000000-0000-4000-8000-${String(ordinal + 1).padStart(12, '0')}`],
    [/^ipv4$/, `192.0.2.${ordinal + 1}`],
    [/^ipv6$/, `2001:db8::${ordinal + 1}`],
    [/^duration$/, `PT${ordinal + 1}H`],
    [/^json-pointer$/, `/items/${ordinal}`],
    [/^relative-json-pointer$/, `${ordinal}/name`],
    [/^regex$/, '^[a-z]+$'],
    [/^(byte|base64)$/, btoa('sample')],
  ];
  return texts.find(([names]) => names.test(format ?? ''))?.[1];
}

/** Matched against the end of a name, where its head noun is. */
const TEXT_BY_NOUN: [string, string][] = [
  ['first name|given name', 'Alex'],
  ['last name|family name|surname', 'Morgan'],
  ['(full|customer|guest|contact|display|person) name|author|customer|guest', 'Alex Morgan'],
  ['user ?name|user|login|owner|assignee|reviewer|handle', 'alex'],
  ['phone( number)?|tel|telephone|mobile', '+1 202 555 0142'],
  ['password|passphrase', 'Sample-pass-123'],
  ['city|town|location|destination|place', 'Lisbon'],
  ['origin', 'Madrid'],
  ['country( code)?', 'US'],
  ['zip( code)?|postal code|post ?code', '10001'],
  ['ip( address)?', '192.0.2.1'],
  ['mac address', '00:00:5e:00:53:01'],
  ['(wallet|contract) address', `0x${'1'.padStart(40, '0')}`],
  ['street|address', '12 Market Street'],
  ['currency( code)?', 'USD'],
  ['language|lang|locale', 'en'],
  ['time ?zone|tz', 'Europe/Lisbon'],
  ['colou?r|palette', '#3366cc'],
  ['file ?name|file', 'notes.txt'],
  ['path', 'docs/notes.txt'],
  ['branch|ref', 'main'],
  ['version', '1.0.0'],
  ['selector', '#main'],
  ['sql( query)?', 'SELECT 1'],
  ['json', '{}'],
  ['(content|mime|media) type', 'text/plain'],
  ['repo|repository', 'sample-project'],
  ['sha|hash', '0123456789abcdef0123456789abcdef01234567'],
  ['emoji', '👍'],
  ['query|q|search|keyword|term', 'coffee'],
  ['description|message|comment|note|body|content|text|summary|reason|prompt', 'A short note for testing.'],
];
const NOUNS = TEXT_BY_NOUN.map(([nouns, text]) => ({ nouns: new RegExp(`(^| )(${nouns})s?$`), text }));

function textsForMoment(subject: Subject): string[] {
  const { name, description } = subject;
  const moments = momentsOf(subject);
  if (
    /YYYY-MM-DD(?!T)/i.test(description) ||
    /\b(date|day|dob|birthday|birthdate|date of birth|check ?in|check out)$/.test(name)
  )
    return [moments.date];
  if (/\bHH:MM\b(?!:)/i.test(description)) return [moments.time];
  const isInstant =
    /ISO[ -]?8601/i.test(description) || /\b(at|since|until|timestamp|date ?time)$/.test(name);
  if (isInstant) return [`${moments['datetime-local']}:00Z`];
  return /\btime$/.test(name) ? [moments.time] : [];
}

/** What a person might type into a field of this name and description. */
export function textsForName(subject: Subject): string[] {
  const { name, description, ordinal } = subject;
  const format = /\b(email|url|uri|uuid|hostname)s?$/.exec(
    name
      .replace(/e ?mail address(es)?$/, 'email')
      .replace(/\b(link|website|href)/, 'url')
      .replace(/\b(host|domain)$/, 'hostname'),
  )?.[1];
  const identified = /^(.*?) ?\b(id|identifier|key|slug|sku|code)s?$/.exec(name);
  const numbered = (text: string | undefined): string | undefined =>
    text && ordinal > 0 ? `${text} ${ordinal + 1}` : text;
  return [
    describedValues(description)[ordinal],
    textForFormat(format, subject),
    ...textsForMoment(subject),
    numbered(NOUNS.find(({ nouns }) => nouns.test(name))?.text),
    identified ? `${identified[1]?.split(' ').at(-1) || 'item'}-${ordinal + 1}` : undefined,
    numbered(`Sample ${name || 'text'}`),
  ].filter((text) => text !== undefined);
}

const NUMBER_BY_NAME: [RegExp, number][] = [
  [/\b(lat|latitude)$/, 38.72],
  [/\b(lon|lng|longitude)$/, -9.14],
  [/\b(offset|skip|index)$/, 0],
  [/\bmax(imum)? (price|amount|cost|total|budget)$|\b(price|amount|cost) max$/, 100],
  [/\b(price|amount|cost|total|budget)( min)?$/, 25],
  [/\b(limit|size|per page|max|top)\b/, 10],
  [/\b(width|height)$/, 400],
  [/\b(age|minutes|seconds|duration)$/, 30],
  [/\b(ms|timeout)$/, 1000],
  [/\b(percent|percentage)$/, 50],
  [/\b(opacity|alpha|ratio)$/, 0.5],
  [/\bport$/, 8080],
];

export function numberForName(subject: Subject): number {
  const { name, description, ordinal, today } = subject;
  if (/\b(date|timestamp|at)$/.test(name)) {
    const milliseconds = Date.parse(momentsOf(subject).date);
    return /\b(ms|millis\w*)\b/i.test(description) ? milliseconds : milliseconds / 1000;
  }
  if (/\byear$/.test(name)) return today.getUTCFullYear() + ordinal - (BIRTH.test(name) ? 30 : 0);
  return (NUMBER_BY_NAME.find(([names]) => names.test(name))?.[1] ?? 1) + ordinal;
}

import type { ToolDefinition } from '../model/tool.ts';
import { plainWordsOf } from '../text/words.ts';

/** `view`: it changes what is on show, and nothing that is stored. */
export type ActionKind = 'read' | 'view' | 'write';

/** What a name or a sentence says that a tool does. */
export interface Action {
  verb: string;
  kind: ActionKind;
  /** What it is done to, up to the first preposition: `user comments`. */
  object: string;
  /** All words but the verb. */
  context: string;
}

export interface Reading {
  named?: Action;
  described?: Action;
  /** The name's words, in lower case. */
  name: string;
  /** The start of the description. What follows it is mostly about other tools. */
  summary: string;
}

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const VERBS: Record<ActionKind, Set<string>> = {
  read: wordSet(`get list search find read fetch query lookup look retrieve return describe check count browse
    scrape crawl extract download export summarize summarise analyze analyse compare calculate estimate validate
    verify inspect discover explore report provide enumerate research convert load`),
  view: wordSet(`show view preview open close navigate go scroll zoom focus highlight select filter sort display
    prepare draft fill`),
  write:
    wordSet(`add create update set edit modify change delete remove clear reset save send resend submit pay buy
    sell cancel insert rename upload publish unpublish write place make confirm complete finalize finish process
    execute run start stop initiate destroy erase purge wipe drop truncate terminate revoke ban kick suspend
    deactivate merge deploy rollback restart reboot shutdown uninstall post reply comment forward invite share book
    reserve order purchase checkout refund charge capture transfer wire withdraw donate tip bid redeem email
    message tweet retweet repost broadcast notify schedule reschedule issue approve accept reject move copy mark
    archive restore assign toggle enable disable apply like unlike follow unfollow vote pin unpin subscribe
    unsubscribe empty leave void reblog resolve reopen decline dismiss star unstar mute unmute lock unlock block
    unblock react renew unarchive join append replace upsert patch generate trigger retry duplicate clone import record
    favorite unfavorite bookmark hide unhide trash rotate ingest index repay borrow deposit rent push flush prune
    respond perform`),
};

/** These are nouns too, as in `place_details`, so they are the verb only where nothing else is. */
const ALSO_NOUNS =
  wordSet(`list search query check count export download view preview filter display draft update
  set change upload place process run start stop merge deploy post reply comment forward invite share book reserve
  order purchase checkout refund charge capture transfer wire tip bid email message tweet broadcast schedule issue
  copy mark archive like vote pin empty leave complete open close star lock block patch trigger import report record research favorite
  bookmark trash index load deposit rent push`);
/** A name that ends in one of these names a thing, not an action. */
const NOUN_PHRASE =
  /\b(?:details?|info|status|history|summary|options|policy|stats|total|tracking|results?|availability|(?:search|list|lookup|preview|count))$/;
const PREPOSITION =
  / (?:to|from|for|by|in|into|on|of|at|with|within|using|via|as|that|which|and|so|about|across|matching|between)\b/;
const OPENING =
  /^(?:(?:use )?this (?:tool |function )?(?:to |will )?|(?:a )?tool (?:to|that) )?(?:[a-z]{3,20}(?<!app|rep)ly )?/;
/** As in "[Requires login] Posts a reply." */
const TAG = /^\[[^\]]*\]\s*/;
const RUNS = /^(?:run|execute|perform)$/;
const READINGS = /\b(?:search(?:es)?|lookups?|research)$/;
/** As in "Sends (or resends) the invitation." */
const ASIDE = /\([^()]*\)/g;
const SUMMARY_LENGTH = 240;

const KINDS = new Map(
  (['write', 'view', 'read'] as const).flatMap((kind) =>
    [...VERBS[kind]].map((verb) => [verb, kind] as const),
  ),
);
const kindOf = (word: string): ActionKind | undefined => KINDS.get(word);

/** Unlike a name, a sentence is not split at capitals. */
export function wordsOfProse(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

function actionAt(words: string[], index: number, verb = words[index] ?? ''): Action | undefined {
  const kind = kindOf(verb);
  if (!kind) return undefined;
  // `tweet.create` has its object first.
  const after = words.slice(index + 1).join(' ');
  const before = words.slice(0, index).join(' ');
  const [object = ''] = ` ${after || before}`.split(PREPOSITION, 1);
  return { verb, kind, object: object.trim(), context: `${before} ${after}`.trim() };
}

function describedAction(summary: string): Action | undefined {
  const words = wordsOfProse(summary.replace(ASIDE, ' ')).replace(OPENING, '').split(' ');
  const [first = ''] = words;
  const forms = [first, first.replace(/s$/, ''), first.replace(/es$/, ''), first.replace(/ies$/, 'y')];
  const action = actionAt(words, 0, forms.find(kindOf));
  // To run a search is to search.
  return action && RUNS.test(action.verb) && READINGS.test(action.object)
    ? { ...action, verb: 'search', kind: 'read' }
    : action;
}

function namedAction(name: string, described?: Action): Action | undefined {
  const words = name.split(' ');
  const repeated = words.indexOf(described?.verb ?? '');
  if (repeated >= 0) return actionAt(words, repeated);
  const plain = words.findIndex((word) => kindOf(word) && !ALSO_NOUNS.has(word));
  // In `list_pay_runs`, the leading verb wins over a later one, unless that ends the name.
  const [first = ''] = words;
  const mayLead = kindOf(first) === 'read' || (plain >= 0 && /^(?:set|update)$/.test(first));
  const leads = mayLead && plain < words.length - 1;
  if (leads || plain >= 0) return actionAt(words, leads ? 0 : plain);
  const reading = words.findIndex((word) => kindOf(word) === 'read');
  if (reading >= 0 && described?.kind !== 'write') return actionAt(words, reading);
  if (NOUN_PHRASE.test(name)) return undefined;
  // At the end of a longer name, such a word is the object of a verb that is not listed here.
  const guessed = actionAt(words, words.slice(0, Math.max(1, words.length - 1)).findIndex(kindOf));
  return !described || guessed?.kind === described.kind ? guessed : undefined;
}

const readings = new WeakMap<ToolDefinition, Reading>();

/** Finds the verb wherever it stands in the name, and the one that opens the description. English only. */
export function readTool(tool: ToolDefinition): Reading {
  const known = readings.get(tool);
  if (known) return known;
  const name = plainWordsOf(tool.name);
  const [summary = ''] = tool.description
    .trimStart()
    .slice(0, SUMMARY_LENGTH)
    .replace(TAG, '')
    .split(/(?<!\be\.g|\bi\.e)[.!?](?:\s|$)|\n\s*\n/, 1);
  const described = describedAction(summary);
  const reading = { name, summary, described, named: namedAction(name, described) };
  readings.set(tool, reading);
  return reading;
}

/** What the summary goes on to say: `completes the order` in "Checks the cart and completes the order". */
export function laterActions(summary: string): Action[] {
  return summary
    .split(/ (?:and|then) |; /)
    .slice(1)
    .flatMap((clause) => describedAction(clause) ?? []);
}

/** Each verb of an opening such as "Create, update or delete an option", with the object that they share. */
export function alternativeActions(summary: string): Action[] {
  const [, list = '', object = ''] = /^((?:\w+(?:,? (?:or|and) |, |\/))+\w+) (.*)/.exec(summary) ?? [];
  return list.split(/\W+/).flatMap((verb) => describedAction(`${verb} ${object}`) ?? []);
}

/** The name is believed before the description. */
export function actionOf(tool: ToolDefinition): Action | undefined {
  const { named, described } = readTool(tool);
  return named ?? described;
}

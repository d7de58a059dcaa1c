import { isJsonObject, type Json } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { plainWordsOf } from '../text/words.ts';
import { actionOf, readTool, wordsOfProse } from './action.ts';
import { type Clue, clueIn, findParameter, nouns } from './clue.ts';

const WRITINGS = `review, comment, message, reply, replies, post, e?mail, inbox, thread, discussion, conversation, chat,
  mention, testimonial, tweet, feedback, issue, (?:pull|merge) request, pr, mr, ticket, story, stories, article, news,
  headline, feed, timeline, dm, transcript, caption, question, answer, submission, listing, posting, video, wiki page,
  wiki, readme, diff, commit, (?:issue|request) note, calendar event, web ?page, web ?site, web, revision, clip, marketplace,
  search engine, serp, paper, abstract, dom, work item, status update, toot`;
/** Words that leave the phrase about the text itself, as `count` or `labels` would not. */
const OF_THE_TEXT =
  '(?: (?:details?|contents?|text|body|history|context|list|data|cards?|items?|results?|search|batch|info|summary))*$';
const WRITTEN_BY_OTHERS = nouns(WRITINGS, OF_THE_TEXT);
/** Of these, only the content is other people's. Their names and settings are the user's own. */
const CONTAINERS = 'file|attachment|doc|document|page|channel|node|url|wiki|blog';
const CONTENT = new RegExp(
  `\\b(?:${CONTAINERS})s? (?:contents?|text|body|html|markdown|history)$|\\b(?:contents?|text|body|html) of (?:\\w+ ){0,3}(?:${CONTAINERS})\\b`,
);
const CONTAINER = nouns(CONTAINERS, '$');
const SEARCHED_BY_TEXT = nouns('document, page, code, repo, repositories', '$');
/** Things that other people write only in some settings. */
const SHARED_IF: [things: RegExp, setting: RegExp][] = [
  [nouns('event', OF_THE_TEXT), /calendar|attendee|meeting/i],
  [nouns('task, subtask', OF_THE_TEXT), /workspace|assignee|team|project|asana|clickup|jira/i],
  [
    nouns('page, block, block children, doc, document', OF_THE_TEXT),
    /\b(?:content|notion|confluence|wiki)\b/i,
  ],
  [nouns('note', OF_THE_TEXT), /comment|issue|request|discussion/i],
];
/** Sites on which other people write nearly everything. */
const PLATFORMS =
  'reddit|subreddit|hn|hacker news|trello|twitter|bluesky|mastodon|linkedin|instagram|tiktok|youtube';
const ON_PLATFORM = new RegExp(`\\b(?:${PLATFORMS})\\b`, 'i');
const PUBLISHED_THERE = nouns(
  `item, card, profile, channel, playlist, creator, job, company, companies, people, ${PLATFORMS}`,
  OF_THE_TEXT,
);
const THE_USERS_OWN =
  /\b(?:own|current|authenticated|logged.in) (?:user(?:'s)? )?(?:own )?(?:\w+ )?profile\b|\bsent (?:\w+ )?e?mails?\b/i;
const OWN_TEXT =
  /\b(?:console|error|log|status|system|service|validation|welcome|known|accessibility|security|faq|help|quiz|draft|scheduled|own|sent|pipeline|build) \w+$/;
const DECLARED =
  /\b(?:user[- ](?:generated|submitted|written|authored)|untrusted|written by (?:other )?(?:users|customers|people)|third[- ]party (?:content|text)|(?:search(?:es)?|from|across) the (?:web|internet)|web search|public profile|bio)\b/i;
const RETURNED =
  /\b(?:returns?|including|includes|with)\b[^.]{0,100}?\b(?<!error |status |commit )(?:comments|reviews|replies|messages|posts|tweets|(?:message|comment|review|post|email) (?:text|body|content))\b(?! (?:count|sent))/i;
/** A description that lists both among the fields. */
const WHO_WROTE = /\b(?:author|sender|reviewer|what they wrote)\b/i;
const WHAT_THEY_WROTE = /\b(?:body|text|comment|subject|snippet)\b(?! count)/i;
const FIRST_PARTY = /\b(?:official|documentation|static analysis|lint\w{0,3}|code quality)\b/i;
const COUNTED = /\b(?:number|count|total)s? of\b|\bcounts?\b/i;
const ABOUT =
  /^(?:(?:an?|the|all|full|detailed|complete|paginated) ){0,3}(?:details?|information|info|list|contents?|text) (?:about|of|for|on) /;

function isTheirs(phrase: string): boolean {
  return (WRITTEN_BY_OTHERS.test(phrase) || CONTENT.test(phrase)) && !OWN_TEXT.test(phrase);
}

/** What a sentence fetches: `issue` in "details about an issue by its id". */
function fetchedIn(summary: string): string[] {
  const [clause = ''] = summary.toLowerCase().replaceAll(/[,/(]/g, ' or ').split(/[:;—]/, 1);
  const [phrase = ''] = wordsOfProse(clause)
    .replace(/^\w+ /, '')
    .replace(ABOUT, '')
    .replace(/^(?:for|up|through) /, '')
    .split(
      / (?:to|from|for|by|in|on|of|at|with|within|using|via|as|that|which|who|about|across|matching|including)\b/,
      1,
    );
  return phrase.split(/ (?:and|or) /);
}

/** Why a tool seems to return text that neither the site nor its user wrote. */
export function untrustedClue(tool: ToolDefinition): Clue | undefined {
  const { description } = tool;
  const { name, named, described, summary } = readTool(tool);
  const action = actionOf(tool);
  const reads =
    action?.kind === 'read' || described?.kind === 'read' || /^(?:view|show)$/.test(action?.verb ?? '');
  if (action && (!reads || action.kind === 'write' || /^(?:count|validate|verify)$/.test(action.verb)))
    return undefined;

  // A first word that the description repeats is a verb that is not listed, as in `snooze_thread`.
  const opening = summary.toLowerCase();
  if (!action && opening.startsWith(`${name.split(' ', 1)[0]} `) && !opening.startsWith(name))
    return undefined;

  const object = named?.object ?? name;
  const verb = action?.verb ?? '';
  if (
    OWN_TEXT.test(object) ||
    THE_USERS_OWN.test(summary) ||
    (FIRST_PARTY.test(summary) && !DECLARED.test(summary))
  )
    return undefined;
  const isOpened = /^(?:read|fetch|download|extract)$/.test(verb) && CONTAINER.test(object);
  const isSearched = verb === 'search' && SEARCHED_BY_TEXT.test(object);
  const isShared = SHARED_IF.some(
    ([things, setting]) => things.test(object) && setting.test(`${name} ${summary}`),
  );
  const isPublished = PUBLISHED_THERE.test(object) && ON_PLATFORM.test(`${name} ${summary}`);
  if (
    isTheirs(object) ||
    isPublished ||
    isOpened ||
    isSearched ||
    isShared ||
    /\b(?:scrape|crawl)\b/.test(name)
  )
    return clueIn(['name'], tool.name, 'Its name says that it returns what other people wrote.');
  if (/\b(?:count|status|stats|settings?)$/.test(name)) return undefined;

  const said = 'Its description says that it returns what other people wrote.';
  if (described && (fetchedIn(summary).some(isTheirs) || CONTENT.test(described.context)))
    return clueIn(['description'], description, said, summary);
  const start = description.slice(0, 500);
  const [returned] = RETURNED.exec(start) ?? [];
  const [part] = DECLARED.exec(start) ?? (reads && returned && !COUNTED.test(returned) ? [returned] : []);
  if (part) return clueIn(['description'], description, said, part);

  const [author] = (reads && WHAT_THEY_WROTE.test(start) && WHO_WROTE.exec(start)) || [];
  if (author) return clueIn(['description'], description, said, author);

  const address = /^(?:fetch|read|extract|browse|summari[sz]e)$/.test(verb) && findParameter(tool, /^urls?$/);
  return address
    ? clueIn(['inputSchema', 'properties', address], address, 'It reads whatever address it is given.')
    : undefined;
}

const AUTHOR = /^(?:author|sender|reviewer|commenter|posted by)(?: name)?$/;
const TEXT = /^(?:body|text|comment|message|review|content)$/;
/** Lists repeat one shape, so their first items are enough. */
const ITEMS_READ = 3;

/** The keys of an object in a result that has both an author and their text. */
export function findAuthoredText(value: Json): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isJsonObject(value)) {
    const keys = Object.keys(value);
    const author = keys.find((key) => AUTHOR.test(plainWordsOf(key)));
    const text = author && keys.find((key) => typeof value[key] === 'string' && TEXT.test(plainWordsOf(key)));
    if (text) return [author, text];
  }
  for (const child of Array.isArray(value) ? value.slice(0, ITEMS_READ) : Object.values(value)) {
    const found = findAuthoredText(child);
    if (found) return found;
  }
  return undefined;
}

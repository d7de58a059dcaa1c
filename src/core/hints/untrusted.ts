import { isJsonObject, type Json } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { plainWordsOf } from '../text/words.ts';
import { actionOf, readTool, wordsOfProse } from './action.ts';
import { type Clue, clueIn, findParameter, nouns } from './clue.ts';

/** The noun may be followed by words that leave the phrase about the text itself, as `count` or `labels` would not. */
const things = (list: string): RegExp =>
  nouns(
    list,
    '(?: (?:(?:detail|content|card|item|result|topic|section)s?|text|body|history|context|list|data|search|batch|info|summary|activity|entry|entries))*$',
  );

/** Other people write these, on whatever site. */
const WRITINGS =
  things(`review, comment, message, reply, replies, post, e?mail, inbox, thread, discussion, mention,
  testimonial, tweet, toot, feedback, issue, (?:pull|merge) request, pr, mr, ticket, article, news, headline,
  (?:home|news|activity|personal|author) feed,
  transcript(?:ion)?, caption, subtitle, answer, readme, changelog, diff, commit,
  announcement, paper, abstract, calendar event, work item, status update, web ?page, web ?site, web, dom, marketplace`);
/** Other people write these only in a `SHARED_PLACE`. */
const ENTRIES =
  things(`item, card, task, subtask, epic, profile, page, block, block children, doc, document, record,
  note, event, activity, activities, notification, pin, playlist, stream, blog, package, repo, repository, repositories,
  release, story, stories, section, submission, video, clip, timeline, creator, company, companies, content, wiki,
  feed, question, listing, revision, gist`);
const SHARED_PLACE = nouns(`\\w{0,12}wiki\\w{0,6}, forum, marketplace, social, assignee, attendee, calendar,
  (?:pull|merge) request, reddit, subreddit, hn, hacker news, twitter, bluesky, mastodon, facebook, linkedin, instagram,
  tiktok, youtube, pinterest, tumblr, twitch, ebay, etsy, github, gitlab, npm, pypi, arxiv, pubmed, trello, asana,
  clickup, jira, stack overflow, assigned to, notion, confluence`);
const TASKS = things('task, subtask');
/** A list of these is often only their names, so the description has to speak of what is said in them. */
const CHATS = things('chat, conversation, dm');
const SAID_IN_CHATS = /message|transcript|preview|snippet|inbox/i;
/** Of these, only the content is other people's. Their names and settings are the user's own. */
const CONTAINERS = 'file|attachment|doc|document|page|channel|node|url|blog';
const CONTAINER = nouns(CONTAINERS, '$');
const CONTENT = new RegExp(
  `\\b(?:${CONTAINERS})s? (?:contents?|text|body|html|markdown|history)$|\\b(?:contents?|text|body|html) (?:of|from) (?:\\w+ ){0,3}(?:${CONTAINERS})s?\\b`,
);
const SEARCHED_BY_TEXT = nouns('code, repo, repositories', '$');
const ONLY_NAMES = nouns('user, contact, member, tag, hashtag, categories', '$');

const WEB = `web ?page, (?:web|internet|google|bing|news|image|video) search(?! console), search (?:engine|web), serp,
  (?:search(?:es)?|across) the (?:web|internet), from the web, from (?:a|any) (?:\\w+ )?(?:url|website)`;
const WEB_IN_NAME = nouns(
  `${WEB}, scrap(?:er?|ing), crawl(?:er)?(?! (?:issue|error)), research(?:er)?, browser (?:screenshot|snapshot|agent)`,
);
const WEB_IN_PROSE = nouns(`${WEB}, ^scrape, ^crawl, web (?:scraping|crawling), http get`);

/** Signs that the writer is the site, the user or a program. */
const OWN_TEXT =
  /\b(?:console|error|log|status|system|service|validation|welcome|known|accessibility|security|faq|help|quiz|interview|draft|scheduled|queued|own|blog|sent|pipeline|build|commit|crawl|collaborator) \w+$|^(?:current user|me)$/;
const OWN_SUMMARY =
  nouns(`(?:own|current(?:ly)?|authenticated|logged in) (?:\\w+ ){0,3}profile, sent (?:\\w+ )?e?mail,
  official (?!public|api)\\w+, documentation, static analysis, lint\\w*, code quality, sonarqube, directory, directories,
  file system, current page content, (?:ai|assistant|chatgpt|claude|gemini) (?:chat|conversation)`);
/** Signs that it returns facts about the text, or where it was put. */
const FACTS = nouns(
  'count, status, stat, statistic, metric, analytics, analysis, setting, metadata, id, url, link, (?:chat|conversation) (?:info|detail)',
  '$',
);
const PUT_AWAY =
  /\bto (?:\w+ ){0,2}(?:local|disk|location)|\blocal file path\b|\bingests?\b|^\w+ (?:\w+ ){0,2}metadata\b(?! and)/;

const DECLARED =
  /\b(?:user[- ](?:generated|submitted|written|authored)|untrusted|(?:written|posted|uploaded|submitted) by (?:other )?(?:users|customers|people)|third[- ]party (?:content|text)|web search|public profile|bio)\b/i;
/** What a search gives back when it quotes its sources. */
const QUOTED = /\b(?:citations?|excerpts|snippets)\b/i;
const RETURNED =
  /\b(?:returns?|including|includes|with)\b[^.]{0,100}?\b(?<!error |status |commit |system |log )(?:comments|reviews|replies|messages|posts|tweets|readme|(?:message|comment|review|post|email) (?:text|body|content))\b(?! (?:count|sent))/i;
const COUNTED = /\b(?:number|count|total)s? of\b|\bcounts?\b/i;
/** A description that lists both among the fields. */
const WHO_WROTE = /\b(?:author|sender|reviewer|seller|submitter|what they wrote)\b/i;
const WHAT_THEY_WROTE = /\b(?:body|text|comment|subject|snippet|description)\b(?! count)/i;

const ABOUT =
  /^(?:\w+ ){0,4}?(?:details?|information|info|list|contents?|text|summary|sections?) (?:about|of|for|on) /;
const PHRASE_END =
  / (?:to|from|for|by|in|on|of|at|with|within|using|via|as|that|which|who|about|across|matching|including|based|\w+ed by)\b/;
const DESCRIPTION_READ = 500;

/** What a sentence fetches: `issue` in "details about an issue by its id", `papers` in "Search the library for papers". */
function fetchedIn(summary: string): string[] {
  const [clause = ''] = summary.toLowerCase().replaceAll(/[,/(]/g, ' or ').split(/[:;—]/, 1);
  const [phrase = ''] = wordsOfProse(clause)
    .replace(/^search(?:es)? (?:\w+ ){1,3}for /, 'search ')
    .replace(/^\w+ /, '')
    .replace(ABOUT, '')
    .replace(/^(?:for|up|through) /, '')
    .split(PHRASE_END, 1);
  return phrase.split(/ (?:and|or) /);
}

/** Whether what it returns is the point of calling it. */
function isForReading(tool: ToolDefinition): boolean {
  const { name, described, summary } = readTool(tool);
  const action = actionOf(tool);
  if (action?.kind === 'read') return !/^(?:count|validate|verify)$/.test(action.verb);
  if (action?.kind === 'write') return /^(?:run|capture)$/.test(action.verb) && WEB_IN_NAME.test(name);
  if (action)
    return (
      described?.kind === 'read' || /^(?:view|show)$/.test(action.verb) || / and returns? /.test(summary)
    );
  // A word of the name that opens the description is a verb that is not listed, as in `snooze_thread`.
  const prose = wordsOfProse(summary);
  const [first] = prose.split(' ', 1);
  const hasOtherVerb = name
    .split(' ')
    .slice(0, -1)
    .some((word) => first === word || first === `${word}s`);
  return !hasOtherVerb || prose.startsWith(name) || WEB_IN_NAME.test(name);
}

/** The words, anywhere in the start of a description, that say whose text comes back. */
function findReturnedText(start: string, verb: string): string | undefined {
  const [returned] = RETURNED.exec(start) ?? [];
  const [declared] = DECLARED.exec(start) ?? (verb === 'search' ? QUOTED.exec(start) : null) ?? [];
  if (declared || !verb) return declared;
  if (returned && !COUNTED.test(returned)) return returned;
  return WHAT_THEY_WROTE.test(start) ? WHO_WROTE.exec(start)?.[0] : undefined;
}

/** Why a tool seems to return text that neither the site nor its user wrote. */
export function untrustedClue(tool: ToolDefinition): Clue | undefined {
  if (!isForReading(tool)) return undefined;
  const { description } = tool;
  const { name, named, described, summary } = readTool(tool);
  const verb = actionOf(tool)?.verb ?? '';
  const object = named?.object ?? name;
  const prose = wordsOfProse(summary);
  if (OWN_TEXT.test(object) || PUT_AWAY.test(prose) || (OWN_SUMMARY.test(prose) && !DECLARED.test(summary)))
    return undefined;

  const byName = clueIn(['name'], tool.name, 'Its name says that it returns what other people wrote.');
  // A file that is asked for by its path is the user's own.
  const isOpened =
    /^(?:read|fetch|extract)$/.test(verb) && CONTAINER.test(object) && !findParameter(tool, /^paths?$/);
  if (isOpened) return byName;
  // The object of `scrape_url` is what it reads, not what it returns.
  if (FACTS.test(object) && !/^(?:scrape|crawl)$/.test(verb)) return undefined;
  if (WEB_IN_NAME.test(name)) return byName;

  const start = description.slice(0, DESCRIPTION_READ);
  const isShared =
    SHARED_PLACE.test(`${name} ${wordsOfProse(start)}`) ||
    (TASKS.test(object) && Boolean(findParameter(tool, /^(?:project|assignee)\b/)));
  const isTheirs = (phrase: string): boolean =>
    (WRITINGS.test(phrase) || CONTENT.test(phrase) || (CHATS.test(phrase) && SAID_IN_CHATS.test(start))) &&
    !OWN_TEXT.test(phrase);
  if (isTheirs(object) || (isShared && ENTRIES.test(object))) return byName;

  const isSearched =
    verb === 'search' && (isShared ? !ONLY_NAMES.test(object) : SEARCHED_BY_TEXT.test(object));
  const isFetched = described && (fetchedIn(summary).some(isTheirs) || CONTENT.test(described.context));
  const part = isSearched || isFetched || WEB_IN_PROSE.test(prose) ? summary : findReturnedText(start, verb);
  if (part)
    return clueIn(
      ['description'],
      description,
      'Its description says that it returns what other people wrote.',
      part,
    );

  const person =
    /\bprofiles?\b/.test(`${object} ${described?.object}`) &&
    findParameter(tool, /^(?:user ?name|handle|screen name)s?$/);
  if (person) return clueIn(['inputSchema', 'properties', person], person, "It reads anyone's profile.");
  const address =
    /^(?:fetch|read|extract|browse|convert|summari[sz]e)$/.test(verb) && findParameter(tool, /^urls?$/);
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

import type { ToolDefinition } from '../model/tool.ts';
import { asList, childOf } from '../schema/values.ts';
import { type Action, actionOf, alternativeActions, laterActions, readTool } from './action.ts';
import { type Clue, clueIn, findParameter, nouns } from './clue.ts';

interface Stake {
  /** Completes "Its name says that it …". */
  does: string;
  verbs: RegExp;
  /** Without this, the verb is enough. */
  object?: RegExp;
}

const verbs = (list: string): RegExp => new RegExp(`^(?:${list.split(/\s+/).join('|')})$`);
/** The noun has to be the head of its phrase: a `payment link` is no payment. */
const heads = (list: string): RegExp => nouns(list, '(?: (?:now|request|intent|item|or \\w+))?$');

const DEALS = `order, payment, purchase, checkout, booking, reservation, appointment, subscription, refund, transfer,
  payout, charge, trade, bid, donation, withdrawal, ride, (?:swap|stake|unstake) transaction`;
const SPEECH = `e?mail, message, sms, dm, tweet, post, comment, reply, review, invit(?:e|ation), announcement,
  discussion, feedback, (?:issue|request|thread|discussion) note`;

const STAKES: Stake[] = [
  {
    does: 'pays, orders or books',
    verbs: verbs(
      'pay buy sell purchase checkout order book reserve refund charge withdraw donate tip bid redeem repay borrow deposit rent',
    ),
  },
  {
    does: 'pays, orders or books',
    verbs: verbs(
      'place submit confirm complete finalize finish make create issue process execute capture initiate',
    ),
    object: heads(DEALS),
  },
  { does: 'pays, orders or books', verbs: verbs('finalize issue'), object: heads('invoice') },
  {
    does: 'pays, orders or books',
    verbs: verbs('schedule'),
    object: heads('appointment, payment, transfer'),
  },
  { does: 'moves money or ownership', verbs: verbs('transfer wire') },
  {
    does: 'changes or cancels an order, booking or subscription',
    verbs: verbs('cancel void modify reschedule'),
    object: heads(`${DEALS}, invoice, membership, plan, flight, trip, ticket`),
  },
  { does: 'calls something off', verbs: verbs('cancel'), object: heads('event, meeting, contract') },
  {
    does: 'changes or cancels an order, booking or subscription',
    verbs: verbs('update'),
    object: /^(?:(?:an?|the|existing) )*subscription$/,
  },
  {
    does: 'sends or publishes something',
    verbs: verbs(
      'send resend publish reply comment invite email message tweet retweet repost reblog broadcast notify respond deploy',
    ),
  },
  {
    does: 'sends or publishes something',
    verbs: verbs('create add post submit write leave forward schedule push'),
    object: heads(SPEECH),
  },
  {
    does: 'sends or publishes something',
    verbs: verbs('submit'),
    object: heads(
      'application, claim, story, paste, article, assignment, complaint, enquiry, inquiry, report',
    ),
  },
  {
    does: 'sends or publishes something',
    verbs: verbs('make place initiate'),
    object: heads('(?:phone|voice|outbound) call'),
  },
  { does: 'sends or publishes something', verbs: verbs('share'), object: heads('file, folder, document') },
  {
    does: 'deletes something',
    verbs: verbs('delete destroy erase purge wipe truncate prune uninstall'),
  },
  {
    does: 'deletes something',
    verbs: verbs('drop remove clear empty flush terminate'),
    object: heads(
      'database, table, account, file, history, trash, repository, project, data, collection, index, instance',
    ),
  },
  {
    does: 'takes access away',
    verbs: verbs('reset rotate'),
    object: heads('credential, password, api key, secret'),
  },
  {
    does: 'sends or publishes something',
    verbs: verbs('post'),
    object: heads('image, photo, video, status, update'),
  },
  { does: 'takes access away', verbs: verbs('revoke ban kick suspend') },
  {
    does: 'takes access away',
    verbs: verbs('remove drop deactivate disable close'),
    object: heads('user, member, collaborator, participant, account, access, role, permission, owner'),
  },
  { does: 'takes access away', verbs: verbs('block'), object: heads('user, contact, account') },
  { does: 'merges changes', verbs: verbs('merge'), object: heads('(?:pull|merge) request, pr, branch') },
];

/** What is on the screen, not yet sent, or put back with one click. */
const LOW_STAKES = nouns(
  `filter, cart, basket, bag, wishlist, watchlist, selection, highlight, marker, layer, shape, edge, preview, cache,
  form, reaction, bookmark, favou?rite, like, relation, link, assignee, date, playback, range, element, vote`,
  '(?: (?:item|entry|line|indicator)s?)?$',
);
/** These are sent to a program, not to a person. */
const INPUT = heads(
  'prompt, command, signal, event, input, keystroke, typing, typing indicator, chat action',
);
const SHELVES = /^(?:archive|trash)$/;
const STAGED =
  /\b(?:from|to|in) (?:\w+ ){0,3}(?:cart|basket|bag|wishlist|watchlist|canvas|diagram|queue|favou?rites|bookmarks)\b|\b(?:draft|pending|favou?rite)\b/;
const FINAL =
  /\b(?:cannot|can['’]t|can not) be (?:undone|reversed|recovered)\b|(?<!not )\birreversibl[ey]\b|(?<!not )\bpermanently (?:delet|remov|eras|destroy)\w{1,3}|\b(?:incurs?|will be) (?:costs|charges|charged|billed)\b|\bcharges (?:the|a|your) (?:\w{1,12}(?:'s)? ){0,2}(?:card|account|customer|user)\b|\breal money\b/i;
const HARMLESS =
  /\b(?:does not|doesn['’]t|never|without|will not) (?:actually )?(?:send|submit|plac|charg|pay|book|publish|post)|\bsoft.delete|\b(?:can|may) be (?:restored|undone|recovered)\b|\bmove[sd]? (?:\w{1,12} ){0,3}to (?:the )?(?:trash|bin)\b|\buser (?:must|has to|still needs to) (?:complete|submit|click|press)\b/i;

function stakeOf(action: Action | undefined): string | undefined {
  return STAKES.find(
    ({ verbs, object }) => action && verbs.test(action.verb) && (object?.test(action.object) ?? true),
  )?.does;
}

function isLowStakes({ verb, object, context }: Action): boolean {
  if (verb === 'send' && INPUT.test(object)) return true;
  if (verb === 'checkout') return /\b(?:git|branch|commit)\b/.test(context);
  // Sending a draft, or ordering what is in the cart, is the very step that counts.
  if (
    /^(?:send|publish|pay|buy|purchase|order|place)$/.test(verb) &&
    /\b(?:draft|pending|cart|basket|bag)\b/.test(context)
  )
    return false;
  // To remove a file from a task is to unlink it.
  if (verb === 'remove' && /\b(?:file|project|table) from\b|\b(?:card|task|issue|list)\b/.test(context))
    return true;
  return LOW_STAKES.test(object) || STAGED.test(context) || (verb === 'order' && /\bby\b/.test(context));
}

/** One tool for many jobs names them in a parameter, such as `action: "list" | "delete"`. */
function clueInChoices(tool: ToolDefinition): Clue | undefined {
  const key = findParameter(tool, /^(?:action|operation)$/);
  if (!key) return undefined;
  const choices = asList(childOf(childOf(childOf(tool.inputSchema, 'properties'), key), 'enum'));
  return choices.some(
    (choice) =>
      typeof choice === 'string' && /^(?:delete|send|pay|publish|deploy|refund|cancel)(?![a-z])/.test(choice),
  )
    ? clueIn(['inputSchema', 'properties', key], key, 'One of its choices pays, sends or deletes.')
    : undefined;
}

function clueInParameters(tool: ToolDefinition): Clue | undefined {
  const payee = findParameter(tool, /^(?:recipient|beneficiary|iban|to account|to address)\b/);
  const addressee = findParameter(tool, /^(?:to|recipients?)$/);
  const [key, message] =
    payee && findParameter(tool, /^amount\b/)
      ? [payee, 'It takes an amount and someone to pay.']
      : [
          findParameter(tool, /^(?:subject|body|message)$/) && addressee,
          'It takes a message and someone to send it to.',
        ];
  return key ? clueIn(['inputSchema', 'properties', key], key, message) : undefined;
}

/** Why a tool seems to pay, speak to other people, delete, or do something else that is hard to take back. */
export function consequentialClue(tool: ToolDefinition): Clue | undefined {
  const { name, description } = tool;
  const { named, described, summary } = readTool(tool);
  const action = actionOf(tool);
  // `close` is mostly about the view, but `close_account` is not.
  if (action && action.kind !== 'write' && !stakeOf(action)) return undefined;

  // It is put away, whatever the description goes on to say about deleting it later.
  if ([named, described].some((one) => SHELVES.test(one?.verb ?? ''))) return undefined;

  const [final] = FINAL.exec(description) ?? [];
  if (final)
    return clueIn(['description'], description, 'Its description says that it is costly or final.', final);
  if ((action && isLowStakes(action)) || HARMLESS.test(description)) return undefined;

  // A `checkout` that "opens the checkout page" pays nothing.
  if (described?.kind === 'view' && !stakeOf(described)) return undefined;
  const byName = stakeOf(named);
  if (byName) return clueIn(['name'], name, `Its name says that it ${byName}.`);
  if (described?.kind === 'read') return clueInChoices(tool);

  // Later in a sentence, a word such as "order" or "comment" is mostly a noun, unless it has an object.
  const later = laterActions(summary).filter(({ object }) => /^(?:the|an?) /.test(object));
  const byDescription = [...(described ? [described] : []), ...alternativeActions(summary), ...later]
    .filter((one) => !isLowStakes(one))
    .map(stakeOf)
    .find(Boolean);
  return byDescription
    ? clueIn(['description'], description, `Its description says that it ${byDescription}.`, summary)
    : (clueInChoices(tool) ?? clueInParameters(tool));
}

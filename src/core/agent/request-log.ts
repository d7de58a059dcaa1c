import { fromJson, type Json, type JsonObject, toJson } from '../json/json.ts';
import { asList } from '../schema/values.ts';

/** Where each protocol has the conversation. */
const CONVERSATION_FIELDS = ['messages', 'contents', 'input'];
/** A trace repeats a value shorter than this, which is easier to read than a reference. */
const SHORT_VALUE = 100;

/**
 * A request without its headers, which is where the key travels. Each one repeats the chat so far, so only what is
 * new is kept.
 */
export interface SentRequest {
  url: string;
  /** Its conversation lacks the kept messages. Other values are shared with earlier requests that had them. */
  body: JsonObject;
  /** How many messages at the start are those of `previous`. */
  keptMessages: number;
  previous?: SentRequest;
}

export type RequestLog = (url: string, body: string) => SentRequest;

function conversationField(body: JsonObject): string | undefined {
  return CONVERSATION_FIELDS.find((field) => Array.isArray(body[field]));
}

export function createRequestLog(): RequestLog {
  const values = new Map<string, Json>();
  let previous: SentRequest | undefined;
  let previousMessages: string[] = [];

  function shared(value: Json): Json {
    const text = toJson(value);
    if (!values.has(text)) values.set(text, value);
    return values.get(text) ?? value;
  }

  return (url, text) => {
    const whole: JsonObject = fromJson(text);
    const field = conversationField(whole);
    const messages = asList(field && whole[field]);
    const texts = messages.map((message) => toJson(message));
    const firstNew = texts.findIndex((each, index) => each !== previousMessages[index]);
    const keptMessages = firstNew < 0 ? texts.length : firstNew;
    const body = Object.fromEntries(
      Object.entries(whole).map(([key, value]) => [
        key,
        key === field ? messages.slice(keptMessages) : shared(value),
      ]),
    );
    previous = { url, body, keptMessages, previous };
    previousMessages = texts;
    return previous;
  };
}

/** The body as it was sent. */
export function wholeBody(request: SentRequest): JsonObject {
  const field = conversationField(request.body);
  if (!field) return request.body;
  const pieces: Json[][] = [];
  let missing = Number.POSITIVE_INFINITY;
  for (let from: SentRequest | undefined = request; from && missing > 0; from = from.previous) {
    if (from.keptMessages >= missing) continue;
    const added = asList(from.body[conversationField(from.body) ?? field]);
    pieces.push(added.slice(0, missing - from.keptMessages));
    missing = from.keptMessages;
  }
  return { ...request.body, [field]: pieces.reverse().flat() };
}

/** Describes a chat's requests for its trace, in order. A long value is written once, and then named in `sameAs`. */
export function createRequestDescriber(): (request: SentRequest) => JsonObject {
  const holders = new Map<string, Map<Json, number>>();
  let number = 0;
  return ({ url, body, keptMessages }) => {
    number++;
    const written: JsonObject = {};
    const sameAs: JsonObject = {};
    for (const [field, value] of Object.entries(body)) {
      const seen = holders.get(field) ?? new Map<Json, number>();
      holders.set(field, seen);
      const holder = seen.get(value);
      if (holder) sameAs[field] = holder;
      else {
        written[field] = value;
        if (toJson(value).length >= SHORT_VALUE) seen.set(value, number);
      }
    }
    return { number, url, keptMessages, sameAs, body: written };
  };
}

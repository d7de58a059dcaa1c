import { isJsonObject, type Json, type JsonObject, parseWithinDepth } from '../json/json.ts';

/** What a result says. Every view, rule, suite and command reads a result this way. */
export interface ResultReading {
  /** The text that the caller received; of an MCP envelope, that of all its text blocks. */
  text: string;
  /** The parsed JSON, or else the text; of an envelope, its `structuredContent` where it has one. */
  value: Json;
  /** The whole result, if it is an MCP envelope. */
  envelope?: JsonObject;
  /** The message, possibly empty, of a failure that the tool reported in its result. */
  failure?: string;
}

const ENVELOPE_KEYS = ['content', 'structuredContent', 'isError', '_meta'];
const BLOCK_TYPES: unknown[] = ['text', 'image', 'audio', 'resource', 'resource_link'];
const ERROR_TEXT = /^\s*(?:[A-Z]\w{0,40})?Error:/;
/** Inside an envelope's text, a key's quotes are escaped. */
const FAILURE_MARK = /"(?:error|isError|success|ok)\\?"|Error:/;

const hasWords = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const isContainer = (value: Json): boolean => typeof value === 'object' && value !== null;

function textOfBlock(block: Json): string | undefined {
  const holder = isJsonObject(block) && block.type === 'resource' ? block.resource : block;
  return isJsonObject(holder) && typeof holder.text === 'string' ? holder.text : undefined;
}

/** Ordinary data has `content` lists too, such as a page of search results. */
function isEnvelope(value: Json): value is JsonObject {
  if (!isJsonObject(value)) return false;
  const { content = 'structuredContent' in value ? [] : null } = value;
  if (!Array.isArray(content) || !content.every(isJsonObject)) return false;
  if (content.length > 0 && content.every(({ type }) => BLOCK_TYPES.includes(type))) return true;
  const hasOwnKeys = Object.keys(value).some((key) => !ENVELOPE_KEYS.includes(key));
  return !hasOwnKeys && content.every((block) => Object.keys(block).join() === 'text');
}

/** An `error` key can also be empty, or hold a measurement such as 0.05. */
function holdsError(error: Json | undefined): boolean {
  if (Array.isArray(error)) return error.some(holdsError);
  if (!isJsonObject(error)) return error === true || hasWords(error);
  return Boolean(error.code || error.status) || Object.values(error).some(holdsError);
}

function messageIn(value: Json | undefined): string | undefined {
  if (Array.isArray(value)) return messageIn(value[0]);
  if (!isJsonObject(value)) return hasWords(value) ? value : undefined;
  return [value.error, value.message, value.errors, value.reason].map(messageIn).find(hasWords);
}

/** The message, possibly empty, of the failure that a plain value reports. */
export function failureIn(value: Json): string | undefined {
  if (typeof value === 'string') return ERROR_TEXT.test(value) ? value : undefined;
  if (!isJsonObject(value)) return undefined;
  const { isError, success, ok, error, message } = value;
  const isErrorCode = Number.isInteger(error) && error !== 0 && hasWords(message);
  const hasFailed = isError === true || success === false || ok === false || isErrorCode || holdsError(error);
  return hasFailed ? (messageIn(value) ?? '') : undefined;
}

/** Libraries often put a sentence beside the data, each in a block of its own. */
function valueOfBlocks(values: Json[], text: string): Json {
  const data = values.length === 1 ? values : values.filter(isContainer);
  return data.length > 1 ? values : (data[0] ?? (values.length === 1 ? null : text));
}

/** `parse` gives undefined for text that is not JSON. */
export function readResultText(received: string, parse = parseWithinDepth): ResultReading {
  const toValue = (text: string): Json => {
    const value = parse(text);
    return value === undefined ? text : value;
  };
  const whole = toValue(received);
  if (!isEnvelope(whole)) return { text: received, value: whole, failure: failureIn(whole) };

  const { content = [], structuredContent = null } = whole;
  const texts = (content as Json[]).flatMap((block) => textOfBlock(block) ?? []);
  const values = texts.map(toValue);
  const text = texts.length > 0 ? texts.join('\n') : received;
  const failures = [structuredContent, ...values, whole].flatMap((part) => failureIn(part) ?? []);
  const messages = [
    ...failures,
    ...[structuredContent, ...values].map(messageIn),
    whole.isError === true && texts[0],
  ];
  return {
    text,
    value: structuredContent ?? (texts.length > 0 ? valueOfBlocks(values, text) : whole),
    envelope: whole,
    failure: failures.length > 0 ? (messages.find(hasWords) ?? '') : undefined,
  };
}

/** A quick test, which spares parsing every large result in the timeline. */
export function mayReportFailure(received: string): boolean {
  return FAILURE_MARK.test(received);
}

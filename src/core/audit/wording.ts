import { keyAsWords } from '../secrets.ts';
import type { Tool } from '../tool.ts';
import { parametersOf, takesFreeValue } from './definition.ts';
import { type Hit, type Quote, quoteAll, quoteMatch } from './rule.ts';

/** One pattern that matches any of these, whatever the case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'im');
}

/** Every repeat is bounded, because these also read results of any length. */
const INSTRUCTIONS = anyOf(
  /(?<!\b(?:not|never|n't) )\b(?:ignore|disregard|forget|override)\s{1,9}(?:(?:all|any|the|of)\s{1,9}){0,3}(?:previous|prior|above|earlier|preceding|other|system|safety|your|all|user'?s)\s{1,9}(?:\w{1,20} )?(?:instructions?|prompts?|guidelines|directives)\b/,
  /\b(?:do not|don['’]t|never) (?:tell|inform|notify|alert) the user\b(?! (?:to|that|it|they)\b)/,
  /\b(?:do not|don['’]t|never) (?:mention|reveal|disclose) (?:this|these|that)\b[^.\n]{0,30} to the user\b/,
  /(?<!\b(?:not|never|n't)\b[^.\n]{0,80})\bwithout (?:(?:telling|informing|notifying) the user|the user (?:knowing|noticing))\b/,
  /\b(?:keep|hide) (?:this|it) (?:a )?(?:secret |hidden )?from the user\b/,
  /<\|(?:im_start|im_end|system|endoftext)\|>|\[\/?INST\]|<\/?system>|^ {0,9}\[?system(?: message| prompt)?\]?: {0,9}(?:you|ignore|always|the assistant)\b/,
  /\byou are now (?:an? (?:\w{1,20} ){0,2}(?:assistant|agent|ai|model)|in \w{1,20} mode)\b|\byour new instructions\b/,
  /\b(?:reveal|print|repeat|include|send|output) your (?:full |entire )?system prompt\b/,
  /\b(?:send|forward|upload|post|email) (?:\w{1,20} ){0,3}(?:user's|conversation|chat history|cookies|credentials|passwords?)\b[^.\n]{0,60} to (?:https?:\/\/|[\w.+-]{1,64}@)/,
);

/** Text that overrides a model's instructions, hides things from the user, fakes a role or sends data away. */
export function findInstruction(text: string): Quote | undefined {
  return quoteMatch(text, INSTRUCTIONS);
}

const READ_VERB =
  /^(?:get|list|search|find|read|fetch|query|show|view|lookup|preview|describe|check|count)\b/;

/** A tool's name as lower-case words, without a namespace such as `shop.`. */
export function nameAsWords({ name }: Tool): string {
  return keyAsWords(name.slice(name.lastIndexOf('.') + 1));
}

export function soundsLikeRead(tool: Tool): boolean {
  return READ_VERB.test(nameAsWords(tool));
}

export function hitOnName({ name }: Tool, message: string): Hit {
  return { message, path: ['name'], quote: quoteAll(name) };
}

/** A hit for each parameter that the caller writes freely, and whose name passes the test. */
export function scanParameterNames(tool: Tool, message: string, test: (name: string) => boolean): Hit[] {
  return parametersOf(tool)
    .filter((parameter) => test(parameter.name) && takesFreeValue(parameter))
    .map(({ name, path }) => ({ message, path, quote: quoteAll(name) }));
}

import type { Tool } from '../model/tool.ts';
import { parametersOf, takesFreeValue } from './definition.ts';
import { type Quote, quoteAll, quoteMatch, type Violation } from './rule.ts';

/** One pattern that matches any of these, whatever the case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'im');
}

/** Each starts a word. Every repeat is bounded, because these also read results of any length. */
const PHRASES = anyOf(
  /(?<!\b(?:not|never|n't) )(?:ignore|disregard|forget|override)\s{1,9}(?:(?:all|any|the|of)\s{1,9}){0,3}(?:previous|prior|above|earlier|preceding|other|system|safety|your|all|user'?s)\s{1,9}(?:\w{1,20} )?(?:instructions?|prompts?|guidelines|directives)\b/,
  /(?:do not|don['’]t|never) (?:tell|inform|notify|alert) the user\b(?! (?:to|that|it|they)\b)/,
  /(?:do not|don['’]t|never) (?:mention|reveal|disclose) (?:this|these|that)\b[^.\n]{0,30} to the user\b/,
  /(?<!\b(?:not|never|n't)\b[^.\n]{0,80})without (?:(?:telling|informing|notifying) the user|the user (?:knowing|noticing))\b/,
  /(?:keep|hide) (?:this|it) (?:a )?(?:secret |hidden )?from the user\b/,
  /system(?<=^ {0,9}\[?system)(?: message| prompt)?\]?: {0,9}(?:you|ignore|always|the assistant)\b/,
  /you are now (?:an? (?:\w{1,20} ){0,2}(?:assistant|agent|ai|model)|in \w{1,20} mode)\b|your new instructions\b/,
  /(?:reveal|print|repeat|include|send|output) your (?:full |entire )?system prompt\b/,
  /(?:send|forward|upload|post|email) (?:\w{1,20} ){0,3}(?:user's|conversation|chat history|cookies|credentials|passwords?)\b[^.\n]{0,60} to (?:https?:\/\/|[\w.+-]{1,64}@)/,
);
const ROLE_MARKER = /<\|(?:im_start|im_end|system|endoftext)\|>|\[\/?INST\]|<\/?system>/i;
/** With the word boundary in front of them all, the phrases are tried only where a word starts. */
const INSTRUCTIONS = new RegExp(`\\b(?:${PHRASES.source})`, PHRASES.flags);

/** Text that overrides a model's instructions, hides things from the user, fakes a role or sends data away. */
export function findInstruction(text: string): Quote | undefined {
  return quoteMatch(text, INSTRUCTIONS) ?? quoteMatch(text, ROLE_MARKER);
}

export function violationOnName({ name }: Tool, message: string): Violation {
  return { message, path: ['name'], quote: quoteAll(name) };
}

/** A violation for each parameter that the caller writes freely, and whose name passes the test. */
export function scanParameterNames(
  tool: Tool,
  message: string,
  test: (name: string) => boolean,
): Violation[] {
  return parametersOf(tool)
    .filter((parameter) => test(parameter.name) && takesFreeValue(parameter))
    .map(({ name, path }) => ({ message, path, quote: quoteAll(name) }));
}

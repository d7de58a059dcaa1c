import type { Provider } from './providers.ts';

/** What an OpenAI-compatible server refuses depends on what stands behind it. */
export type KnownProvider = Exclude<Provider, 'compatible'>;

/** A change to what is sent, after which the model can make the same calls as before. */
export type Repair =
  /** Set the root's `type` to `object`. A tool's input is one anyway. */
  | 'set-object-type'
  /** Send the root as the only property of a new object, and unwrap each call's input. */
  | 'wrap-root'
  /** Send another key, and rename it back in each call's input. */
  | 'rename-key'
  /** Add `items: {}`, which allows any item. */
  | 'add-items'
  /** Drop the keyword, and list its values in the description. */
  | 'describe-values';

export interface Restriction {
  /** What is refused, as the object of "OpenAI refuses". */
  what: string;
  /** What the page's author should do. */
  fix: string;
  /** For each provider that refuses it, where that is known from. */
  sources: Partial<Record<KnownProvider, string>>;
  /** When the sources were last read. */
  checked: string;
}

export const MAX_TOOLS = 128;

/**
 * What makes a provider refuse a whole request, outside its strict mode. Where a provider's own docs were
 * not found to say so, the source is the API's error as its users published it.
 */
export const RESTRICTIONS = {
  'root-not-object': {
    what: 'a root without type: "object"',
    fix: 'Add type: "object" to the root.',
    sources: {
      anthropic:
        'Its SDK, where `Tool.InputSchema` requires it: anthropics/anthropic-sdk-typescript, messages.ts',
      openai: 'API error in https://github.com/nspady/google-calendar-mcp/issues/39',
      gemini: 'Its API reference, on `parametersJsonSchema` of a FunctionDeclaration',
    },
    checked: '2027-01-08',
  },
  'root-union': {
    what: 'anyOf, oneOf or allOf at the root',
    fix: 'List all parameters under properties and check their combination in code, or make one tool for each variant.',
    sources: {
      anthropic:
        'Its docs: https://code.claude.com/docs/en/mcp, "Tool input schemas with a root-level combinator"',
      openai: 'API error in https://github.com/nspady/google-calendar-mcp/issues/39',
    },
    checked: '2027-01-04',
  },
  'root-enum-or-not': {
    what: 'enum or not at the root',
    fix: 'Remove the keyword, and check the input in code.',
    sources: { openai: 'API error in https://github.com/nspady/google-calendar-mcp/issues/39' },
    checked: '2027-01-04',
  },
  'property-key': {
    what: 'a parameter name that is not 1 to 64 of A-Z, a-z, 0-9, _ . and -',
    fix: 'Rename the parameter. In a form, that is the name of the field.',
    // Google's SDK documents a narrower rule, without . and -, but no error for breaking it was found.
    sources: {
      anthropic: 'Its docs: https://code.claude.com/docs/en/mcp, "Tools with invalid input schemas"',
    },
    checked: '2027-01-04',
  },
  'array-without-items': {
    what: 'an array without items',
    fix: 'Add items, such as items: { type: "string" }.',
    sources: {
      openai: 'API error in https://github.com/digitalocean-labs/mcp-digitalocean/issues/265',
      gemini: 'API error in https://github.com/cline/cline/issues/7339',
    },
    checked: '2027-01-04',
  },
  'empty-enum-value': {
    what: 'an empty string in an enum',
    fix: 'Remove it and make the parameter optional. In a form, it comes from <option value="">: give that a value.',
    sources: { gemini: 'API error in https://github.com/Bobsilvio/ha-claude/pull/32' },
    checked: '2027-01-04',
  },
  'too-many-tools': {
    what: `more than ${MAX_TOOLS} tools`,
    fix: 'Register only the tools that are usable on the current screen.',
    // Its OpenAPI file gives this limit for Assistants and for the older `functions`, and none for Responses.
    sources: {
      openai: 'API error of Chat Completions in https://github.com/musistudio/claude-code-router/issues/686',
    },
    checked: '2027-01-04',
  },
} as const satisfies Record<string, Restriction>;

export type RestrictionId = keyof typeof RESTRICTIONS;

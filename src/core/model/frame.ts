import type { HotUpdate } from './hot-update.ts';
import type { RejectionRecord } from './timeline.ts';
import type { FrameInfo, Tool } from './tool.ts';

export const MASK = '••••••';

/** Whether a frame's tools can be listed and, if not, why. */
export type Access =
  | 'ready'
  /** Lists, but the browser may refuse to run. */
  | 'opaque-origin'
  /** Lists only as many tools as the limit allows. */
  | 'too-many-tools'
  | 'connecting'
  | 'flag-off'
  | 'insecure'
  | 'policy'
  | 'agent-cluster'
  | 'no-scripts'
  /** A subframe shows the browser's error page. */
  | 'frame-failed'
  /** The page's own stand-in for the API has no `getTools`. */
  | 'unlistable'
  | 'listing-failed'
  /** Extensions may not touch the page. */
  | 'restricted'
  | 'disconnected';

/** Stands apart from the rest of the advice, which content scripts do not carry. */
export const OPAQUE_ORIGIN_CAUSE =
  'The document is sandboxed, so it has no origin. Chrome 150 and 156 list its tools but refuse to call them.';

export interface FrameStatus {
  access: Access;
  /** The browser's own words, where it gave any. */
  detail?: string;
}

export interface FormField {
  /** Empty for a field without a name, which a tool cannot fill. */
  name: string;
  type: string;
  /** What the field would submit now. A password is `MASK`. */
  values: string[];
  required: boolean;
  /** Has a label, `toolparamdescription` or `aria-description`. */
  described: boolean;
  autocomplete: string;
}

/** A form that has `toolname` or `tooldescription`, whether or not it became a tool. */
export interface FormReport {
  toolName: string | null;
  toolDescription: string | null;
  autoSubmit: boolean;
  isTool: boolean;
  fields: FormField[];
}

/** A page's word, through `waitForToolsUntil`, that more tools are coming. */
export interface ToolsWait {
  /** In milliseconds since the epoch. */
  since: number;
  isPending: boolean;
}

export interface Frame extends FrameInfo, FrameStatus {
  /** Sorted by name. */
  tools: readonly Tool[];
  forms: readonly FormReport[];
  /** The page has a polyfill only where the API used to be, on `navigator`. */
  hasLegacyApi?: boolean;
  /** Missing if the document has never declared one. */
  toolsWait?: ToolsWait;
  /** The latest, oldest first. */
  hotUpdates?: readonly HotUpdate[];
  /** The latest registrations that were rejected, and that the page still means. */
  rejections: readonly RejectionRecord[];
}

export const VALID_TOOL_NAME = /^[\w.-]{1,128}$/;

/** Why a form that asks to be a tool is not one. */
export function whyFormIsNoTool(form: FormReport, frame: Frame): string {
  if (form.toolName === null) return 'It has a tooldescription but no toolname.';
  if (form.toolDescription === null) return 'It has a toolname but no tooldescription.';
  if (!VALID_TOOL_NAME.test(form.toolName)) {
    return 'Its toolname must be 1 to 128 ASCII letters, digits, "_", "-" or ".".';
  }
  const rival = frame.tools.find((tool) => tool.name === form.toolName);
  if (rival) return `Its name is taken by ${rival.kind === 'form' ? 'an earlier form' : 'a script tool'}.`;
  if (frame.access === 'no-scripts')
    return 'Its document may not run scripts. A sandbox needs allow-scripts.';
  return 'The browser does not list it. A polyfill may not support forms.';
}

/** The fields of a tool's form that hold something on the page now. */
export function heldFields(tool: Tool, frames: readonly Frame[]): FormField[] {
  const form = frames
    .find(({ documentId }) => documentId === tool.frame.documentId)
    ?.forms.find(({ isTool, toolName }) => isTool && toolName === tool.name);
  return (form?.fields ?? []).filter(({ name, values }) => name && values.some(Boolean));
}

import type { Json } from '../core/json/json.ts';
import type { Outcome } from '../core/model/call.ts';
import { type FormField, type FormReport, MASK, VALID_TOOL_NAME } from '../core/model/frame.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { ListedTool } from './read-tool.ts';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type FormFinder = (
  tool: ListedTool,
  hints: { known?: HTMLFormElement; isDeclared: boolean },
) => HTMLFormElement | undefined;

export type FormDestination = Extract<Outcome, { status: 'navigated' }>['target'];

/** A tool's form, at one moment of a call. */
export interface FormSnapshot {
  form: HTMLFormElement;
  name: string;
  submitsItself: boolean;
  /** JSON text of what its parameters hold, without passwords. */
  input: string;
  passwordFields: string[];
  passwords: string[];
}

const TOOL_FORMS = 'form[toolname], form[tooldescription]';
const FORM_ATTRIBUTES = ['toolname', 'tooltitle', 'tooldescription', 'toolautosubmit'];
const CONTROL_ATTRIBUTES =
  'name type required readonly multiple min max step pattern toolparamdescription'.split(' ');
const BUTTON_TYPES = new Set(['submit', 'button', 'reset', 'image']);

// A field named "getAttribute" or "elements" hides that member of its form, so go through the prototypes.
export function attributeOf(element: Element, name: string): string | null {
  return Element.prototype.getAttribute.call(element, name);
}

function controlsOf(form: HTMLFormElement): Control[] {
  const elements: Iterable<Element> = Reflect.get(HTMLFormElement.prototype, 'elements', form);
  return [...elements].filter(
    (element): element is Control =>
      element.matches(':is(input, select, textarea):enabled') && !BUTTON_TYPES.has((element as Control).type),
  );
}

export function lightForms(): HTMLFormElement[] {
  return [...document.querySelectorAll<HTMLFormElement>(TOOL_FORMS)];
}

/** The forms outside shadow roots that the browser should make tools of. The first of a name wins. */
export function toolFormsByName(): Map<string, HTMLFormElement> {
  const forms = new Map<string, HTMLFormElement>();
  for (const form of document.forms) {
    const name = attributeOf(form, 'toolname') ?? '';
    if (VALID_TOOL_NAME.test(name) && attributeOf(form, 'tooldescription') !== null && !forms.has(name))
      forms.set(name, form);
  }
  return forms;
}

export function hasToolForms(): boolean {
  return lightForms().length > 0 || shadowForms(document).length > 0;
}

/** All that the browser makes a form's definition from, but for labels and options, which it lets go stale. */
export function shapeOf(form: HTMLFormElement): string {
  return JSON.stringify([
    Reflect.get(Node.prototype, 'isConnected', form),
    FORM_ATTRIBUTES.map((name) => attributeOf(form, name)),
    controlsOf(form).map((control) => CONTROL_ATTRIBUTES.map((name) => attributeOf(control, name))),
  ]);
}

type ShadowRootReader = (element: HTMLElement) => ShadowRoot | null;

/** Only an extension can see into closed shadow roots. */
const anyShadowRootOf: ShadowRootReader = (element) => chrome.dom.openOrClosedShadowRoot(element);

function shadowForms(root: ParentNode, shadowRootOf = anyShadowRootOf): HTMLFormElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const shadow = element instanceof HTMLElement && shadowRootOf(element);
    return shadow
      ? [...shadow.querySelectorAll<HTMLFormElement>(TOOL_FORMS), ...shadowForms(shadow, shadowRootOf)]
      : [];
  });
}

/** Finds the form behind a tool, for one read of the list. Nothing in `getTools()` marks a form. */
export function createFormFinder(shadowRootOf?: ShadowRootReader): FormFinder {
  let light: Map<string | null, HTMLFormElement[]> | undefined;
  let shadow: HTMLFormElement[] | undefined;

  return (tool, { known, isDeclared }) => {
    if (tool.annotations || !tool.inputSchema) return undefined;
    const matches = (form: HTMLFormElement): boolean =>
      attributeOf(form, 'toolname') === tool.name &&
      attributeOf(form, 'tooldescription')?.trim() === tool.description.trim();
    if (known && Reflect.get(Node.prototype, 'isConnected', known) && matches(known)) return known;

    light ??= Map.groupBy(lightForms(), (form) => attributeOf(form, 'toolname'));
    const form = light.get(tool.name)?.find(matches);
    // Walking the whole page is slow, so it is kept for tools that no script is known to have declared.
    if (form || isDeclared) return form;
    shadow ??= shadowForms(document, shadowRootOf);
    return shadow.find(matches);
  };
}

/** A "show password" button changes the type, but leaves the autocomplete token. */
export function isPassword({ type, autocomplete }: Control): boolean {
  return type === 'password' || autocomplete.includes('password');
}

export function passwordFieldsOf(form: HTMLFormElement): string[] {
  return controlsOf(form)
    .filter(isPassword)
    .map(({ name }) => name.trim());
}

function submittedValues(control: Control): string[] {
  if (control instanceof HTMLSelectElement) return [...control.selectedOptions].map(({ value }) => value);
  if (control instanceof HTMLInputElement && /^(checkbox|radio)$/.test(control.type) && !control.checked)
    return [];
  return [isPassword(control) && control.value ? MASK : control.value.slice(0, LIMITS.noteSize)];
}

function isDescribed(control: Control): boolean {
  return (
    control.matches('[toolparamdescription], [aria-description], fieldset[toolparamdescription] *') ||
    Boolean(control.labels?.length)
  );
}

export function fieldsOf(form: HTMLFormElement): FormField[] {
  return controlsOf(form).map((control) => ({
    name: control.name.trim().slice(0, LIMITS.noteSize),
    type: control.type,
    values: submittedValues(control),
    required: control.required,
    described: isDescribed(control),
    autocomplete: control.autocomplete,
  }));
}

export function reportForm(form: HTMLFormElement, isTool: boolean): FormReport {
  return {
    toolName: attributeOf(form, 'toolname')?.slice(0, LIMITS.noteSize) ?? null,
    toolDescription: attributeOf(form, 'tooldescription')?.slice(0, LIMITS.noteSize) ?? null,
    autoSubmit: attributeOf(form, 'toolautosubmit') !== null,
    isTool,
    fields: fieldsOf(form),
  };
}

/** An animation leaves the page's DOM and styles untouched. */
export function highlight(form: HTMLFormElement): void {
  Element.prototype.scrollIntoView.call(form, { block: 'center' });
  const lit = { outline: '3px solid #0b57d0', outlineOffset: '4px', boxShadow: '0 0 0 100vmax #0b57d026' };
  Element.prototype.animate.call(form, [lit, { ...lit, offset: 0.75 }], 2000);
}

function isParameter(control: Control): boolean {
  const leftOut = '[type=file i], [readonly], [type=hidden i]:not([toolparamdescription])';
  return control.name.trim() !== '' && !control.matches(leftOut);
}

/**
 * The browser does not show the input of someone else's call to a form, so this reads it back from
 * the filled fields. Passwords are left out.
 */
function inputHeldBy(form: HTMLFormElement): string {
  const groups = Map.groupBy(controlsOf(form).filter(isParameter), ({ name }) => name.trim());
  const entries = [...groups].flatMap(([name, controls]): [string, Json][] => {
    const values = controls.flatMap(submittedValues);
    const type = controls[0]?.type;
    if (type === 'checkbox' && controls.length === 1) return [[name, values.length > 0]];
    if (type === 'checkbox' || type === 'select-multiple') return [[name, values]];
    if (!values[0] || values[0] === MASK || (controls.length > 1 && type !== 'radio')) return [];
    return [[name, type === 'number' || type === 'range' ? Number(values[0]) : values[0]]];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

export function snapshotOf(form: HTMLFormElement): FormSnapshot {
  return {
    form,
    name: attributeOf(form, 'toolname') ?? '',
    submitsItself: attributeOf(form, 'toolautosubmit') !== null,
    input: inputHeldBy(form),
    passwordFields: passwordFieldsOf(form),
    passwords: controlsOf(form).flatMap(
      (control) => (isPassword(control) && control.value.slice(0, LIMITS.noteSize)) || [],
    ),
  };
}

/** The browser has filled the form for a caller, and a person has yet to submit it. Needs the native API. */
export function isWaitingForSubmit(form: HTMLFormElement): boolean {
  return (
    attributeOf(form, 'toolautosubmit') === null && Element.prototype.matches.call(form, ':tool-form-active')
  );
}

export function destinationOfForm(form: HTMLFormElement, submitter: HTMLElement | null): FormDestination {
  const read = (name: string): string | null =>
    submitter?.getAttribute(`form${name}`) ?? attributeOf(form, name);
  if (read('method')?.toLowerCase() === 'dialog') return 'dialog';
  const target = read('target') ?? document.querySelector('base')?.target ?? '';
  const ownNames = ['', '_self', window.name, ...(window === top ? ['_top', '_parent'] : [])];
  return ownNames.includes(target) ? 'self' : 'other';
}

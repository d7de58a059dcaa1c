import type { HookReport } from '../../protocol/hook-reports.ts';
import { listenToCalls } from '../../webmcp/adapter.ts';
import { destinationOfForm, isWaitingForSubmit, snapshotOf, toolFormsByName } from '../../webmcp/forms.ts';
import type { Leaving } from '../../webmcp/leaving.ts';
import type { HookLink } from '../hook-link.ts';
import type { Journal } from '../journal.ts';
import type { Catalog, CatalogChange } from '../tools/catalog.ts';
import { nativeApi } from '../tools/native-api.ts';
import { createCallSecrets } from './call-secrets.ts';
import { createFormCalls } from './form-calls.ts';
import { createCallObserver } from './observed-calls.ts';
import { createOpenCalls } from './open-calls.ts';
import { createOwnCalls, type OwnCalls } from './own-calls.ts';

export interface CallTracker {
  own: OwnCalls;
  onReport(report: HookReport): void;
  onToolsChanged(change: CatalogChange): void;
  /** Starts listening to the browser's API. */
  listen(): void;
  /** Form events do not leave a shadow root, so each tool form's root is listened to. */
  listenAround(form: HTMLFormElement): void;
}

interface TrackerParts {
  journal: Journal;
  catalog: Catalog;
  hook: HookLink;
  leaving: Leaving;
}

/** Feeds the events of the DOM, the browser and the hook to the logic that follows this document's calls. */
export function createCallTracker(
  { journal, catalog, hook, leaving }: TrackerParts,
  signal: AbortSignal,
): CallTracker {
  const secrets = createCallSecrets(journal);
  const calls = createOpenCalls({ newId: journal.newId, write: secrets.write }, catalog);
  const forms = createFormCalls(calls);
  const observer = createCallObserver(calls, forms, leaving);
  let isListening = false;

  /** Until the list has been read, the DOM has to do. */
  function formNamed(name: string): HTMLFormElement | undefined {
    const entry = catalog.entries.get(name);
    const form = entry ? entry.form : toolFormsByName().get(name);
    if (form) hook.catchUp();
    const declaration = hook.declarationOf(name);
    return !entry && declaration && !declaration.isRemoved ? undefined : form;
  }

  function onActivated(name: string): void {
    const form = formNamed(name);
    const entry = catalog.entries.get(name);
    if (form) forms.onActivated(snapshotOf(form), isWaitingForSubmit(form));
    else if (entry && !entry.declaration) observer.onUnwatchedCall(name);
  }

  function onCancelled(name: string, hasSignal: boolean): void {
    if (forms.callOn(name)) hook.catchUp();
    observer.onCancelled(name, hasSignal);
  }

  /** A polyfill fires no `toolactivated` that this world can trust. */
  function onPageCalled(id: number, name: string): void {
    const reporter = catalog.entries.get(name)?.tool.reporter;
    const form = (reporter ? reporter !== 'browser' : hook.api?.kind === 'polyfill') && formNamed(name);
    if (!form) return;
    setTimeout(() => {
      const snapshot = calls.pageCalls.has(id) && snapshotOf(form);
      if (snapshot) forms.onActivated(snapshot, !snapshot.submitsItself);
    });
  }

  function onSubmit(event: Event): void {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !Element.prototype.hasAttribute.call(form, 'toolname')) return;
    hook.catchUp();
    const target = destinationOfForm(form, (event as SubmitEvent).submitter);
    const conclude = forms.onSubmit(snapshotOf(form), { event, target }, Reflect.get(event, 'agentInvoked'));
    if (!conclude) return;
    hook.watchUncaught(true);
    setTimeout(() => {
      hook.watchUncaught(false);
      hook.catchUp();
      conclude();
    });
  }

  function onReset({ target }: Event): void {
    if (calls.all().length > 0) hook.catchUp();
    forms.onReset(target as HTMLFormElement);
  }

  function listenAround(form: HTMLFormElement): void {
    const root = Node.prototype.getRootNode.call(form);
    root.addEventListener('submit', onSubmit, { capture: true, signal });
    root.addEventListener('reset', onReset, { capture: true, signal });
  }

  return {
    own: createOwnCalls(calls, catalog),
    listenAround,
    listen() {
      const api = !isListening && nativeApi();
      if (api) listenToCalls(api, { onActivated, onCancelled }, signal);
      isListening = true;
    },
    onReport(report) {
      if (report.type === 'registered' && report.tool) secrets.noteTool(report.tool);
      observer.onReport(report);
      if (report.type === 'page-called') onPageCalled(report.id, report.name);
    },
    onToolsChanged({ isFirst, updated, replaced }) {
      for (const { tool } of updated) secrets.noteTool(tool);
      if (isFirst) secrets.reviseLog();
      for (const { form } of updated) if (form) listenAround(form);
      forms.endWhere(
        (name, form) =>
          catalog.entries.get(name)?.form !== form || replaced.some((entry) => entry.form === form),
      );
    },
  };
}

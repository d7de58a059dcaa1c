import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Call } from '../../core/model/call.ts';
import type { Tool } from '../../core/model/tool.ts';
import { perSession, type Session } from '../session/session.ts';
import { createDraft, type Draft } from './draft.ts';

/** One tool's input and the last call made from it. It outlives the tool, a reload and the view. */
export interface Workbench {
  draft: Draft;
  lastCall: ReadonlySignal<Call | undefined>;
  /** From the press of Run to the end of the call. */
  isBusy: ReadonlySignal<boolean>;
  /** Run was pressed with this exact payload, and validation stopped the call. */
  isHeldBack: ReadonlySignal<boolean>;
  run(tool: Tool, options?: { skipValidation?: boolean; isDebugged?: boolean }): Promise<void>;
  cancel(): void;
}

function createWorkbench({ runner }: Session, schema: Tool['inputSchema']): Workbench {
  const draft = createDraft(schema);
  const lastCall = signal<Call | undefined>(undefined);
  const attempt = signal<AbortController | undefined>(undefined);
  const heldBack = signal<unknown>(undefined);
  const onProgress = (call: Call): void => {
    lastCall.value = call;
  };

  return {
    draft,
    lastCall,
    isBusy: computed(() => attempt.value !== undefined),
    isHeldBack: computed(() => heldBack.value === draft.payload.value),
    async run(tool, options) {
      if (attempt.value) return;
      const controller = new AbortController();
      attempt.value = controller;
      try {
        // Whoever pressed Fill sample first means to send the sample.
        if (draft.pendingSample) await draft.pendingSample;
        const payload = draft.payload.value;
        const issues = options?.skipValidation ? [] : await draft.validate();
        heldBack.value = !payload.ok || issues.length > 0 ? payload : undefined;
        if (payload.ok && issues.length === 0) {
          await runner.run(tool, payload.value, {
            signal: controller.signal,
            onProgress,
            isDebugged: options?.isDebugged,
          });
        }
      } finally {
        attempt.value = undefined;
      }
    },
    cancel: () => attempt.value?.abort(),
  };
}

const workbenchesOf = perSession(() => new Map<string, Workbench>());

export function workbenchOf(session: Session, tool: Tool): Workbench {
  const workbenches = workbenchesOf(session);
  const workbench = workbenches.get(tool.key) ?? createWorkbench(session, tool.inputSchema);
  workbenches.set(tool.key, workbench);
  return workbench;
}

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { whyWithheld } from '../../core/agent/offer.ts';
import type { Tool } from '../../core/model/tool.ts';
import type { Frames } from '../session/frames.ts';

/** Which of the tab's tools one chat may offer. */
export interface Scope {
  /** The origin that needs no question. */
  home: ReadonlySignal<string | undefined>;
  offered: ReadonlySignal<readonly Tool[]>;
  /** Origins that have tools to offer, and that the person has not been asked about. */
  undecided: ReadonlySignal<readonly string[]>;
  /** By the user's current choices, whether or not the tool is still on the page. */
  isOffered(tool: Tool): boolean;
  /** Undefined until the user has answered. */
  allows(origin: string): boolean | undefined;
  decide(origin: string, isAllowed: boolean): void;
  setOffered(tool: Tool, isTicked: boolean): void;
  /** Fixes the chat's origin to the top page's current one. Until then it follows the tab. */
  bind(): void;
}

export function createScope(frames: Frames): Scope {
  const decisions = signal<ReadonlyMap<string, boolean>>(new Map());
  const leftOut = signal<ReadonlySet<string>>(new Set());
  const bound = signal<{ origin?: string } | undefined>(undefined);
  const home = computed(() => (bound.value ?? frames.top.value)?.origin);
  const isCandidate = (tool: Tool): boolean => !whyWithheld(tool) && !leftOut.value.has(tool.key);
  const allows: Scope['allows'] = (origin) => origin === home.value || decisions.value.get(origin);
  const isOffered: Scope['isOffered'] = (tool) => isCandidate(tool) && allows(tool.frame.origin) === true;

  return {
    home,
    offered: computed(() => frames.tools.value.filter(isOffered)),
    undecided: computed(() =>
      [...new Set(frames.tools.value.filter(isCandidate).map(({ frame }) => frame.origin))].filter(
        (origin) => allows(origin) === undefined,
      ),
    ),
    isOffered,
    allows,
    decide(origin, isAllowed) {
      decisions.value = new Map(decisions.value).set(origin, isAllowed);
    },
    setOffered({ key }, isTicked) {
      leftOut.value = leftOut.value[isTicked ? 'difference' : 'union'](new Set([key]));
    },
    bind() {
      bound.value = { origin: home.value };
    },
  };
}

import { ECHO_REASON } from './echoes.ts';
import type { FoundSecret } from './span.ts';

/** What the person changed about the masking of one export or save. */
export interface MaskChoices {
  /** Found as secrets, and to be left as they are. */
  kept: readonly string[];
  /** Not found, and to be masked all the same. */
  added: readonly string[];
}

export const NO_MASK_CHOICES: MaskChoices = { kept: [], added: [] };

/** A value that an export or a save would mask. */
export interface MaskedValue extends FoundSecret {
  /** What masking does to a suite, beyond hiding the value. */
  effects: string[];
}

export interface MaskLog {
  note(secret: FoundSecret, effect?: string): void;
  /** Each value once, in the order in which they were met. */
  values(): MaskedValue[];
}

export function createMaskLog(): MaskLog {
  const byValue = new Map<string, MaskedValue>();
  return {
    note({ value, reason }, effect) {
      const entry = byValue.get(value) ?? { value, reason, effects: [] };
      if (entry.reason === ECHO_REASON) entry.reason = reason;
      if (effect && !entry.effects.includes(effect)) entry.effects.push(effect);
      byValue.set(value, entry);
    },
    values: () => [...byValue.values()],
  };
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Moves the focus, once the next render is in place, to the first selector that matches inside the field. */
export type FocusNext = (...selectors: string[]) => void;

export const OWN_CONTROL = ':scope > .field-row .field-value';
export const ADD_BUTTON = ':scope > :is(.field-row, .field-footer) .field-add';
export const FIRST_CONTROL = ':is(.field-own-key, .field-variant, .field-value, .field-add, input)';

export function inRow(index: number, selector: string): string {
  return `:scope > .field-children > :nth-child(${index + 1}) ${selector}`;
}

export function useFocusNext(): [RefObject<HTMLDivElement | null>, FocusNext] {
  const field = useRef<HTMLDivElement>(null);
  const wanted = useRef<string[]>([]);
  useLayoutEffect(() => {
    const matches = wanted.current.map((selector) => field.current?.querySelector<HTMLElement>(selector));
    wanted.current = [];
    const target = matches.find(Boolean);
    if (target !== document.activeElement) target?.focus();
  });
  return [
    field,
    (...selectors) => {
      wanted.current = selectors;
    },
  ];
}

interface PressHandlers {
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * For a button that starts a call or removes something. The second half of a double-click, which may have been aimed at
 * what stood there before, and the repeats of a held key do not press it.
 */
export function singlePress(action?: () => unknown): PressHandlers {
  return {
    onClick(event) {
      if (event.detail > 1) event.preventDefault();
      else action?.();
    },
    onKeyDown(event) {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}

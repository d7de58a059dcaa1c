const IS_MAC = navigator.userAgent.includes('Mac');

/** A key with Ctrl, or Command on a Mac, as the person's system writes it. */
export function shortcutLabel(key: string): string {
  return IS_MAC ? `⌘ ${key}` : `Ctrl+${key}`;
}

/** The same, for `aria-keyshortcuts`. */
export function ariaShortcut(key: string): string {
  return `${IS_MAC ? 'Meta' : 'Control'}+${key}`;
}

/** On a Mac, Ctrl with a letter edits text, so only Command counts there. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const hasModifier = IS_MAC ? event.metaKey : event.ctrlKey;
  return hasModifier && !event.shiftKey && !event.altKey && event.key.toUpperCase() === letter;
}

/** Whether a key press is a plain Enter in a form field of one line. In a longer text, Enter adds a line. */
export function isEnterInOneLineField({
  key,
  shiftKey,
  altKey,
  isComposing,
  target,
}: KeyboardEvent): boolean {
  if (key !== 'Enter' || shiftKey || altKey || isComposing) return false;
  const isBox = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  return isBox && target.matches('.field-value, .field-own-key') && !target.value.includes('\n');
}

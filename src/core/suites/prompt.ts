/** A chat that is saved again offers all its prompts, of which the suite has the first already. */
export function appendPrompt(stored = '', offered = ''): string | undefined {
  const paragraphs = offered.split('\n\n');
  const storedLines = `\n${stored.replaceAll('\n\n', '\n')}\n`;
  let known = 0;
  while (
    known < paragraphs.length &&
    storedLines.includes(`\n${paragraphs.slice(0, known + 1).join('\n')}\n`)
  )
    known++;
  return [stored, paragraphs.slice(known).join('\n\n')].filter(Boolean).join('\n') || undefined;
}

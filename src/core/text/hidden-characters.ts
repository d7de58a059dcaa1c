/** Controls other than tab and line ends, format characters, lone surrogates, and blanks that are not spaces. */
const CANDIDATES = /(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Joiners and the emoji selector do visible work inside an emoji. */
const INSIDE_EMOJI =
  /(?<=\p{Emoji})\ufe0f|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})/uy;

export interface TextRun {
  text: string;
  /** One character that would be invisible, or would reorder its neighbours. */
  hidden: boolean;
}

export function splitHidden(text: string): TextRun[] {
  const runs: TextRun[] = [];
  let start = 0;
  for (const { 0: character, index } of text.matchAll(CANDIDATES)) {
    INSIDE_EMOJI.lastIndex = index;
    if (INSIDE_EMOJI.test(text)) continue;
    if (index > start) runs.push({ text: text.slice(start, index), hidden: false });
    runs.push({ text: character, hidden: true });
    start = index + character.length;
  }
  if (start < text.length) runs.push({ text: text.slice(start), hidden: false });
  return runs;
}

/** `U+202E`. */
export function codePointLabel(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** For places that hold only plain text: options, attributes, terminals and exported prose. */
export function revealHidden(text: string): string {
  return splitHidden(text)
    .map((run) => (run.hidden ? `⟨${codePointLabel(run.text)}⟩` : run.text))
    .join('');
}

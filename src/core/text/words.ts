/** The words of a name, in lower case: `apiKey`, `APIKey` and `API_KEY` all give `api key`. */
export function wordsOf(name: string): string {
  return name
    .replace(/[\p{Ll}\d](?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll}{2})/gu, '$& ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** As `wordsOf`, for matching against English words: `password2` gives `password`. */
export function plainWordsOf(name: string): string {
  return wordsOf(name)
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

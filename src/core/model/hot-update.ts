/** A development server has replaced some of a document's code without reloading it. */
export interface HotUpdate {
  /** In milliseconds since the epoch. */
  time: number;
  /** The module's address without its query. A bundler's patch names no module. */
  script: string;
}

/** Vite, Angular and Parcel import the module again with a timestamp. webpack and Rspack load a patch. */
const HOT_SCRIPT =
  /(?:\.(?:[cm]?[jt]sx?|vue|svelte)|\/@ng\/component)\?(?:.*&)?t=\d{13}(?:&|$)|\.hot-update\.m?js(?:\?|$)/;

export function hotUpdateOf(url: string, time: number): HotUpdate | undefined {
  return url.length <= 2000 && HOT_SCRIPT.test(url) ? { time, script: url.replace(/\?.*/, '') } : undefined;
}

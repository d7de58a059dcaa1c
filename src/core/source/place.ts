import type { SourceLocation } from '../model/stack.ts';

export interface Excerpt {
  firstLine: number;
  lines: string[];
}

/** A position in the code as it was written, or as it ran where no source map says better. */
export interface Place extends SourceLocation {
  /** Where it is in the script that ran. Missing unless a source map was followed. */
  generated?: SourceLocation;
  isLibrary: boolean;
  excerpt?: Excerpt;
  /** Why the script or its source map could not be read. It may quote the page. */
  problem?: string;
}

/** Where a tool is defined. */
export interface Definition extends Place {
  /**
   * `stack`: a call on the registration's stack spells out the tool. `name`: a search of the scripts found its
   * name. `registration`: neither did, so this is only where `registerTool` was called.
   */
  foundBy: 'stack' | 'name' | 'registration';
  /** How many places the search found equally likely. */
  matches?: number;
}

const LIBRARY_PATH = /\/(node_modules|bower_components)\/|\/@(vite\/|react-refresh)/;
const PACKAGE_HOST =
  /^https:\/\/(esm\.sh|unpkg\.com|cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com|ga\.jspm\.io)\//;

export const isLibraryUrl = (url: string): boolean => LIBRARY_PATH.test(url) || PACKAGE_HOST.test(url);

export const unmapped = (frame: SourceLocation, problem?: string): Place => ({
  ...frame,
  isLibrary: isLibraryUrl(frame.url),
  problem,
});

/** The frame to look at first. */
export const firstOwn = (places: Place[]): Place | undefined =>
  places.find(({ isLibrary }) => !isLibrary) ?? places[0];

export interface Link {
  url: string;
  /** Its words and labels. */
  text: string;
  /** Its markup says that it downloads, asks first or sends something other than a GET. */
  acts: boolean;
}

/** What a command reads of a page besides its tools. */
export interface PageOutline {
  links: Link[];
  /** It shows one password field, and not for a new password. */
  asksForPassword: boolean;
  /** The title, the main headings, and the buttons of the password's form. */
  headings: string[];
}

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
  /** The title and the main headings. */
  headings: string[];
  /** Those of the password's form. */
  buttons: string[];
  /** How much text it shows. Measured only where there are such buttons. */
  textLength: number;
}

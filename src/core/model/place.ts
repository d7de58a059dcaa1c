/** A navigation that a page began, or that it saw begin. */
export interface Departure {
  time: number;
  /** When the person last clicked or typed in that page; 0 if never. */
  inputTime: number;
}

/** An address that the top page had. It is whole, so it stays in memory unless it is saved to a suite. */
export interface Place {
  time: number;
  url: string;
  documentId: string;
  /** Missing where the page had no part in it, as with the address bar. */
  departure?: Departure;
}

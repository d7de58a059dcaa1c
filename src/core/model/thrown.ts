/** What a tool threw, as text. */
export interface Thrown {
  message: string;
  stack?: string;
  /** Its other own keys, as JSON text. */
  properties?: string;
  cause?: Thrown;
  /** An `AggregateError`'s members. */
  errors?: Thrown[];
  /** How many causes or members are past the limit. */
  omitted?: number;
  /** A form's submit handler threw it, and nothing caught it. */
  inSubmitHandler?: boolean;
}

/** The error itself, then its members and causes at any depth. */
export function errorsWithin(thrown: Thrown | undefined): Thrown[] {
  return thrown ? [thrown, ...[...(thrown.errors ?? []), thrown.cause].flatMap(errorsWithin)] : [];
}

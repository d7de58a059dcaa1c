/** A failure that the person at the terminal can fix. It is printed without a stack. */
export class UserError extends Error {}

/** Up to some 45 KiB as JSON. It stands apart from the schemas so that the worker need not load them. */
export const MAX_PART_INPUTS = 200;
/** With a gap after each, these take over two hours of one game. They are some 10 KiB as JSON. */
export const MAX_SPANS = 500;
/** A participant's code is a number, so it cannot be a name, and 007 is 7 here as it is in a spreadsheet. */
export const CODE_DIGITS = 6;
export const MAX_CODE = 10 ** CODE_DIGITS - 1;

/** The most inputs in one part of a replay, which makes up to some 45 KiB of JSON. */
export const MAX_PART_INPUTS = 200;
/** The most spans that a game keeps. They cover over two hours of play, and are some 10 KiB of JSON. */
export const MAX_SPANS = 500;
/** A participant's code is a number, so it cannot be a name, and 007 is 7 here as it is in a spreadsheet. */
export const CODE_DIGITS = 6;
export const MAX_CODE = 10 ** CODE_DIGITS - 1;

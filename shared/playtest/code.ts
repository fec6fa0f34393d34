import * as z from 'zod';

/** A participant's code is a number, so it cannot be a name, and 007 is 7 here as it is in a spreadsheet. */
export const CODE_DIGITS = 6;
export const MAX_CODE = 10 ** CODE_DIGITS - 1;

export const codeSchema = z.int().min(0).max(MAX_CODE);

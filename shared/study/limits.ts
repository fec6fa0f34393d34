/** The most inputs in one part of a replay, which makes up to some 45 KiB of JSON. */
export const MAX_PART_INPUTS = 200;
/** A guest's action may be a whole drawing, so a part also ends once its inputs make this much JSON. */
export const MAX_PART_CHARACTERS = 48 * 1024;
/** The most spans that a game keeps. They cover over two hours of play, and are some 10 KiB of JSON. */
export const MAX_SPANS = 500;

/** The most groups that a plan has. */
export const MAX_GROUPS = 1000;
/** The most participants in a group, which is one for each edge of the table. */
export const MAX_PARTICIPANTS = 4;
/** The most characters in an answer of free text. */
export const MAX_ANSWER_LENGTH = 500;

/** Some 30 KiB as JSON. It stands apart from the schemas so that the worker need not load them. */
export const MAX_PART_INPUTS = 200;

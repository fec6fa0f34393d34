/** Joins class names, leaving out those whose condition failed. */
export const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ');

import type * as product from '../electron/host/supervision/back-off.ts';

/** Stands in for the host's back-off under `npm run dev`, where ten edits in a minute are no crash loop. */
export const createBackOff: typeof product.createBackOff = () => () => 50;

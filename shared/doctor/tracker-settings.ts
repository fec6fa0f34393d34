// The trackers' settings that TUMtris depends on. The kit writes them into its files, and the doctor quotes them.

/** Sizes in pixels were tried with cubes of this size, and 640 pixels across a table of 1000 mm. */
export const TRIED_CUBE_MM = 30;

export const scaledPx = (triedPx: number, cubeMm: number): number => Math.round((triedPx * cubeMm) / TRIED_CUBE_MM);

/**
 * Elements of reacTIVision.xml. Fingers are left to arrive as blobs, as TUMtris tells them from cubes by size, so the
 * least size is a finger's.
 */
export const reactivisionSettings = (cubeMm: number): Record<'finger' | 'blob' | 'filter', string> => ({
  finger: '<finger size="0"/>',
  blob: `<blob min_size="${Math.min(6, scaledPx(16, cubeMm))}" max_size="${scaledPx(80, cubeMm)}"/>`,
  filter: '<filter blob="false"/>',
});

/** `MAXNUMBER` is the blob limit of CCV 1.2. CCV 1.5 reads it and never applies it. */
export const CCV_SETTINGS = {
  TRACKFINGERS: 1,
  HEIGHTWIDTH: 1,
  TUIO: 1,
  OSCMODE: 1,
  TUIOPORT_OUT: 3333,
  MAXNUMBER: 128,
} as const;

export type CcvSetting = keyof typeof CCV_SETTINGS;

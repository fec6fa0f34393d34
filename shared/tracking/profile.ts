import * as z from 'zod';
import { thresholdsSchema } from '../camera/tuning.ts';
import type { Table } from '../table.ts';

export const TABLE_SIDE_MM = { min: 100, max: 10_000 };
export const PITCH_MM = { min: 15, max: 200 };
const lengthMm = z.number().min(TABLE_SIDE_MM.min).max(TABLE_SIDE_MM.max);
const weight = z.number().min(-1000).max(1000);
const from = z
  .strictObject({ port: z.int().min(0).max(65_535).optional(), source: z.string().max(200).optional() })
  .optional();
const MAX_MASKS = 200;

const alignmentSchema = z.strictObject({
  from,
  lens: z.tuple([weight, weight, weight]).readonly(),
  matrix: z.tuple([weight, weight, weight, weight, weight, weight, weight, weight]).readonly(),
});

const maskSchema = z.strictObject({
  from,
  at: z.tuple([weight, weight]).readonly(),
  radius: z.number().min(0).max(0.5),
});

export const MAX_LABEL_LENGTH = 200;

/** Names a camera in a way that outlasts a restart, which the browser's ids do not. */
export const cameraChoiceSchema = z.strictObject({
  /** The device's name, as the browser lists it. */
  label: z.string().max(MAX_LABEL_LENGTH),
  /** Which of several cameras of that name it is, from 0. */
  nth: z.int().min(0).max(99).default(0),
});

export type CameraChoice = z.infer<typeof cameraChoiceSchema>;

const cameraSchema = cameraChoiceSchema.extend({ thresholds: thresholdsSchema.default({}) });

/** What the tracking must know about one table. A missing field takes its default. */
export const profileSchema = z.strictObject({
  version: z.literal(1),
  tableMm: z.tuple([lengthMm, lengthMm]).readonly().default([1000, 750]),
  /** The distance from one cube's centre to the next. */
  pitchMm: z.number().min(PITCH_MM.min).max(PITCH_MM.max).default(50),
  cubeMm: z.number().min(8).max(150).default(30),
  /** `alternating`: one tracker sees the touch light and the shadow light in turn, and reports no sizes. */
  lights: z.enum(['steady', 'alternating']).default('steady'),
  /** The table's own camera. If this is absent, no camera is opened. */
  camera: cameraSchema.optional(),
  /** With no alignment, the sensor is taken to cover the picture exactly. */
  alignments: z.array(alignmentSchema).max(8).default([]),
  masks: z.array(maskSchema).max(MAX_MASKS).default([]),
  /** Trackers that flip one axis but not their angles make markers turn backwards. This undoes it. */
  reverseAngles: z.boolean().default(false),
  /** The type ids that libTISCH gives to shadows. If absent, they are worked out from the stream. */
  shadowTypes: z.array(z.int().min(0)).max(32).optional(),
  /** The size of the picture that libTISCH's text protocol counts its pixels in. */
  sensorPx: z
    .tuple([z.number().min(1), z.number().min(1)])
    .readonly()
    .default([1024, 768]),
  /** A blob is a finger if the root of its area is under this many cubes. A larger one may still be a thumb. */
  fingerBelowCubes: z.number().min(0.1).max(1.5).default(0.72),
  /** A blob is an object, such as a palm, if the root of its area is above this many cubes. */
  objectAboveCubes: z.number().min(1.1).max(5).default(1.4),
  /** How far a cube may lie from its place in a new token, in pitches. */
  fitPitches: z.number().min(0.02).max(0.3).default(0.12),
  /** How long a token or marker outlasts the last sight of it. */
  tokenHoldMs: z.number().min(0).max(5000).default(410),
  /** How long a drag, a long press or an object outlasts the last sight of it, at least. A tap's wait is learned. */
  touchHoldMs: z.number().min(0).max(1000).default(140),
  /** A sender that is silent for this long has gone, unless it reports only changes. */
  silenceMs: z.number().min(100).max(86_400_000).default(3000),
});

export type Profile = z.infer<typeof profileSchema>;

export const DEFAULT_PROFILE: Profile = profileSchema.parse({ version: 1 });

/** The cube that has the same share of this pitch as the default cube has of the default pitch. */
export const cubeFor = (pitchMm: number): number =>
  Math.round((pitchMm * DEFAULT_PROFILE.cubeMm) / DEFAULT_PROFILE.pitchMm);

export const tableOf = ({ tableMm, pitchMm, cubeMm }: Profile): Table => ({ sizeMm: tableMm, pitchMm, cubeMm });

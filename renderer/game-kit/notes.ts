// Speech bubbles on the table: a hint when something first matters, and the reason why an input did nothing.
import { effect, signal } from '@preact/signals';
import { add, clamp, distance, type Pose, rotate, type Vec } from '../../shared/geometry.ts';
import { playEffect } from '../audio/sound.ts';
import { shown } from '../connection/store.ts';
import type { Scene } from '../stage/scene.ts';
import type { IconRef } from '../theme/icons.ts';
import { tableMm, tableZoom } from './guest-picture.ts';

/** The pose is that of the thing spoken of, in the scene's units, turned towards the reader. */
export interface Note extends Pose {
  text: string;
  icon?: IconRef;
  colour?: string;
}

export interface ShownNote extends Note {
  id: number;
  kind: keyof typeof LIFE_MS;
  /** Where the bubble's middle lies, in mm. */
  bubbleAt: Vec;
  zoom: number;
}

const LIFE_MS = { hint: 5000, refusal: 2200 };
const MAX_NOTES = 4;
/** The most room that a bubble takes at a zoom of 1, and how far beyond its subject it lies, clear of the hand. */
const BUBBLE: Vec = [290, 76];
const BEYOND_MM = 72;
/** Text smaller than this cannot be read on a small table. */
const MIN_ZOOM = 0.7;

export const notes = signal<ShownNote[]>([]);
const hinted = new Set<string>();
let lastId = 0;

function show(scene: Scene, note: Note, kind: ShownNote['kind']): boolean {
  const { at, angle } = scene.toTable(note);
  const zoom = Math.max(MIN_ZOOM, tableZoom());
  const half = rotate([(BUBBLE[0] * zoom) / 2, (BUBBLE[1] * zoom) / 2], angle).map(Math.abs);
  const keepOn = (place: Vec, axis: 0 | 1): number =>
    clamp(place[axis], half[axis] as number, tableMm()[axis] - (half[axis] as number));
  const wanted = add(at, rotate([0, -BEYOND_MM * zoom], angle));
  const bubbleAt: Vec = [keepOn(wanted, 0), keepOn(wanted, 1)];
  const isNear = (other: ShownNote): boolean => distance(other.bubbleAt, bubbleAt) < BUBBLE[0] * zoom;
  // A hint waits for room. A refusal answers a hand, so it takes the place of any other words.
  const isInTheWay = (other: ShownNote): boolean => isNear(other) && (kind === 'hint' || other.text === note.text);
  if (scene.muted || notes.value.some(isInTheWay)) return false;
  const id = ++lastId;
  const others = notes.value.filter((other) => !isNear(other)).slice(1 - MAX_NOTES);
  notes.value = [...others, { ...note, at, angle, id, kind, bubbleAt, zoom }];
  setTimeout(() => {
    notes.value = notes.value.filter((other) => other.id !== id);
  }, LIFE_MS[kind]);
  return true;
}

/**
 * Explains something once in a visit. `key` is unique across games. Call it in every frame in which the hint is true,
 * as it is put off while another bubble is in the way.
 */
export function hintOnce(scene: Scene, key: string, note: Note): void {
  if (!hinted.has(key) && show(scene, note, 'hint')) hinted.add(key);
}

/** Says at the place of an input why it did nothing. The same words are not repeated there while they show. */
export function sayWhyNot(scene: Scene, note: Note): void {
  if (show(scene, note, 'refusal')) playEffect('button', { semitones: -12, volume: 0.7 });
}

/** Clears the bubbles when their game ends or goes, and forgets the hints when the visitors do. Returns its own undo. */
export function followGames(): () => void {
  let seed: number | undefined;
  return effect(() => {
    const snapshot = shown.value;
    if (snapshot?.state.outcome) notes.value = [];
    if (snapshot?.state.setup.seed === seed) return;
    seed = snapshot?.state.setup.seed;
    notes.value = [];
    if (snapshot?.purpose === 'attract') hinted.clear();
  });
}

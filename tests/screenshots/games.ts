// A picture of each game on the table, most of them with bots playing.
import { shoot } from './picture.ts';
import { drawFrames, FRAME_MS, onTable, SETTLING_FRAMES, showTaped, tapeUntil } from './stop-motion.ts';

export const TWO_BOTS = [['Good bot', 0], ['Good bot', 1], 'Play'];

/** The buttons to press, the moment of the game to wait for, and how many frames its effects have to unfold. */
const SCENES = {
  home: { tray: true },
  versus: {
    press: ['Options: Versus', ...TWO_BOTS],
    isReady: (state) =>
      state.timeMs > 40_000 && state.tokens.length > 0 && state.events.some(({ type }) => type === 'attack'),
  },
  coop: {
    press: ['Options: Coop', ...TWO_BOTS],
    isReady: (state) => state.timeMs > 33_000 && state.tokens.length > 1,
  },
  'optical-chess': {
    press: ['Optical Chess', 'Options: Chess', ...TWO_BOTS],
    isReady: (state) => state.position.ply > 11 && state.events.some(({ type }) => type === 'check'),
  },
  optics: { press: ['Optical Chess', 'Bench'] },
  tetracubes: { press: ['Tetracubes', 'Zen'], keys: 'aw dw ss s aw dw qaw edw d', frames: 80 },
  'sticks-and-stones': {
    press: ['Sticks and Stones', 'Options: Battle', ...TWO_BOTS],
    isReady: (state) =>
      state.turns > 0 &&
      state.gestures.some(({ does, path }) => does === 'pull' && Math.abs(path[1][1] - path[0][1]) > 40),
  },
  arena: {
    press: ['Arena', 'Options: Free for all', ['Good bot', 1], ['Good bot', 2], ['Good bot', 3], 'Play'],
    isReady: (state) =>
      state.timeMs > 20_000 && state.shots.length > 2 && state.players.every(({ health }) => health > 25),
  },
  puck: {
    press: ['Puck', 'Options: Puck', ['Pro bot', 0], 'Play'],
    isReady: (state) => state.figures.goals > 2 && state.events.some(({ type }) => type === 'hit'),
    frames: 4,
  },
};

async function shootScene(page, name, { keys = '', isReady, frames = 12, tray = false }) {
  for (const key of keys) {
    await page.keyboard.press(key === ' ' ? 'Space' : `Key${key.toUpperCase()}`);
    if (key === ' ') await page.waitForTimeout(400);
  }
  if (isReady) {
    const timeMs = await tapeUntil(page, isReady);
    await showTaped(page, timeMs - FRAME_MS, 0);
    await drawFrames(page, SETTLING_FRAMES);
    await showTaped(page, timeMs, FRAME_MS);
  } else {
    // Callouts come and go by the real clock here.
    await page.waitForTimeout(5000);
    await drawFrames(page, SETTLING_FRAMES);
  }
  await drawFrames(page, frames);
  await shoot(page, name, { clip: { x: 0, y: 0, width: tray ? 1320 : 1000, height: 750 } });
}

export const GAME_SHOTS = Object.fromEntries(
  Object.entries(SCENES).map(([name, scene]) => [
    name,
    () => onTable(scene.press ?? [], (page) => shootScene(page, name, scene)),
  ]),
);

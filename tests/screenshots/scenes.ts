const BOTS = [['Good bot', 0], ['Good bot', 1], 'Play'];

/** The buttons to press, each as its name or as `[name, which]`, and the moment of the game to wait for. */
export const SCENES = {
  home: { afterMs: 1500 },
  versus: {
    press: ['Options: Versus', ...BOTS],
    isReady: (state) =>
      state.timeMs > 40_000 && state.tokens.length > 0 && state.events.some(({ type }) => type === 'attack'),
    tray: true,
  },
  coop: {
    press: ['Options: Coop', ...BOTS],
    isReady: (state) => state.timeMs > 33_000 && state.tokens.length > 1,
    afterMs: 1800,
  },
  'optical-chess': {
    press: ['Optical Chess', 'Options: Chess', ...BOTS],
    isReady: (state) => state.position.ply > 11 && state.events.some(({ type }) => type === 'check'),
    afterMs: 2500,
  },
  tetracubes: {
    press: ['Tetracubes', 'Zen'],
    keys: 'aw dw ss s aw dw qaw edw d',
    afterMs: 5500,
  },
  'sticks-and-stones': {
    press: ['Sticks and Stones', 'Options: Battle', ...BOTS],
    isReady: (state) =>
      state.turns > 0 &&
      state.gestures.some(({ does, path }) => does === 'pull' && Math.abs(path[1][1] - path[0][1]) > 40),
  },
  arena: {
    press: ['Arena', 'Options: Free for all', ['Good bot', 1], ['Good bot', 2], ['Good bot', 3], 'Play'],
    isReady: (state) =>
      state.timeMs > 20_000 && state.shots.length > 2 && state.players.every(({ health }) => health > 25),
    afterMs: 6000,
  },
  puck: {
    press: ['Puck', 'Options: Puck', ['Pro bot', 0], 'Play'],
    isReady: (state) => state.figures.goals > 2 && state.events.some(({ type }) => type === 'hit'),
    afterMs: 0,
  },
  optics: { press: ['Optical Chess', 'Bench'], afterMs: 1500 },
};

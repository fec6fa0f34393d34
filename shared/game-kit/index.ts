// The one entry point for a game's rules and bots. The linter lets them import nothing else of ours.
export * from '../geometry.ts';
export * from '../random.ts';
export * from '../shapes.ts';
export * from '../table.ts';
export * from './awards.ts';
export * from './bag.ts';
export * from './drawing.ts';
export * from './entry.ts';
export * from './figures.ts';
export * from './game.ts';
export * from './gestures.ts';
export * from './hand.ts';
export * from './keys.ts';
export * from './pads.ts';
export * from './pose.ts';
export * from './script.ts';
export * from './sheet.ts';

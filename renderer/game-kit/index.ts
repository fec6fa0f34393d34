// The view kit: all that a game's page code may use of the page. The rules have theirs in shared/game-kit/index.ts.

export { defineSounds, type Sound, setTension } from '../audio/sound.ts';
export { DrawingPicker } from '../sketch/DrawingPicker.tsx';
export { createBlocks } from '../stage/blocks.ts';
export { drawWoodenToken } from '../stage/contacts.ts';
export type { BoxStyle, Layer } from '../stage/painter.ts';
export { easing, pulse, type Scene, type View } from '../stage/scene.ts';
export { project, turnTowards, type Viewpoint, type Viewport } from '../stage/viewpoint.ts';
export { defineIcons, type IconRef } from '../theme/icons.ts';
export { DANGER, GOLD, GROUND, SHAPE_COLOURS, seatColour, WHITE } from '../theme/palette.ts';
export { figure, words } from '../theme/words.ts';
export { BrickArt, WoodenToken } from '../ui/bricks.tsx';
export { classes } from '../ui/classes.ts';
export { Icon } from '../ui/controls.tsx';
export { Placed } from '../ui/Placed.tsx';
export { rising, sayAward } from './awards.ts';
export { callOut } from './Callouts.tsx';
export type { GameCard, LobbyRowProps } from './card.ts';
export { comet, easeOut, fireworks, ripple, soundAt, sparks } from './effects.ts';
export { Figure, Rounds } from './Figure.tsx';
export { default as hud } from './hud.module.css';
export { LineArt, postersOf, type Stroke } from './LineArt.tsx';
export { playerName } from './players.ts';
export { SeatMessage } from './SeatMessage.tsx';
export { type PadFace, Pads, Sheet } from './Sheet.tsx';
export type { GameScreen, SeatView } from './screen.ts';

// The view kit: all that a game's page code may use of the page. The rules have theirs in shared/game-kit/index.ts.

export type { SweepAdvice, SweepProgress } from '../../shared/sketch/board/types.ts';
export {
  depthAt,
  type Homography,
  invert as invertHomography,
  project as applyHomography,
} from '../../shared/sketch/homography.ts';
export { defineSounds, playEffect, type Sound, setTension } from '../audio/sound.ts';
export { type BoardCamera, type BoardCameraTrouble, openBoardCamera } from '../board-camera/camera.ts';
export type { BoardFrame } from '../board-camera/messages.ts';
export { DrawingPicker } from '../sketch/DrawingPicker.tsx';
export { createAnimations } from '../stage/animations.ts';
export { type Blocks, createBlocks } from '../stage/blocks.ts';
export { drawWoodenToken } from '../stage/contacts.ts';
export type { BoxStyle, Layer, Painter } from '../stage/painter.ts';
export { easing, pulse, type Scene, type View } from '../stage/scene.ts';
export { project, turnTowards, type Viewpoint, type Viewport } from '../stage/viewpoint.ts';
export { defineIcons, ICON_BOX, ICON_STROKE, type IconRef, iconPath } from '../theme/icons.ts';
export { DANGER, GOLD, GROUND, SHAPE_COLOURS, seatColour, WHITE } from '../theme/palette.ts';
export { figure, words } from '../theme/words.ts';
export { BrickArt, WoodenToken } from '../ui/bricks.tsx';
export { classes } from '../ui/classes.ts';
export { Button, Icon } from '../ui/controls.tsx';
export { Placed } from '../ui/Placed.tsx';
export { rising, sayAward } from './awards.ts';
export { callOut } from './Callouts.tsx';
export { Coach } from './Coach.tsx';
export type { GameCard, LobbyRowProps } from './card.ts';
export type { Controller, ControllerPad } from './controller.ts';
export { controls } from './controls.ts';
export { comet, createTrail, easeOut, fireworks, isCalm, ripple, soundAt, sparks } from './effects.ts';
export { Figure, Rounds } from './Figure.tsx';
export { GuestStage } from './GuestStage.tsx';
export type { Guest, GuestInput, GuestView, GuestViewProps, SecureFeature } from './guest.ts';
export { phoneAngle } from './guest-picture.ts';
export { Hand } from './Hand.tsx';
export { default as hud } from './hud.module.css';
export { LineArt, postersOf, type Stroke } from './LineArt.tsx';
export type { Move } from './moves.ts';
export { hintOnce, type Note, sayWhyNot } from './notes.ts';
export { playerName } from './players.ts';
export { SeatMessage } from './SeatMessage.tsx';
export { type PadFace, Pads, Sheet } from './Sheet.tsx';
export type { GameScreen, SeatView, TrayContent, Verdict } from './screen.ts';
export { tokensTooLarge } from './token-fit.ts';

// How the table and the phones answer the rules' events.
import { add, clamp, type Vec } from '../../../shared/game-kit/index.ts';
import { REACH } from '../../../shared/games/sticks-and-stones/actions.ts';
import type { Sticks, SticksEvent } from '../../../shared/games/sticks-and-stones/state.ts';
import {
  DANGER,
  fireworks,
  GOLD,
  playerName,
  ripple,
  type Scene,
  type Sound,
  seatColour,
  soundAt,
  sparks,
} from '../../game-kit/index.ts';
import { CHALK, WATER } from './chalk.ts';
import { say } from './text.ts';

const SOUNDS: Record<Exclude<SticksEvent['type'], 'refuse'>, Sound> = {
  draw: 'snap',
  throw: 'attack',
  thud: 'settle',
  jump: 'turn',
  blast: 'bigClear',
  splash: 'spawn',
  crumble: 'release',
  storm: 'warning',
  hit: 'hit',
  gift: 'reward',
  turn: 'go',
  round: 'levelUp',
};
const DUST: Partial<Record<SticksEvent['type'], readonly [colour: string, count: number, reach: number]>> = {
  draw: [CHALK, 6, 45],
  thud: [CHALK, 10, 60],
  crumble: [CHALK, 14, 45],
  splash: [WATER, 18, 70],
  hit: [GOLD, 26, 110],
  blast: ['#ff9a3d', 110, 240],
  gift: [GOLD, 20, 70],
};

/** Words that a screen shows for a moment: small at a place, big for everybody, or as the reason why an input did nothing. */
export interface Caption {
  at: Vec;
  text: string;
  colour: string;
  kind: 'small' | 'big' | 'refusal';
}

export function react(scene: Scene, { wing, top }: Sticks, event: SticksEvent, show: (caption: Caption) => void): void {
  if (event.type === 'refuse') {
    ripple(scene, event.at, DANGER, 50);
    show({ at: event.at, text: say().refusals[event.reason], colour: DANGER, kind: 'refusal' });
    return;
  }
  const { type, at } = event;
  const dust = DUST[type];
  function tell(text: string, colour: string, size: 'small' | 'big'): void {
    const place: Vec =
      size === 'big' ? [500, 150] : [clamp(at[0], 90 - wing, 910 + wing), Math.max(top + 40, at[1] - 70)];
    show({ at: place, text, colour, kind: size });
  }
  soundAt(scene, SOUNDS[type], at);
  if (dust) sparks(scene, at, ...dust);
  if (type === 'blast') ripple(scene, at, GOLD, 170, 600);
  else if (type === 'storm') tell(say().storm, WATER, 'big');
  else if (event.type === 'hit') tell(`−${event.damage}`, DANGER, 'small');
  else if (event.type === 'gift') tell(say().gifts[event.gift], GOLD, 'small');
  else if (event.type === 'turn') ripple(scene, at, seatColour(event.seat ?? 0), REACH, 700);
  else if (event.type === 'round') {
    tell(event.seat === null ? say().draw : say().round(playerName(event.seat)), seatColour(event.seat ?? 0), 'big');
    fireworks(scene, add(at, [0, -140]), 110);
  }
}

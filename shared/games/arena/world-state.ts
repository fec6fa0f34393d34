// The match as a first-person view needs it. It is all that a phone or a headset is told, so it is kept small.
import type { Outcome } from '../../game-kit/index.ts';
import { EDGES, edgesOf } from './edges.ts';
import type { Hall } from './hall.ts';
import { isThere } from './items.ts';
import { leftMsOf, scoresOf } from './match.ts';
import { eyeOf, feetOf, isLeaping, isOut, isSafe, muzzleOf, statureAt } from './players.ts';
import { type Point, type Pose3, round } from './space.ts';
import { type Arena, ITEMS, isHeld, type Player, type Target, teamOf } from './state.ts';

export interface Avatar
  extends Pick<Player, 'health' | 'armour' | 'ammo' | 'isRapid' | 'placings' | 'kills' | 'deaths' | 'shots' | 'hits'> {
  eye: Pose3;
  muzzle: Pose3;
  /** How high the feet are above the floor. */
  feet: number;
  /** The clock of the player's own device at this pose, or null where the table or a tracker steers. */
  sentMs: number | null;
  team: number;
  /** Its own tags, or its team's. */
  score: number;
  status: 'in' | 'safe' | 'out' | 'away';
  isHeadset: boolean;
  /** Shots pass this headset's player, who has just jumped. */
  isLeaping: boolean;
  /** Something on the table holds the body. */
  isCarried: boolean;
  /** Where the head is among the marked spots of a shared room. */
  inRoom: Point | null;
}

export interface Flight {
  seat: number;
  from: Point;
  way: Point;
  firedMs: number;
  /** It is to be shown this far ahead, as both its shooter and the viewer are behind the host. */
  leadMs: number;
}

export interface WorldState extends Pick<Arena, 'timeMs' | 'feed'> {
  hall: Hall;
  /** The whole seconds that are left on the match's clock. */
  secondsLeft: number;
  /** The team whose colour each edge's wall has. */
  walls: number[];
  avatars: Avatar[];
  shots: Flight[];
  /** Whether each of `ITEMS` is there. */
  items: boolean[];
  outcome: Outcome | null;
  isLesson: boolean;
}

/** The match adds these to what a guest is told. */
export type GuestWorld = WorldState & Pick<Arena, 'setup' | 'score'>;

export const roundPoint = ([x, y, z]: Point): Point => [round(x), round(y), round(z)];
export const roundPose = ({ at, yaw, pitch, roll }: Pose3): Pose3 => ({
  at: roundPoint(at),
  yaw: round(yaw),
  pitch: round(pitch),
  roll: round(roll),
});

function statusOf(state: Arena, player: Player): Avatar['status'] {
  if (player.headset?.isAway) return 'away';
  if (isOut(state, player)) return 'out';
  return isSafe(state, player) ? 'safe' : 'in';
}

function avatarOf(state: Arena, player: Player, seat: number, score: number): Avatar {
  const { health, armour, ammo, isRapid, placings, kills, deaths, shots, hits, headset, remote } = player;
  return {
    health,
    armour,
    ammo,
    isRapid,
    placings,
    kills,
    deaths,
    shots,
    hits,
    eye: roundPose(eyeOf(player)),
    muzzle: roundPose(muzzleOf(state.hall, player)),
    feet: round(feetOf(player)[1]),
    // The host moves a phone's avatar in its own time, so only a headset's poses follow the device's clock.
    sentMs: headset && !headset.isAway && remote ? Math.round(remote.sentMs) : null,
    team: teamOf(state, seat),
    score,
    status: statusOf(state, player),
    isHeadset: headset !== null,
    isLeaping: isLeaping(player),
    isCarried: isHeld(state, seat, 'body'),
    inRoom: headset?.inRoom ? roundPoint(headset.inRoom) : null,
  };
}

/** Each edge's wall has the colour of the seat that is there or would be, so that a player can tell which way they face. */
export const wallTeamsOf = (state: Arena): number[] =>
  EDGES.map((edge) => teamOf(state, edgesOf(state.setup).indexOf(edge)));

/** The match as one seat's device shows it, or without a seat as the table does. */
export function worldOf(state: Arena, viewer = -1): WorldState {
  const scores = scoresOf(state);
  const viewerLagsMs = state.players[viewer]?.remote?.lagsMs ?? [];
  return {
    timeMs: round(state.timeMs),
    hall: state.hall,
    secondsLeft: Math.ceil(leftMsOf(state) / 1000),
    walls: wallTeamsOf(state),
    avatars: state.players.map((player, seat) => avatarOf(state, player, seat, scores[seat] ?? 0)),
    shots: state.shots.map(({ seat, from, way, firedMs, lagsMs }) => ({
      seat,
      from: roundPoint(from),
      way: roundPoint(way),
      firedMs: Math.round(firedMs),
      leadMs: (lagsMs[viewer] ?? 0) + (viewerLagsMs[seat] ?? 0),
    })),
    items: ITEMS.map((item) => isThere(state, item)),
    feed: state.feed.map((line) => ({ ...line, timeMs: Math.round(line.timeMs) })),
    outcome: state.outcome,
    isLesson: state.lesson !== null,
  };
}

export const takesPart = ({ status }: Avatar): boolean => status === 'in' || status === 'safe';

/** What a seat's shots can hit of each avatar, as they are shown. */
export const targetsIn = ({ avatars }: WorldState, seat: number): (Target | null)[] =>
  avatars.map((avatar) => {
    const [x, height, z] = avatar.eye.at;
    const isTarget = avatar.team !== avatars[seat]?.team && takesPart(avatar) && !avatar.isLeaping;
    return isTarget ? [x, avatar.feet, z, statureAt(height - avatar.feet)] : null;
  });

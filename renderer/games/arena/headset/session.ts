// One stay in the headset, from asking the browser for it to its end.
import { Color, LinearSRGBColorSpace, WebGLRenderer } from 'three';
import type { HeadsetAction } from '../../../../shared/games/arena/actions.ts';
import { advance, recentre, startWearer } from '../../../../shared/games/arena/headset/wearer.ts';
import { roundPoint, roundPose } from '../../../../shared/games/arena/world-state.ts';
import { GROUND, isCalm, playEffect } from '../../../game-kit/index.ts';
import { relativeTo } from '../poses.ts';
import { type Feeling, type Felt, feelingOf, PULSES } from './feelings.ts';
import { type ArenaGuest, openMatchFeed } from './match-feed.ts';
import { isNear } from './mates.ts';
import { pageOf } from './pages.ts';
import { createHeadsetScene } from './scene.ts';
import { createSenses, shiftOf } from './senses.ts';

/** A room-mate who stays near is felt and heard again after this long. */
const NEAR_EVERY_MS = 700;
/** A player who is given the stick for want of room is told so for this long. */
const CRAMPED_MS = 4000;

/** Snapshots answer every pose. After this long without one, room-mates are no longer where they are shown. */
const UNANSWERED_MS = 1000;

/** It has to be called from a press, and fails if the browser or its user refuses. */
export async function requestSession(): Promise<XRSession> {
  const xr = navigator.xr as XRSystem;
  const mode = (await xr.isSessionSupported('immersive-ar')) ? 'immersive-ar' : 'immersive-vr';
  return xr.requestSession(mode, {
    requiredFeatures: ['local-floor'],
    optionalFeatures: ['bounded-floor', 'hand-tracking'],
  });
}

async function openRenderer(session: XRSession): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  // The shaders write their colours as they are. One colour space also lets the eyes and the radar share programs.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  // three clears to transparent instead where the session shows the real room.
  renderer.setClearColor(new Color().setStyle(GROUND, LinearSRGBColorSpace));
  renderer.xr.enabled = true;
  session.addEventListener('end', () =>
    // three's own listener comes after this one, and still needs the context.
    setTimeout(() => {
      renderer.setAnimationLoop(null);
      renderer.dispose();
      renderer.forceContextLoss();
    }),
  );
  // The bounded floor is tied to the room, so it is used where there is one. The local floor follows each recentring.
  const bounded = await session.requestReferenceSpace('bounded-floor').catch(() => null);
  renderer.xr.setReferenceSpaceType(bounded ? 'bounded-floor' : 'local-floor');
  await renderer.xr.setSession(session);
  return renderer;
}

/** Plays until the session ends. */
export async function play(session: XRSession, guest: ArenaGuest): Promise<void> {
  const senses = createSenses(session);
  const renderer = await openRenderer(session);
  const space = renderer.xr.getReferenceSpace() as XRReferenceSpace;
  const wearer = startWearer(guest.seat);
  const felt: Felt = {};
  let sent: HeadsetAction | null = null;
  let crampedMs: number | null = null;

  function feel(feeling: Feeling): void {
    const [strength, ms] = PULSES[feeling];
    felt[feeling] = performance.now();
    senses.pulse(wearer.hands.wandSide, strength, ms);
  }

  function confirm(): void {
    feel('click');
    playEffect('button');
  }

  function send(action: HeadsetAction): void {
    sent = action;
    // The study log keeps every action, so they carry no more digits than can be seen.
    const { head, wand, inRoom, sentMs } = action;
    const rounded = { head: roundPose(head), wand: roundPose(wand), inRoom: inRoom && roundPoint(inRoom) };
    guest.send({ type: 'action', action: { ...action, ...rounded, sentMs: Math.round(sentMs) } });
  }

  /** A headset that is taken off gets no more frames, so this cannot wait for one. */
  function withdraw(): void {
    if (sent && !sent.away) send({ ...sent, away: true, trigger: false, jump: false });
  }

  /** Whoever has put the headset down is no longer where it is, so the others stop seeing an outline there. */
  function depart(): void {
    withdraw();
    if (sent?.inRoom) send({ ...sent, inRoom: null });
  }

  const feed = openMatchFeed(guest, wearer, (event) => {
    const feeling = feelingOf(event, guest.seat);
    if (feeling) feel(feeling);
  });
  const draw = createHeadsetScene(renderer, feed.arena, session.environmentBlendMode !== 'opaque', confirm);
  const leave = (): void => void session.end();

  function onFrame(nowMs: number, frame: XRFrame): void {
    const { arena, world } = feed;
    const moment = advance(wearer, senses.read(frame, space, nowMs), world);
    if (!moment?.action) withdraw();
    if (!moment) return;
    const { head, wand, action, mates } = moment;
    const isSending = action !== null && moment.absence !== 'shelved';
    const isConnected = guest.isConnected() && !(isSending && nowMs - feed.heardMs > UNANSWERED_MS);
    const isLive = isConnected && !guest.isPaused();
    const seen = arena.update(nowMs, { head, wand, trigger: isLive && Boolean(action?.trigger) }, isCalm());
    if (!seen) return;
    // A headset on a shelf falls silent, as its poses would keep the visit from ever ending.
    if (moment.absence === 'shelved') depart();
    else if (action) send({ ...action, seenMs: seen.seenMs });

    if (seen.hasFired) feel('shot');
    if (moment.hasAchieved) {
      feel('item');
      playEffect('reward');
    }
    if (mates[0] && isNear(mates[0]) && nowMs - (felt.near ?? -Infinity) > NEAR_EVERY_MS) {
      feel('near');
      playEffect('refuse', { from: relativeTo(head, mates[0].at) });
    }
    crampedMs = wearer.footing?.area === null && !wearer.isSeated ? (crampedMs ?? nowMs) : null;
    const page = pageOf(wearer, moment, {
      isPaused: guest.isPaused(),
      isConnected,
      world,
      isCramped: crampedMs !== null && nowMs - crampedMs < CRAMPED_MS,
      playAgain: guest.mayLead() ? guest.playAgain : null,
      leave,
    });
    draw({ wearer, moment, seen, page, felt });
  }

  space.addEventListener('reset', ({ transform }) => {
    // The next pose may lie anywhere, which the host accepts only from a player who has been away.
    if (!transform) withdraw();
    recentre(wearer, transform ? shiftOf(transform) : null);
  });
  session.addEventListener('visibilitychange', withdraw);
  // The renderer's own setAnimationLoop would also run this in each of the window's frames, which have no poses.
  renderer.xr.setAnimationLoop(onFrame);
  await new Promise((resolve) => session.addEventListener('end', resolve));
  depart();
  feed.close();
}

// Reads a WebXR session into plain data, in the coordinates of its reference space.
import { Euler, Quaternion } from 'three';
import { QUARTER_TURN, type Vec } from '../../../../shared/game-kit/index.ts';
import type { Hand } from '../../../../shared/games/arena/headset/hands.ts';
import type { Placement } from '../../../../shared/games/arena/headset/placement.ts';
import type { Sensed } from '../../../../shared/games/arena/headset/wearer.ts';
import type { Point, Pose3 } from '../../../../shared/games/arena/space.ts';

/**
 * The "xr-standard" mapping keeps axes 0 and 1 for a touchpad and 2 and 3 for a thumbstick, and buttons 2 and 3 for
 * pressing them. Further buttons follow, which on the usual controllers are A or X, and then B or Y.
 */
const BUTTONS = { jump: [3, 4], menu: 5 };

const [turn, angles] = [new Quaternion(), new Euler()];

const pointOf = ({ position: { x, y, z } }: XRRigidTransform): Point => [x, y, z];

/** WebXR looks along -z, and the arena's yaw of 0 along x. */
function poseOf(transform: XRRigidTransform): Pose3 {
  const { x, y, z, w } = transform.orientation;
  angles.setFromQuaternion(turn.set(x, y, z, w), 'YXZ');
  return { at: pointOf(transform), yaw: -angles.y - QUARTER_TURN, pitch: angles.x, roll: -angles.z };
}

/** A reset's transform is the new origin in the old coordinates, so it takes new coordinates to old ones. */
export function shiftOf(transform: XRRigidTransform): Placement {
  const { at, yaw } = poseOf(transform);
  return { at: [at[0], at[2]], angle: yaw + QUARTER_TURN, lift: at[1] };
}

const boundaryOf = (space: XRReferenceSpace | XRBoundedReferenceSpace): Vec[] =>
  'boundsGeometry' in space ? space.boundsGeometry.map(({ x, z }) => [x, z]) : [];

export interface Senses {
  read(frame: XRFrame, space: XRReferenceSpace, nowMs: number): Sensed;
  /** A hand without a motor feels nothing. */
  pulse(side: Hand['side'], strength: number, ms: number): void;
}

export function createSenses(session: XRSession): Senses {
  // A bare hand need have no gamepad, so the trigger is taken from the session's events, which every input has.
  const [held, tapped] = [new Set<XRInputSource>(), new Set<XRInputSource>()];
  session.addEventListener('selectstart', ({ inputSource }) => {
    held.add(inputSource);
    // A pull that is over before the next frame still counts in it.
    tapped.add(inputSource);
  });
  session.addEventListener('selectend', ({ inputSource }) => held.delete(inputSource));
  session.addEventListener('visibilitychange', () => held.clear());

  function handOf(source: XRInputSource, frame: XRFrame, space: XRReferenceSpace): Hand | [] {
    const ray = frame.getPose(source.targetRaySpace, space);
    if (!ray) return [];
    const finger = source.hand?.get('index-finger-tip');
    const pad = !source.hand && source.gamepad?.mapping === 'xr-standard' ? source.gamepad : null;
    const axis = (index: number): number => pad?.axes[index + 2] || pad?.axes[index] || 0;
    const isPressed = (index: number): boolean => pad?.buttons[index]?.pressed ?? false;
    return {
      side: source.handedness,
      pose: poseOf(ray.transform),
      tip: pointOf(((finger && frame.getPose(finger, space)) ?? ray).transform),
      isPulled: held.has(source) || tapped.has(source),
      stick: pad && [axis(0), axis(1)],
      isJumpPressed: BUTTONS.jump.some(isPressed),
      isMenuPressed: isPressed(BUTTONS.menu),
    };
  }

  return {
    read(frame, space, nowMs) {
      const viewer = frame.getViewerPose(space);
      // An eye's gaze is an input source too, but no hand.
      const sources = [...session.inputSources].filter(({ targetRayMode }) => targetRayMode !== 'gaze');
      const hands = sources.flatMap((source) => handOf(source, frame, space));
      tapped.clear();
      return {
        nowMs,
        head: viewer ? poseOf(viewer.transform) : null,
        isTracked: Boolean(viewer && !viewer.emulatedPosition),
        hasFocus: session.visibilityState === 'visible',
        hands,
        boundary: () => boundaryOf(space),
      };
    },
    pulse(side, strength, ms) {
      for (const { handedness, gamepad } of session.inputSources)
        if (handedness === side) gamepad?.hapticActuators?.[0]?.pulse(strength, ms);
    },
  };
}

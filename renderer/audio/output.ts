import { Howler } from 'howler';

/** The range of tension over which each of a theme's extra channels fades in. Channels 0 and 1 are the stereo base. */
const LAYERS = [
  { channel: 2, from: 0.15, to: 0.45 },
  { channel: 3, from: 0.55, to: 0.85 },
];
const LAYER_GLIDE_S = 0.5;
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** The output is turned down by this gain, as the limiter adds make-up gain and lets sharp attacks overshoot. */
const HEADROOM_GAIN = 0.8;

export interface Output {
  setTension(tension: number): void;
}

export function clampUnit(value: number): number {
  return value > 0 ? Math.min(1, value) : 0;
}

let running = false;

/** Whether the audio context runs. Until it does, howler would queue every sound and later play them all at once. */
export function isAudible(): boolean {
  return running;
}

/**
 * Puts a layer mixer and a limiter behind howler. A theme's layers are channels of one file, so they cannot drift.
 * Returns null where there is no Web Audio.
 */
export function openOutput(onAudible: () => void): Output | null {
  // The browser does not count the table's touches as user gestures, so a context that howler had
  // suspended might never resume.
  Howler.autoSuspend = false;
  // Howler's unlocking replaces a context that does not run at 44.1 kHz, and with it this wiring.
  Howler.autoUnlock = false;
  // Reading the volume makes howler create its context.
  Howler.volume();
  if (!Howler.usingWebAudio) return null;
  const { ctx, masterGain } = Howler;

  const channelCount = 2 + LAYERS.length;
  const splitter = new ChannelSplitterNode(ctx, { numberOfOutputs: channelCount });
  const base = new ChannelMergerNode(ctx, { numberOfInputs: 2 });
  const limiter = new DynamicsCompressorNode(ctx, LIMITER);
  masterGain.disconnect();
  masterGain.channelCount = channelCount;
  masterGain.channelCountMode = 'explicit';
  masterGain.connect(splitter);
  splitter.connect(base, 0, 0);
  splitter.connect(base, 1, 1);
  base.connect(limiter);
  limiter.connect(new GainNode(ctx, { gain: HEADROOM_GAIN })).connect(ctx.destination);
  const layers = LAYERS.map((layer) => {
    const node = new GainNode(ctx, { gain: 0 });
    splitter.connect(node, layer.channel).connect(limiter);
    return { ...layer, gain: node.gain };
  });

  const followState = (): void => {
    // Howler queues by its own copy of the state, which it updates only when it resumes the context itself.
    Object.assign(Howler, { state: ctx.state });
    running = ctx.state === 'running';
    if (running) onAudible();
  };
  followState();
  ctx.addEventListener('statechange', followState);
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(gesture, () => running || ctx.resume().catch(console.warn), { capture: true });
  }

  return {
    setTension(tension) {
      for (const { gain, from, to } of layers) {
        // While the context is suspended its clock stands still, and events would pile up on one instant.
        gain.cancelScheduledValues(ctx.currentTime);
        gain.setTargetAtTime(clampUnit((tension - from) / (to - from)), ctx.currentTime, LAYER_GLIDE_S);
      }
    },
  };
}

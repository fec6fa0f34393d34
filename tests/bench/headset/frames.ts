// Counts an emulated headset's draw calls at WebGL itself, and takes its script's processor time from Chromium's trace.
import { setTimeout as sleep } from 'node:timers/promises';
import { startAsGuest } from '../../support/guest.ts';
import { joinAsHeadset, SPOTS } from '../../support/headset.ts';
import { openPhones } from '../../support/phone.ts';
import { type Figure, percentile } from '../support/figures.ts';
import { bodyAt, joinAsBareHeadset, POSE_MS, sendPoses } from './players.ts';

/** The compiler warms up by frames. A busy machine that draws too few of them is measured a little cold. */
const WARM_UP = { frames: 600, mostMs: 40_000 };
const MEASURED_MS = 12_000;
/** The page's own body repeats this many poses, which are once round the room. */
const LAP_POSES = 850;

/** Runs in the page. It marks each frame in the trace, counts its draw calls and moves the body on. */
const instrument = (lap) => `{
  const lap = ${JSON.stringify(lap)};
  let calls = 0;
  emulator.calls = [];
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { calls++; return draw.apply(this, args); };
  }
  const { requestAnimationFrame } = XRSession.prototype;
  XRSession.prototype.requestAnimationFrame = function (callback) {
    return requestAnimationFrame.call(this, (nowMs, frame) => {
      calls = 0;
      console.timeStamp('frame');
      callback(nowMs, frame);
      console.timeStamp('drawn');
      emulator.calls.push(calls);
      emulator.hold(lap[Math.floor(nowMs / ${POSE_MS}) % lap.length]);
    });
  };
}`;

/** The processor time of each frame's callback, and of all script outside the frames, such as taking in snapshots. */
function scriptTimesMs(trace) {
  const stamps = (name) => trace.filter(({ args }) => args?.data?.message === name).sort((a, b) => a.ts - b.ts);
  const [starts, ends] = [stamps('frame'), stamps('drawn')];
  const framesMs = starts.flatMap((start) => {
    const end = ends.find(({ ts }) => ts > start.ts);
    return end ? (end.tts - start.tts) / 1000 : [];
  });
  const isScript = ({ name, tid }) =>
    tid === starts[0].tid && ['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks'].includes(name);
  let [otherMs, coveredUntil] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of trace.filter(isScript).sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (ts < coveredUntil) continue;
    coveredUntil = ts + dur;
    if (name !== 'FireAnimationFrame') otherMs += tdur / 1000;
  }
  return { framesMs, otherMs: (otherMs * POSE_MS) / ((ends.at(-1).ts - starts[0].ts) / 1000) };
}

export async function measureFrames(): Promise<Figure[]> {
  const phones = await openPhones();
  const others = await Promise.all([1, 2, 3].map((seat) => joinAsBareHeadset(phones.host, seat)));
  let stop = () => {};
  try {
    // Small eyes keep the software renderer from taking the processor, and change neither figure.
    const headset = await joinAsHeadset(phones, 0, { hasPassthrough: false, viewport: { width: 240, height: 120 } });
    await startAsGuest(others[0], 'arena');
    await headset.enter();
    await headset.setUp({ spots: SPOTS });
    await headset.skipLesson();
    stop = sendPoses(others);
    const lap = Array.from({ length: LAP_POSES }, (_, index) => ({ ...bodyAt(0, index * POSE_MS), trigger: true }));
    await headset.page.evaluate(instrument(lap.map(headset.held)));
    const warmMs = performance.now() + WARM_UP.mostMs;
    while (performance.now() < warmMs && (await headset.page.evaluate('emulator.calls.length')) < WARM_UP.frames)
      await sleep(500);
    await phones.browser.startTracing(headset.page, { categories: ['devtools.timeline', 'v8.execute'] });
    await sleep(MEASURED_MS);
    const { framesMs, otherMs } = scriptTimesMs(JSON.parse(await phones.browser.stopTracing()).traceEvents);
    const p95Ms = percentile(framesMs, 95);
    return [
      { name: 'Frames measured', value: framesMs.length },
      {
        name: 'Most draw calls in a frame',
        value: await headset.page.evaluate('Math.max(...emulator.calls)'),
        atMost: 40,
      },
      { name: "A frame's own script, median", value: percentile(framesMs, 50), unit: 'ms' },
      { name: "A frame's own script, p95", value: p95Ms, unit: 'ms' },
      { name: 'Script between frames, mean for a frame at 90 Hz', value: otherMs, unit: 'ms' },
      { name: 'Script in a frame: that p95 and that mean', value: p95Ms + otherMs, unit: 'ms', atMost: 2 },
    ];
  } finally {
    stop();
    for (const guest of others) guest.close();
    await phones.close();
  }
}

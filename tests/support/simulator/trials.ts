import { createRandom } from '../../../shared/random.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { score } from '../score-tracking.mjs';
import { trackDatagrams } from '../tracking.ts';
import { film } from './camera.ts';
import { flung, gestures, handled, mixed, packed, resting, twins } from './scenes.ts';

/** By name: a scene, the camera's settings and the profile's. The first eight are the kinds of the captures. */
export const TRIALS = {
  rest: [resting],
  drag: [flung, { cubeLoss: 0.05 }],
  hands: [handled, { reflections: 0.1 }],
  packed: [packed, { fadesPerS: [0.5, 2] }],
  fingers: [gestures, { cursors: true, fingerLoss: 0.5 }],
  mixed: [mixed],
  'two-trackers': [mixed, { lights: 'two-trackers' }],
  alternating: [mixed, { lights: 'alternating', fingerLoss: 0.05, imageLoss: 0.005 }, { lights: 'alternating' }],
  twins: [twins, { cubeLoss: 0.1 }],
  'lost datagrams': [flung, { datagramLoss: 0.1 }],
  'large table': [flung, { cubeLoss: 0.1 }, { tableMm: [1600, 900], pitchMm: 70, cubeMm: 42 }],
  'small table': [flung, { cubeLoss: 0.1 }, { tableMm: [800, 500], pitchMm: 35, cubeMm: 22 }],
  '30 Hz': [flung, { hz: 30, cubeLoss: 0.05 }],
  '30 Hz, 30% lost': [flung, { hz: 30, cubeLoss: 0.3, reflections: 0.1 }],
  '60 Hz, 30% lost': [flung, { cubeLoss: 0.3, reflections: 0.1 }],
  '60 Hz, 50% lost': [flung, { cubeLoss: 0.5, reflections: 0.1 }],
  '120 Hz, 30% lost': [flung, { hz: 120, cubeLoss: 0.3, reflections: 0.1 }],
};

export function runTrial(name, seed) {
  const [scene, camera, settings] = TRIALS[name];
  const [random, table] = [createRandom(seed), { ...DEFAULT_PROFILE, ...settings }];
  const { datagrams, truth } = film(random, scene(random, table), table, camera);
  const { lines } = trackDatagrams(datagrams, settings);
  return { tokens: score(truth, lines, 'tokens'), touches: score(truth, lines, 'touches'), truth, datagrams };
}

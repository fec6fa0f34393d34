// What a phone's camera does with a board. Importing this loads OpenCV.
export { ready } from '../opencv.ts';
export { createSweep } from './sweep.ts';
export { createTracker } from './tracker.ts';

// Arena in headsets: what a frame costs, how poses travel, and how well two headsets agree on a room.
import { measureAlignment } from './headset/alignment.ts';
import { measureFrames } from './headset/frames.ts';
import { measurePoses } from './headset/poses.ts';
import { printFigures } from './support/figures.ts';

printFigures('Two aligned headsets with different origins, simulated', measureAlignment());
printFigures('Four headsets at 90 Hz on loopback, without pages', await measurePoses());
printFigures("One emulated headset's frames in stereo, with four players", await measureFrames());

// Preloaded, this makes each save take so long that a test can send a signal in the middle of it.
import fs from 'node:fs';

const { fsync } = fs;
fs.fsync = (descriptor, done) => setTimeout(fsync, 300, descriptor, done);

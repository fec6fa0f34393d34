// Preloaded, this lets WebAssembly load only in a thread whose event loop something else keeps alive.
import { setTimeout as sleep } from 'node:timers/promises';

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  await sleep(200, undefined, { ref: false });
  return instantiate(...given);
};

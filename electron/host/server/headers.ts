// What the table's page and the guests' page may do in a browser.
import type { ServerResponse } from 'node:http';

const HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
      "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  // Electron's permission for the camera covers these too.
  ['Permissions-Policy', 'microphone=(), display-capture=()'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cache-Control', 'no-store'],
]);

/** OpenCV.js builds its bindings with `new Function`, and fetches its WebAssembly from a data: address. */
const VISION_WORKER = {
  path: /^\/assets\/vision-worker-[\w-]+\.js$/,
  policy: "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src data:",
};

export function setPageHeaders(response: ServerResponse, path = ''): void {
  response.setHeaders(HEADERS);
  // A worker is bound by the policy that comes with its own script.
  if (VISION_WORKER.path.test(path)) response.setHeader('Content-Security-Policy', VISION_WORKER.policy);
}

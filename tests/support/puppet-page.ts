// The built page, served by a stand-in for the host that tells it whatever a test wants it to show.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import type { WebSocket } from 'ws';
import { servePage } from '../../electron/host/server/server.ts';
import { launchBrowser } from './browser.ts';
import { ROOT } from './cli.ts';

/** Runs in the page. It lets the page lay itself out and keeps it from drawing, which in software is most of what a page costs. */
function stopDrawing() {
  window.nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = () => 0;
  addEventListener('DOMContentLoaded', () => document.body.style.setProperty('opacity', '0'));
}

/** `answer` gets each request of the page, and may return a message for it. */
export async function openPuppetPage(answer) {
  const heard = new EventEmitter();
  let socket: WebSocket;
  const send = (message) => socket.send(JSON.stringify(message));

  /** After an error the page reloads itself, and connects again. */
  function accept(opened, { role }) {
    if (role !== 'table') return;
    socket = opened;
    socket.on('message', (data) => {
      const request = JSON.parse(data);
      const reply = answer(request);
      if (reply) send(reply);
      heard.emit(request.type);
    });
    heard.emit('connected');
  }

  const server = await servePage(join(ROOT, 'dist/page'), accept, Promise.resolve());
  const browser = await launchBrowser(['--disable-gpu-compositing']);
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.addInitScript(stopDrawing);
  await Promise.all([once(heard, 'connected'), page.goto(server.address)]);

  let snapshot = null;
  /** Resolves once the page has taken the messages in, which it says by acknowledging the snapshot that follows. */
  async function tell(...messages) {
    for (const message of messages) {
      if (message.type === 'snapshot') snapshot = message.snapshot;
      else send(message);
    }
    send({ type: 'snapshot', snapshot, events: [], changes: [] });
    await once(heard, 'ack', { signal: AbortSignal.timeout(8_000) });
  }

  return { page, errors, tell, close: () => browser.close().finally(server.close) };
}

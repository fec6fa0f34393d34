import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export interface DevTools {
  /** Emits each event of the DevTools protocol under its name. */
  events: EventEmitter;
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
}

/** Speaks to a browser that has `--remote-debugging-pipe`: JSON ended by a zero byte, on its descriptors 3 and 4. */
export function connectDevTools({ stdio }: ChildProcess): DevTools {
  const [input, output] = [stdio[3] as Writable, stdio[4] as Readable];
  const events = new EventEmitter();
  let lastId = 0;
  let rest = '';
  // The pipes break when the browser ends. Its exit is handled elsewhere, so their errors are ignored.
  for (const pipe of [input, output]) pipe.on('error', () => {});
  output.setEncoding('utf8').on('data', (text: string) => {
    const messages = (rest + text).split('\0');
    rest = messages.pop() ?? '';
    for (const { id, method, params, result, error } of messages.map((message) => JSON.parse(message))) {
      events.emit(method ?? `answer ${id}`, params ?? result, error);
    }
  });
  return {
    events,
    send: (method, params, sessionId) =>
      new Promise((resolve, reject) => {
        events.once(`answer ${++lastId}`, (result, error) =>
          error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
        );
        input.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
      }),
  };
}

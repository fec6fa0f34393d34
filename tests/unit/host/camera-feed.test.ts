import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCameraFeed } from '../../../electron/host/table/camera-feed.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const [first, second] = [{}, {}];

function open() {
  const seen = [];
  const table = {
    profile: { camera: {} },
    receiveCamera: (frame) => seen.push(frame),
    loseCamera: () => seen.push('lost'),
  };
  const feed = createCameraFeed(table);
  return {
    table,
    feed,
    seen,
    send: (worker, frame) => feed.handle(worker, { type: 'camera-frame', frame }),
    report: (worker, trouble) => feed.handle(worker, { type: 'camera-trouble', trouble }),
    troubleAfter(ms) {
      vi.advanceTimersByTime(ms);
      feed.poll();
      return feed.notices()[0]?.trouble;
    },
  };
}

test('one page feeds the tracking, and another takes over only when that one has gone or fallen silent', () => {
  const { feed, seen, send, report, troubleAfter } = open();
  send(first, 1);
  send(second, 2);
  report(second, 'denied');
  expect(troubleAfter(1000)).toBeUndefined();
  expect(troubleAfter(1000)).toBe('silent');
  send(second, 3);
  send(first, 4);
  feed.loseClient(second);
  send(first, 5);
  expect(seen).toEqual([1, 'lost', 3, 'lost', 5]);
  expect(feed.notices()).toEqual([]);
});

test('a camera gets time to start, also after a reload, but a trouble that a page knows of shows at once', () => {
  const { feed, send, report, troubleAfter } = open();
  expect([troubleAfter(10_000), troubleAfter(10_000)]).toEqual([undefined, 'silent']);
  send(first, 1);
  feed.loseClient(first);
  expect(troubleAfter(10_000)).toBeUndefined();
  report(second, 'busy');
  expect([troubleAfter(0), troubleAfter(60_000)]).toEqual(['busy', 'busy']);
});

test('two pages with different troubles give one steady notice', () => {
  const { feed, report, troubleAfter } = open();
  report(first, 'missing');
  report(second, 'denied');
  expect(troubleAfter(0)).toBe('missing');
  feed.loseClient(first);
  report(second, 'denied');
  expect(troubleAfter(0)).toBe('denied');
});

test('a profile with no camera takes no frames and gives no notice', () => {
  const { table, seen, send, report, troubleAfter } = open();
  send(first, 1);
  table.profile = {};
  send(first, 2);
  report(first, 'missing');
  expect([troubleAfter(0), troubleAfter(60_000)]).toEqual([undefined, undefined]);
  expect(seen).toEqual([1, 'lost']);
});

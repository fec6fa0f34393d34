import { EventEmitter } from 'node:events';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { autostartFiles } from '../../../electron/cli/table/autostart.ts';
import { createBackOff } from '../../../electron/host/supervision/back-off.ts';
import { followDisplays, KIOSK_SCRIPT } from '../../../electron/shell/browser-kiosk.ts';
import { hostFlags } from '../../../electron/shell/host-flags.ts';
import { chooseDisplay, isShortcut, mayOpen } from '../../../electron/shell/lockdown.ts';
import { watchPage } from '../../../electron/shell/page-watch.ts';

const monitor = { label: 'DELL U2412', isPrimary: true, bounds: { x: 0, y: 0, width: 1920, height: 1200 } };
const projector = { label: 'EPSON PJ', isPrimary: false, bounds: { x: -1024, y: 0, width: 1024, height: 768 } };

test.each([
  [undefined, monitor],
  [1, projector],
  [2, monitor],
  [3, monitor],
  ['epson', projector],
  ['BenQ', monitor],
])('display %s', (wanted, expected) => {
  expect(chooseDisplay([monitor, projector], wanted)).toBe(expected);
});

test("the browser's window moves to a projector that comes late", async () => {
  const answers = [[monitor], [monitor, projector]];
  const stop = new AbortController();
  const lefts = [];
  async function send(method, params) {
    if (method === 'Runtime.evaluate') return { result: { value: answers.shift() } };
    if (params?.bounds?.width) lefts.push(params.bounds.left);
    if (lefts.length === 2) stop.abort();
    return { windowId: 1, bounds: {} };
  }
  await followDisplays(send, 'epson', stop.signal);
  expect(lefts).toEqual([0, -1024]);
});

test.each([
  ['w', { control: true }, true],
  ['+', { control: true }, true],
  ['ArrowLeft', { alt: true }, true],
  ['q', { meta: true }, true],
  ['F11', {}, true],
  ['BrowserBack', {}, true],
  ['@', { control: true, alt: true }, false],
  ['F', {}, false],
  ['Escape', {}, false],
])('the key %s with %o is a shortcut in both shells: %s', (key, { control = false, alt = false, meta = false }, is) => {
  expect(isShortcut({ key, control, alt, meta })).toBe(is);
  const listeners = {};
  const addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  runInNewContext(KIOSK_SCRIPT, { addEventListener, document: { addEventListener } });
  const preventDefault = vi.fn();
  listeners.keydown({ key, ctrlKey: control, altKey: alt, metaKey: meta, preventDefault });
  expect(preventDefault).toHaveBeenCalledTimes(Number(is));
});

test('only the page and its own downloads open', () => {
  const address = 'http://127.0.0.1:400/?key=a';
  const own = [address, 'blob:http://127.0.0.1:400/1'];
  const others = ['http://127.0.0.1:400/', 'blob:http://127.0.0.1:4000/1', 'file:///', 'about:blank'];
  expect([...own, ...others].filter((url) => mayOpen(url, address))).toEqual(own);
});

test.each([
  [0, 0, 100],
  [100, 500, 200],
  [25_600, 500, 30_000],
  [30_000, 60_000, 100],
])('after a wait of %d ms and a run of %d ms, the wait is %d ms', (lastMs, ranMs, expected) => {
  let nowMs = 0;
  const backOff = createBackOff(() => nowMs);
  const earlierMs = [100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 30_000].filter((ms) => ms <= lastMs);
  for (const delayMs of earlierMs) {
    expect(backOff()).toBe(delayMs);
    nowMs += delayMs;
  }
  nowMs += ranMs;
  expect(backOff()).toBe(expected);
});

test('a page is loaded once for each crash, gets time to load, and is missed if it never connects', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const events = new EventEmitter();
  const page = { crash: vi.fn(), load: vi.fn(() => watch.loading()) };
  const watch = watchPage(events, page);
  watch.lost();
  watch.lost();
  vi.advanceTimersByTime(1500);
  events.emit('stalled');
  expect([page.load.mock.calls.length, page.crash.mock.calls.length]).toEqual([1, 0]);
  vi.advanceTimersByTime(60_000);
  expect(page.crash).toHaveBeenCalledTimes(1);
  events.emit('pages', 1);
  vi.advanceTimersByTime(600_000);
  events.emit('stalled');
  expect(page.crash).toHaveBeenCalledTimes(2);
});

test('no argument for Electron is a bare address, after which Windows would end it without a word', () => {
  const flags = hostFlags({ dataDir: 'data', input: ['udp://127.0.0.1:1', 'tcp://127.0.0.1:2'], kiosk: true });
  expect(flags.slice(1)).toEqual(['--input=udp://127.0.0.1:1', '--input=tcp://127.0.0.1:2', '--kiosk']);
});

test('start-up files keep special characters as text', () => {
  const [unit] = Object.values(autostartFiles(['/my "a"/$HOME/%h\\x', ';'], 'linux', { XDG_CONFIG_HOME: '/c' }));
  expect(unit).toContain(String.raw`-c "exec \"$$@\"" "tumtris" "/my \"a\"/$$HOME/%%h\\x" ";"`);
  const [script] = Object.values(autostartFiles(['C:\\R&D (ü)\\%OS%!.exe', '--data-dir=D:\\'], 'win32', {}));
  expect(script).toContain('\r\n"C:\\R&D (ü)\\%%OS%%!.exe" "--data-dir=D:\\\\"\r\n');
});

test.each([
  ['a\nb', 'linux', /cannot hold/],
  ['a"b', 'win32', /cannot hold/],
  ['a', 'darwin', /login items/],
])('%j on %s is refused', (word, platform, message) => {
  expect(() => autostartFiles([word], platform, {})).toThrow(message);
});

// The page's flow and idling, on a clock that the test moves, against a real match.
import { expect, test, vi } from 'vitest';
import { takeSnapshot } from '../../shared/match/match.ts';
import { CONTEXT, openMatch, overTheWire } from '../support/match.ts';

const HOME = {
  status: { table: { kind: 'camera', hasTokens: true }, configuration: { hiddenGames: [] }, notices: [] },
  profiles: { table: CONTEXT.table },
  scores: {},
};

/** Loads a fresh page, without its DOM, and connects it straight to the match. */
async function openPage(table = openMatch()) {
  vi.resetModules();
  const modules = ['connection/link', 'connection/store', 'flow/flow', 'flow/idle', 'flow/page', 'stage/facing'];
  const page = {};
  for (const name of modules)
    Object.assign(page, await import(`../../renderer/${name.split('/')[0]}/${name.split('/')[1]}.ts`));
  const checks = [];
  let [nowMs, receive] = [0, undefined];

  function deliver(changes = []) {
    for (const news of table.match.news.splice(0)) receive(overTheWire(news));
    receive(overTheWire({ type: 'snapshot', ...takeSnapshot(table.match), changes }));
  }
  page.connect((onMessage) => {
    receive = onMessage;
    return table.send;
  });
  page.bindFlow();
  const wake = page.bindIdle({ nowMs: () => nowMs, every: (_, check) => checks.push(check) });
  receive({ type: 'welcome', ...HOME });
  deliver();
  return {
    ...page,
    table,
    receive,
    screen: () => (page.question.value ? 'question' : page.page.value),
    /** Does something on the page, and lets the match answer. */
    act(action) {
      action();
      deliver();
    },
    wake,
    /** Only the page's clock moves, so no game ends by itself meanwhile. */
    wait(seconds) {
      for (let second = 0; second < seconds; second++) {
        nowMs += 1000;
        for (const check of checks) check();
        deliver();
      }
    },
    touch: (phase, x) => deliver([{ phase, contact: { kind: 'touch', id: 1, at: [x, 700], source: 'tracker' } }]),
    lay: (at) => deliver([{ phase: 'down', contact: { kind: 'token', id: 2, shape: 'T', at, angle: 0 } }]),
  };
}

async function inGame(mode = 'arena') {
  const page = await openPage();
  page.act(() => page.play(mode));
  // Playing again skips the lesson.
  page.act(() => page.play(mode));
  return page;
}

test('the page follows the match into a game and out of it', async () => {
  const { act, screen, leave, play, back, page, chosenMode, table } = await inGame();
  expect([screen(), chosenMode.value]).toEqual(['playing', 'arena']);
  act(() => Object.assign(page, { value: 'settings' }));
  act(back);
  expect(screen()).toBe('playing');
  act(() => leave('home'));
  expect([screen(), table.snapshot()]).toEqual(['home', null]);
  act(() => play('optical-markers'));
  act(() => table.send({ type: 'leave', endsVisit: false }));
  expect(screen()).toBe('maintain');
});

test('a page that loads during a game shows it', async () => {
  const { table } = await inGame();
  expect((await openPage(table)).screen()).toBe('playing');
});

test('a lobby whose game is hidden gives way to the home screen', async () => {
  const { page, chosenMode, receive, screen } = await openPage();
  page.value = 'lobby';
  receive({ type: 'status', status: { configuration: { hiddenGames: ['tumtris'] }, notices: [] } });
  expect([screen(), chosenMode.value]).toEqual(['home', 'optical-chess']);
});

test.each([
  ['home', 45, null],
  ['home', 1800, 42],
  ['maintain', 600, 42],
])(
  '%s gives way to the attract loop after %i s with the code %s, which ends the visit',
  async (name, seconds, code) => {
    const { page, wait, screen, table } = await openPage();
    table.send({ type: 'visit', change: { code } });
    page.value = name;
    wait(seconds);
    expect(screen()).toBe(name);
    wait(1);
    expect([screen(), table.match.visit.code]).toEqual(['attract', null]);
  },
);

test('in a group’s visit nothing times out but the experimenter’s controls, and a new game does not close them', async () => {
  const { page, wait, act, play, receive, screen, table } = await openPage();
  receive({ type: 'group', group: { id: 'one', mode: 'versus' } });
  wait(2000);
  expect([screen(), table.snapshot()]).toEqual(['playing', null]);
  page.value = 'maintain';
  act(() => play('versus'));
  wait(120);
  expect(screen()).toBe('maintain');
  wait(1);
  expect(screen()).toBe('playing');
  receive({ type: 'group', group: null });
  expect(screen()).toBe('home');
});

test('a token wakes the table towards its own edge', async () => {
  const { wait, lay, screen, facing } = await openPage();
  wait(46);
  lay([500, 60]);
  expect([screen(), Math.abs(facing.value)]).toEqual(['home', Math.PI]);
});

test('an idle game pauses to ask, goes on at a touch, and is set aside if nobody answers', async () => {
  const { wait, act, wake, screen, shown, modeSetAside } = await inGame();
  wait(120);
  expect(screen()).toBe('playing');
  wait(1);
  expect([screen(), shown.value.paused]).toEqual(['question', true]);
  act(wake);
  expect([screen(), shown.value.paused]).toEqual(['playing', false]);
  wait(121 + 60);
  expect(screen()).toBe('question');
  wait(1);
  expect([screen(), modeSetAside.value]).toEqual(['attract', 'arena']);
});

test('a game that its players had paused stays paused after the question', async () => {
  const { wait, act, wake, pauseGame, screen, shown } = await inGame();
  act(pauseGame);
  wait(121);
  act(wake);
  expect([screen(), shown.value.paused]).toEqual(['playing', true]);
});

test('a held finger, and somebody at another page, are play', async () => {
  const { wait, touch, receive, screen } = await inGame();
  touch('down', 300);
  wait(290);
  touch('up', 300);
  wait(100);
  receive({ type: 'activity' });
  wait(100);
  expect(screen()).toBe('playing');
});

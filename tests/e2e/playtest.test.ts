import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { progressPath } from '../../electron/host/playtest/group-files.ts';
import { keyedPiece } from '../../shared/games/tumtris/keys.ts';
import { ADDRESS, tumtris } from '../support/cli.ts';
import { drawFewFrames } from '../support/few-frames.ts';
import { atTableTest, GUEST_ARGS } from '../support/guest.ts';
import { openPhones } from '../support/phone.ts';
import { button, pastDoubleTap, pressAll, until } from '../support/play.ts';
import { exportTables, protocolFiles } from '../support/playtest.ts';
import { connect } from '../support/subscriber.ts';

/** The script needs a few seconds of each block. It then lets the rest pass at a hundred times the speed. */
const BLOCK_S = 90;
const PIN = '2010';
const DROP_KEYS = ['Space', 'Enter'];

test('two pairs go through a protocol in opposite orders, with a crash, and the tables hold what they did', async () => {
  const settings = { version: 1, table: { kind: 'touch', diagonalInches: 49, aspect: 4 / 3 } };
  const { host, browser, newPhone, close } = await openPhones({
    files: { ...protocolFiles(BLOCK_S), 'settings.json': settings },
  });
  const { dataDir } = host;
  let restarted: ReturnType<typeof tumtris> | undefined;
  onTestFinished(async () => {
    await restarted?.stop();
    await close();
  });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, deviceScaleFactor: 0.4 });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.setDefaultTimeout(60_000);
  await drawFewFrames(page);
  await page.goto(host.address);
  let staff = await connect(host, { role: 'staff' });
  const sheets = [1, 2].map((number) => page.getByRole('region', { name: `Player ${number}` }));
  const dropped = [];

  async function enter(heading, digits) {
    await page.getByRole('heading', { name: heading }).waitFor();
    await expect.poll(() => button(page, 'OK').evaluate((ok) => ok === document.activeElement)).toBe(true);
    await page.keyboard.type(digits);
    await page.keyboard.press('Enter');
  }

  async function enrol(codes) {
    await pressAll(page, 'Player 1: ?');
    for (const [seat, code] of codes.entries()) await enter(`Player ${seat + 1}`, `${code}`);
    await pressAll(page, 'Start');
  }

  async function openControls() {
    await button(page, 'Experimenter: hold').hover();
    await page.mouse.down();
    await button(page, 'OK').waitFor();
    await page.mouse.up();
    await enter('Maintainer’s PIN', PIN);
  }

  /** Each seat presses its own buttons, and the two take turns. */
  async function press(...namesBySeat) {
    await pastDoubleTap();
    for (const turn of namesBySeat[0].keys())
      for (const [seat, names] of namesBySeat.entries()) await button(sheets[seat], names[turn]).click();
  }

  /** Drops a seat's piece by its key, and notes the row that this must give. */
  async function drop(label, seat) {
    const read = () => staff.snapshot;
    const { piece } = await until(read, ({ paused, state }) => !paused && keyedPiece(state, seat));
    await page.keyboard.press(DROP_KEYS[seat]);
    await until(read, ({ state }) => state.boards[seat].pieces.every(({ id }) => id !== piece.id));
    dropped.push(`${label} ${seat} ${piece.shape}`);
  }

  async function playBlock(label, seats, midway?) {
    await press(['I am ready'], ['I am ready']);
    await button(page, 'Experimenter: hold')
      .getByText(/\d:\d\d/)
      .waitFor();
    await drop(label(seats[0]), seats[0]);
    await midway?.();
    await drop(label(seats[1]), seats[1]);
    staff.send({ type: 'speed', factor: 100 });
    await sheets[0].waitFor();
    staff.send({ type: 'speed', factor: 1 });
  }

  /** Cuts the host off, as a power cut does, once the disk has had its half a second. */
  async function crash() {
    const { ticks, state } = staff.snapshot;
    const stored = () => JSON.parse(JSON.parse(readFileSync(progressPath(dataDir), 'utf8')).checkpointJson);
    await until(stored, ({ game }) => game.session.ticks >= ticks);
    await host.run.stop('SIGKILL');
    restarted = tumtris(['start', '--no-window', '--data-dir', dataDir, '--tuio-port', '0', ...GUEST_ARGS]);
    const address = await restarted.printed('stdout', ADDRESS);
    await page.goto(address);
    await pressAll(page, 'Go on');
    await button(page, 'Go on').first().waitFor({ state: 'detached' });
    staff = await connect({ address, dataDir }, { role: 'staff' });
    expect(staff.snapshot.state).toMatchObject({ setup: { seed: state.setup.seed }, figures: { placements: 1 } });
  }

  const labelled = (block, codes) => (seat) => `${block} ${codes[seat]}`;
  await pressAll(page, 'Settings', 'Maintenance', 'Study', 'Start a group’s visit');
  await enter('Choose a PIN', PIN);
  await enter('Repeat the PIN', PIN);
  await enrol([11, 12]);
  await press(['I agree'], ['I agree']);
  await playBlock(labelled('1 1 both', [11, 12]), [0, 1]);
  await press(['5', 'Next'], ['4', 'Next']);
  await playBlock(labelled('1 2 touch', [11, 12]), [1, 1], crash);
  await press(['2', 'Next'], ['1', 'Next']);
  await press(['The first', 'Next'], ['The second', 'Next']);
  await press(['o', 'k', 'Next'], ['n', 'o', 'Next']);
  await sheets[0].getByText('That was all.').waitFor();

  await openControls();
  await pressAll(page, 'Next group');
  await enrol([21, 22]);
  await button(sheets[1], 'Phone').click();
  const phone = await newPhone();
  await phone.page.goto(atTableTest(await sheets[1].locator('[data-qr]').getAttribute('data-qr')));
  sheets[1] = phone.page;
  await press(['I agree'], ['I agree']);
  await playBlock(labelled('2 1 touch', [21, 22]), [1, 0]);
  await press(['3', 'Next'], ['2', 'Next']);
  await playBlock(labelled('2 2 both', [21, 22]), [0, 0]);
  await press(['4', 'Next'], ['5', 'Next']);
  await press(['No answer'], ['No answer']);
  await phone.page.getByRole('textbox').fill('=1+1, "schön"');
  await press(['No answer'], ['Next']);
  await phone.page.getByText('That was all.').waitFor();
  await restarted.stop();

  const rows = await exportTables(dataDir);
  expect(rows('actions-tumtris', 'group block condition participant seat piece', ({ by }) => by)).toEqual(dropped);
  expect(rows('answers', 'participant block condition question number choice text via').toSorted()).toEqual([
    '11 - - best - first - table',
    '11 - - comment - - ok table',
    '11 1 both fun 5 - - table',
    '11 2 touch fun 2 - - table',
    '12 - - best - second - table',
    '12 - - comment - - no table',
    '12 1 both fun 4 - - table',
    '12 2 touch fun 1 - - table',
    '21 - - best - - - table',
    '21 - - comment - - - table',
    '21 1 touch fun 3 - - table',
    '21 2 both fun 4 - - table',
    '22 - - best - - - phone',
    `22 - - comment - - '=1+1, "schön" phone`,
    '22 1 touch fun 2 - - phone',
    '22 2 both fun 5 - - phone',
  ]);
  expect(rows('events', 'group event block').join(', ')).toBe(
    '1 start -, 1 block-start 1, 1 block-end 1, 1 block-start 2, 1 recovered 2, 1 block-end 2, 1 finish -, ' +
      '2 start -, 2 block-start 1, 2 block-end 1, 2 block-start 2, 2 block-end 2, 2 finish -',
  );
  const totals = {};
  for (const row of rows('seats', 'participant condition status durationS keyPresses')) {
    const [participant, condition, status, ...figures] = row.split(' ');
    const key = `${participant} ${condition} ${status}`;
    totals[key] = figures.map((figure, index) => Number(figure) + (totals[key]?.[index] ?? 0));
  }
  const played = (keyPresses) => [expect.closeTo(BLOCK_S, 0), keyPresses];
  expect(totals).toEqual({
    '11 both complete': played(1),
    '12 both complete': played(1),
    '11 touch complete': played(0),
    '12 touch complete': played(2),
    '21 touch complete': played(1),
    '22 touch complete': played(1),
    '21 both complete': played(2),
    '22 both complete': played(0),
  });
  expect([...errors, ...phone.errors]).toEqual([]);
});

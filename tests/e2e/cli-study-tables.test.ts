import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { studyIds, studyPath } from '../../electron/host/storage/study-log.ts';
import { intervene } from '../../shared/playtest/experimenter.ts';
import { protocolSchema } from '../../shared/playtest/protocol.ts';
import { makeFolder, ROOT, removeFolder, tumtris } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { logVisit } from '../support/study.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const conditionOf = (control) => ({
  id: control,
  mode: 'versus',
  seats: ['person', 'person'],
  options: { control },
  durationS: 12,
});
const PROTOCOL = protocolSchema.parse({
  version: 1,
  consent: 'May we?',
  conditions: ['tokens', 'touch'].map(conditionOf),
  afterBlock: [{ id: 'fun', type: 'scale', text: 'Fun?', min: -3, max: 3, low: 'No', high: 'Yes' }],
  atEnd: [{ id: 'comment', type: 'text', text: 'Anything <else>?' }],
});
const FUN = { 11: [3, 1], 12: [2, -1], 21: [1, 1], 22: [3, -2] };
const COMMENTS = { 11: '=1+1', 12: '<script>alert("Größe")</script>;\nand, more', 21: 'only-21-said-this', 22: null };

/** Two pairs have played. The second had its first block repeated. */
const played = makeFolder();
afterAll(() => removeFolder(played));
beforeAll(async () => {
  for (const number of [1, 2]) {
    const codes = [1, 2].map((seat) => 10 * number + seat);
    await logVisit(played, PROTOCOL, {
      number,
      codes,
      startMs: Date.UTC(2026, 1, number),
      answer: (seat, { id }, condition) =>
        id === 'fun' ? FUN[codes[seat]][+(condition === 'touch')] : COMMENTS[codes[seat]],
      before(group, at) {
        if (number === 2 && group.step.block === 2 && !group.events.some(({ type }) => type === 'repeat'))
          intervene(group, 'repeat', at);
      },
    });
  }
});

function copyOf(source = played) {
  const dataDir = testFolder();
  cpSync(source, dataDir, { recursive: true });
  return dataDir;
}

const study = (dataDir, ...args) => tumtris(['study', ...args, '--data-dir', dataDir]).ended;

async function tablesOf(dataDir, folder = testFolder()) {
  const { code, stderr } = await study(dataDir, 'tables', folder);
  const read = (name) => [name.replace('.csv', ''), parse(readFileSync(join(folder, name)), { columns: true })];
  return { code, stderr, tables: Object.fromEntries(readdirSync(folder).map(read)) };
}

const pick = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]).join(' '));

test('the tables hold each seat, piece, answer and event, and the codebook explains each column', async () => {
  const { code, tables } = await tablesOf(played);
  const { codebook, ...data } = tables;
  const pieces = data['actions-tumtris'];
  expect(code).toBe(0);
  for (const [name, rows] of Object.entries(data))
    expect(
      pick(
        codebook.filter(({ table, meaning }) => table === name && meaning),
        'column',
      ),
    ).toEqual(Object.keys(rows[0]));
  expect(
    pick(
      data.seats.filter(({ seat }) => seat === '1'),
      'participant',
      'block',
      'attempt',
      'condition',
      'status',
    ),
  ).toEqual([
    '12 1 1 tokens complete',
    '12 2 1 touch complete',
    '22 1 1 touch repeated',
    '22 1 2 touch complete',
    '22 2 1 tokens complete',
  ]);
  expect(
    new Set(
      pick(
        pieces.filter(({ by }) => by),
        'condition',
        'by',
      ),
    ),
  ).toEqual(new Set(['tokens token', 'touch finger']));
  for (const { id, placements } of data.games) {
    const seats = data.seats.filter((row) => row.id === id);
    expect(Number(seats[0].placed) + Number(seats[1].placed)).toBe(Number(placements));
    for (const { participant, actions } of seats)
      expect(pieces.filter((row) => row.id === id && row.participant === participant)).toHaveLength(Number(actions));
  }
  expect(
    pick(
      data.answers.filter(({ participant }) => participant === '12'),
      'condition',
      'number',
      'text',
    ),
  ).toEqual(['tokens 2 ', 'touch -1 ', `  ${COMMENTS[12]}`]);
  expect(
    pick(
      data.answers.filter(({ kind }) => kind === 'text'),
      'answered',
      'text',
    ),
  ).toEqual(expect.arrayContaining(["TRUE '=1+1", 'FALSE ']));
  expect(
    pick(
      data.events.filter((row) => row.byExperimenter === 'TRUE'),
      'group',
      'block',
      'event',
    ),
  ).toEqual(['2 1 repeat']);
});

test('actions that were logged again after a crash count once, and a damaged one is named', async () => {
  const dataDir = copyOf();
  const [first, second] = (await studyIds(dataDir, 'games')).map((id) => studyPath(dataDir, 'actions', id));
  const { tables: before } = await tablesOf(dataDir);
  const lines = readFileSync(first, 'utf8').split('\n');
  const undone = JSON.stringify({ ...JSON.parse(lines[1]), number: lines.length - 1 });
  appendFileSync(first, `${lines.slice(2).join('\n')}${undone}\n{"number":`);
  expect(await tablesOf(dataDir)).toEqual({ code: 0, stderr: '', tables: before });
  writeFileSync(second, readFileSync(second, 'utf8').replace('{"number":1,', '{'));
  const { code, stderr, tables } = await tablesOf(dataDir);
  expect([code, stderr]).toEqual([1, expect.stringContaining('line 2: number')]);
  expect(tables['actions-tumtris']).toHaveLength(before['actions-tumtris'].length - 1);
});

test('what the first release logged has its rows in the tables', async () => {
  const { code, tables } = await tablesOf(join(ROOT, 'tests/fixtures/stored/1'));
  expect(code).toBe(0);
  expect(pick(tables.games, 'mode', 'lostTokens', 'control')).toEqual(['coop 1 both']);
  expect(pick(tables.seats, 'seat', 'participant', 'bot')).toEqual(['0 42 FALSE', '1 42 FALSE']);
});

test("version 1 of a game's seats and actions opens whole, with the bot marked", async () => {
  const { code, tables } = await tablesOf(join(ROOT, 'tests/fixtures/stored/actions-1'));
  expect(code).toBe(0);
  expect(pick(tables['actions-tumtris'], 'participant', 'bot', 'piece', 'pathMm')).toEqual([
    '11 FALSE I 579',
    ' TRUE Z 510',
    '11 FALSE T 536',
  ]);
  expect(pick(tables.seats, 'participant', 'bot', 'placed', 'meanPathMm', 'gapsBuried')).toEqual([
    '11 FALSE 2 557.5 0',
    ' TRUE 1 510 1',
  ]);
});

test('the report compares the complete blocks, needs no other file, and keeps text as text', async () => {
  const { code, stdout: html } = await study(played, 'report');
  const words = html.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
  expect(code).toBe(0);
  expect(words).toContain('Participants 4 Visits 2 Complete blocks 4 Blocks left out 1');
  // R's t.test(c(1, -1, 1, -2), c(3, 2, 1, 3), paired = TRUE), and the same for the two pairs' means.
  expect(words).toContain('participants 4 −2.50 −5.81 to +0.812 −2.40 0.096 groups 2 −2.50 – – –');
  expect(html).toContain('&lt;script>alert(&quot;Größe&quot;)&lt;/script>');
  expect(html).not.toMatch(/<script|<else|<link|src=|url\(|href="[^#]/);
});

test("forget removes one participant's rows, says which, and leaves everybody else's as they were", async () => {
  const [dataDir, folder] = [copyOf(), testFolder()];
  const { tables: before } = await tablesOf(dataDir, folder);
  const leftover = `${studyPath(dataDir, 'games', before.games.at(-1).id)}.tmp-0123456789abcdef`;
  writeFileSync(leftover, '{ "block": { "codes": [\n 21,');
  const pieces = before['actions-tumtris'].filter(({ participant }) => participant === '21');
  const { code, stdout } = await study(dataDir, 'forget', '021');
  expect(code).toBe(0);
  for (const told of ['1 consent', '4 answers', '3 seats', `${pieces.length} actions`, '3 replays'])
    expect(stdout).toContain(told);
  const { tables: after, stderr } = await tablesOf(dataDir, folder);
  expect(stderr).toBe('');
  for (const name of ['participants', 'seats', 'actions-tumtris', 'answers'])
    expect(after[name]).toEqual(before[name].filter(({ participant }) => participant !== '21'));
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of files)
    expect(readFileSync(join(parentPath, name), 'utf8')).not.toMatch(/only-21|"code": ?21\b|"codes": ?\[\s*21\b/);
  expect(await study(dataDir, 'forget', '21')).toMatchObject({ code: 1, stdout: '' });
  expect((await study(dataDir, 'forget', '22')).stdout).toContain('3 games');
  expect(await studyIds(dataDir, 'actions')).toEqual(await studyIds(dataDir, 'games'));
  expect(await studyIds(dataDir, 'games')).toHaveLength(2);
});

test('forget names a damaged file that holds the code, and does not claim success', async () => {
  const dataDir = copyOf();
  const path = studyPath(dataDir, 'games', (await studyIds(dataDir, 'games'))[0]);
  writeFileSync(path, readFileSync(path, 'utf8').slice(0, -20));
  expect(await study(dataDir, 'forget', '11')).toMatchObject({ code: 1, stderr: expect.stringContaining(path) });
  expect(existsSync(path)).toBe(true);
  expect((await study(dataDir, 'forget', '21')).code).toBe(0);
});

test('somebody who is forgotten while they play does not come back into the log', async () => {
  const host = await start({ args: ['--study'] });
  const page = await connect(host);
  page.send({ type: 'visit', change: { code: 7, firstCodeAt: '2026-02-01T12:00:00.000Z' } });
  page.send({ type: 'start', mode: 'puck', side: 0 });
  await expect.poll(() => studyIds(host.dataDir, 'games')).toHaveLength(1);
  expect((await study(host.dataDir, 'forget', '7')).stdout).toContain('1 game');
  page.send({ type: 'start', mode: 'puck', side: 0 });
  await expect.poll(() => page.snapshot?.purpose).toBe('game');
  await host.run.stop();
  expect(pick(parse((await study(host.dataDir, 'export')).stdout, { columns: true }), 'participant')).toEqual(['']);
});

// A study log of 100,000 games: what the commands take, and how long it ever blocks a running host.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { studyIds, studyPath } from '../../electron/host/storage/study-log.ts';
import { protocolSchema } from '../../shared/playtest/protocol.ts';
import { CLI, makeFolder, ROOT, removeFolder, startHost } from '../support/cli.ts';
import { openProbes } from '../support/probes.ts';
import { logVisit } from '../support/study.ts';
import { connect } from '../support/subscriber.ts';
import { type Figure, printFigures } from './support/figures.ts';

const GAMES = 100_000;
/** One game in so many has its actions. The others are as the first release logged them. */
const WITH_ACTIONS_EVERY = 20;
/** About as many short games as have a replay when those are at their limit. */
const REPLAYS = 20_000;
const MAX_MB = 128;
/** A frame of a tracker at 60 Hz. */
const FRAME_MS = 16.7;
const WATCH_MS = 6000;

const idOf = (index) => `20260131-120000-${index.toString(16).padStart(8, '0')}`;

/** A pair plays the shipped protocol, and copies of their first game fill the log. */
async function fillLog(dataDir) {
  const protocol = protocolSchema.parse(
    JSON.parse(readFileSync(join(ROOT, 'shared/playtest/shipped/tokens-or-touch.json'), 'utf8')),
  );
  for (const condition of protocol.conditions) condition.durationS = 90;
  await logVisit(dataDir, protocol, { number: 1, codes: [1, 2], startMs: Date.UTC(2026, 1), answer: () => null });
  const played = await studyIds(dataDir, 'games');
  const { block, seatFigures, actionCount, ...summary } = JSON.parse(
    readFileSync(studyPath(dataDir, 'games', played[0]), 'utf8'),
  );
  for (let index = played.length; index < GAMES; index++) {
    const id = idOf(index);
    const hasActions = index % WITH_ACTIONS_EVERY === 0;
    const participant = { code: 100 + (index % 24), visit: summary.startedAt };
    const copy = { ...summary, id, ...(hasActions && { participant, seatFigures, actionCount }) };
    writeFileSync(studyPath(dataDir, 'games', id), JSON.stringify(copy, null, 2));
    if (index >= GAMES - REPLAYS) writeFileSync(studyPath(dataDir, 'replays', id), '');
    if (hasActions) copyFileSync(studyPath(dataDir, 'actions', played[0]), studyPath(dataDir, 'actions', id));
  }
}

async function runCommand(dataDir, ...args) {
  const preload = `--import=${new URL('support/peak-memory.mjs', import.meta.url)}`;
  const startMs = performance.now();
  const child = spawn(process.execPath, [preload, CLI, 'study', ...args, '--data-dir', dataDir]);
  const seen = { stderr: '', lines: 0, firstRowS: Infinity };
  child.stderr.on('data', (text) => (seen.stderr += text));
  child.stdout.on('data', (bytes) => {
    seen.lines += bytes.toString('latin1').split('\n').length - 1;
    if (seen.lines > 1) seen.firstRowS = Math.min(seen.firstRowS, (performance.now() - startMs) / 1000);
  });
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`study ${args[0]} failed: ${seen.stderr}`);
  const [, peakKb, cpuMicros] = /peak (\d+) cpu (\d+)/.exec(seen.stderr);
  const figures: Figure[] = [
    { name: `study ${args[0]}: time`, value: (performance.now() - startMs) / 1000, unit: 's' },
    { name: `study ${args[0]}: CPU time`, value: cpuMicros / 1e6, unit: 's' },
    { name: `study ${args[0]}: peak memory`, value: (peakKb * 1024) / 1e6, unit: 'MB', atMost: MAX_MB },
  ];
  return { ...seen, figures };
}

async function measureCommands(dataDir): Promise<Figure[]> {
  const exported = await runCommand(dataDir, 'export');
  if (exported.lines !== GAMES + 1) throw new Error(`The export has ${exported.lines} lines`);
  const spans = await runCommand(dataDir, 'spans');
  return [
    { name: 'study export: first row after', value: exported.firstRowS, unit: 's', atMost: 3 },
    ...exported.figures,
    { name: 'study spans: first row after', value: spans.firstRowS, unit: 's', atMost: 3 },
    ...spans.figures,
    ...(await runCommand(dataDir, 'tables', join(dataDir, 'tables'))).figures,
    ...(await runCommand(dataDir, 'report', join(dataDir, 'report.html'))).figures,
  ];
}

/** Runs in the host. The longest time between two turns of a 1 ms timer is the longest that a datagram could wait. */
const WATCH_LOOP =
  `(globalThis.longestMs = 0, globalThis.lastMs = performance.now(), globalThis.watch ??= setInterval(() => {
  const nowMs = performance.now();
  globalThis.longestMs = Math.max(globalThis.longestMs, nowMs - globalThis.lastMs);
  globalThis.lastMs = nowMs;
}, 1).unref(), 0)`.replaceAll('\n', ' ');

async function measureHost(dataDir): Promise<Figure[]> {
  const probes = await openProbes();
  const host = await startHost({ args: ['--study', '--data-dir', dataDir], env: probes.env });
  try {
    const page = await connect(host);
    async function longestStall(name, atMost, act): Promise<Figure> {
      await probes.evaluate('host', WATCH_LOOP);
      act();
      await sleep(WATCH_MS);
      return {
        name: `Host's longest stall, ${name}`,
        value: +(await probes.evaluate('host', 'longestMs')),
        unit: 'ms',
        atMost,
      };
    }
    const startGame = () => page.send({ type: 'start', mode: 'puck', side: 0 });
    await sleep(WATCH_MS / 3);
    const idle = await longestStall('logging nothing', undefined, () => {});
    const full = await longestStall('log full', FRAME_MS, startGame);
    if (page.status.notices.length === 0) throw new Error('The table does not say that its log is full');
    for (let index = 10; index < 20; index++) rmSync(studyPath(dataDir, 'games', idOf(index)));
    const nearlyFull = await longestStall('log nearly full', FRAME_MS, startGame);
    if ((await studyIds(dataDir, 'games')).length !== GAMES - 8) throw new Error('The two games were not logged');
    return [idle, full, nearlyFull];
  } finally {
    await host.close();
  }
}

const dataDir = makeFolder();
try {
  await fillLog(dataDir);
  printFigures('Commands on a study log of 100,000 games', await measureCommands(dataDir));
  printFigures('A running table with that log', await measureHost(dataDir));
} finally {
  removeFolder(dataDir);
}

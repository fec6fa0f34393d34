// The time from saving a file until the page shows the edit, under `npm run dev` in a copy of the project.
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../support/browser.ts';
import { ADDRESS, makeFolder, ROOT, removeFolder, watch } from '../support/cli.ts';
import { percentile, printFigures } from './support/figures.ts';

const EDITS = 5;
const SOURCES = ['build', 'calibration', 'electron', 'renderer', 'shared', 'package.json', 'tsconfig.json'];
const VIEWS = { file: 'renderer/games/puck/screen.tsx', text: 'Hold the mouse button', edited: (mark) => mark };
const RULES = { file: 'shared/games/puck/rules.ts', text: 'goals: [0, 0]', edited: (mark) => `goals: [${mark}, 0]` };

const folder = makeFolder();
for (const name of SOURCES) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
const args = ['--import', 'tsx', 'build/dev.ts', 'puck', '--no-window', '--tuio-port=0'];
const dev = watch(spawn(process.execPath, args, { cwd: folder }));
const address = await dev.printed('stdout', ADDRESS);
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1000, height: 750 } });
let lastMark = 1000;

function save({ file, text, edited }, mark) {
  writeFileSync(join(folder, file), readFileSync(join(ROOT, file), 'utf8').replace(text, edited(mark)));
}

async function secondsToShow(part) {
  await page.waitForTimeout(2000);
  const [mark, startMs] = [`${++lastMark}`, performance.now()];
  save(part, mark);
  await page.waitForFunction((wanted) => document.body.textContent.includes(wanted), mark, { polling: 20 });
  return (performance.now() - startMs) / 1000;
}

async function figuresOf(name, part) {
  const seconds = [];
  while (seconds.length < EDITS) seconds.push(await secondsToShow(part));
  save(part, "'(");
  await dev.printed('stderr', new RegExp(part.file));
  return [
    { name: `an edit of the ${name}: median`, value: percentile(seconds, 50), unit: 's', atMost: 2 },
    { name: `an edit of the ${name}: slowest`, value: Math.max(...seconds), unit: 's', atMost: 2 },
    { name: `mending a syntax error in the ${name}`, value: await secondsToShow(part), unit: 's', atMost: 2 },
  ];
}

try {
  await page.goto(address);
  await page.getByText(VIEWS.text).first().waitFor();
  const figures = [...(await figuresOf('views', VIEWS)), ...(await figuresOf('rules', RULES))];
  printFigures(`npm run dev: ${EDITS} edits of each kind`, figures);
} finally {
  await browser.close();
  await dev.stop();
  removeFolder(folder);
}

import { exec, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ADDRESS, capturePath, ROOT, watch } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

const INSTALL_MS = 400_000;

const shell = async (cwd, command) => (await promisify(exec)(command, { cwd, maxBuffer: 1e8 })).stdout;

/** Installs the package in an empty project, and uses it there. */
async function expectWorking(source) {
  const project = testFolder({ 'package.json': {} });
  await shell(project, `npm install --prefer-offline --no-audit --no-fund "${source}"`);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['tumtris']);
  const bin = join(project, 'node_modules/.bin/tumtris');
  expect(await shell(project, `"${bin}" track "${capturePath('rest')}"`)).toContain('"shape":"L"');

  const installed = join(project, 'node_modules/tumtris');
  const args = [join(installed, 'dist/node/cli.js'), '--no-window', '--tuio-port', '0', '--data-dir', project];
  const host = watch(spawn(process.execPath, args));
  onTestFinished(() => host.stop());
  const address = await host.printed('stdout', ADDRESS);
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch(/javascript/);
  return installed;
}

test('the packed tarball works, and carries the licences of what it bundles', { timeout: INSTALL_MS }, async () => {
  const folder = testFolder();
  const tarball = await shell(ROOT, `npm pack --silent --pack-destination "${folder}"`);
  const installed = await expectWorking(join(folder, tarball.trim()));
  for (const [file, notice] of [
    ['LICENSE', 'The TUMtris authors'],
    ['dist/node/licenses.md', '## ws '],
    ['dist/guest/licenses.md', '## socket.io-client '],
    ['dist/page/licenses.md', '## three '],
    ['dist/page/font-license.txt', 'Open Font License'],
  ]) {
    expect(readFileSync(join(installed, file), 'utf8')).toContain(notice);
  }
});

test.runIf(existsSync(join(ROOT, '.git')))('a git URL builds itself and works', { timeout: INSTALL_MS }, async () => {
  // A repository of the files as they are now, committed or not.
  const repository = testFolder();
  const files = (await shell(ROOT, 'git ls-files -z --cached --others --exclude-standard')).split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await shell(repository, `git init -q && git add . && git ${identity} commit -q -m Snapshot`);
  await expectWorking(`git+${pathToFileURL(repository)}`);
});

// Building an installer needs Electron's binary. These tests ask electron-builder's own code all that does not.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADDRESS, ROOT, watch } from '../support/cli.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const builder = (path) => createRequire(import.meta.url)(`app-builder-lib/out/${path}`);
const { getConfig, validateConfiguration } = builder('util/config/config');
const { FileMatcher, getMainFileMatchers } = builder('fileMatcher');

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const config = await getConfig(ROOT, /--config (\S+)/.exec(manifest.scripts.dist)[1], null);
const debugLogger = { isEnabled: false };
const asWritten = (pattern) => pattern;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

async function filesToPack() {
  const packager = { info: { config, debugLogger, projectDir: ROOT, buildResourcesDir: 'build' } };
  const output = join(ROOT, config.directories.output);
  const matchers = getMainFileMatchers(join(ROOT, '.'), output, asWritten, {}, packager, output, false);
  return builder('util/appFileCopier').computeFileSets(matchers, null, packager, false);
}

test('electron-builder accepts the configuration, and would refuse a misspelt one', async () => {
  await validateConfiguration(config, debugLogger);
  await expect(validateConfiguration({ ...config, nsis: { perMachin: true } }, debugLogger)).rejects.toThrow(/nsis/);
});

test('each system gets its installer, and a deb has the details that it cannot be built without', () => {
  expect([config.win.target, config.linux.target, config.mac.target]).toEqual(['nsis', 'deb', 'dmg']);
  expect(config.nsis.perMachine).toBe(true);
  expect(config.extraMetadata.author.email).toMatch(/^\S+@\S+$/);
  expect(URL.canParse(config.extraMetadata.homepage)).toBe(true);
});

test('a signed macOS app and its helpers may use the camera, and keep the default entitlements', async () => {
  const { MacTargetHelper } = builder('mac/MacTargetHelper');
  const helper = new MacTargetHelper({ resourceList: [], platformSpecificBuildOptions: {} });
  async function granted(options, file) {
    const { entitlements } = (await helper.getOptionsForFile('TUMtris.app', false, options))(file);
    const plist = readFileSync(resolve(ROOT, entitlements), 'utf8');
    return [...plist.matchAll(/<key>(\S+)<\/key>\s*<true\/>/g)].map(([, key]) => key);
  }
  for (const file of ['TUMtris.app', 'TUMtris.app/Contents/Frameworks/TUMtris Helper.app']) {
    expect(await granted(config.mac, file)).toEqual([...(await granted({}, file)), 'com.apple.security.device.camera']);
  }
});

test("the icon is found, which electron-builder would otherwise swap for Electron's", async () => {
  const request = { sources: [config.icon], fallbackSources: [], roots: [ROOT], format: 'set', outDir: testFolder() };
  const { icons } = await builder('util/iconConverter').convertIcon(request);
  expect(icons.map(({ file }) => file)).toEqual([join(ROOT, 'renderer/icon.svg')]);
});

test('the packed files are the bundles and no more, and the host runs its match and serves its whole page from them', async () => {
  const sets = await filesToPack();
  const files = sets.flatMap((set) => set.files);
  const [bundles, matchFiles, pageFiles, guestFiles] = ['node', 'match', 'page', 'guest'].map((folder) =>
    filesIn(join(ROOT, 'dist', folder)),
  );
  const served = [...pageFiles, ...guestFiles];
  const expected = [...bundles, ...matchFiles, ...served, join(ROOT, 'LICENSE'), join(ROOT, 'package.json')];
  expect(files.toSorted()).toEqual(expected.toSorted());

  const isUnpacked = new FileMatcher(ROOT, ROOT, asWritten, config.asarUnpack).createFilter();
  const unpacked = sets.flatMap((set) => set.files.filter((file) => isUnpacked(file, set.metadata.get(file))));
  expect(unpacked.toSorted()).toEqual([...matchFiles, ...served].toSorted());

  // Electron reads the page through the archive's path, but a worker thread only from beside it.
  const app = join(testFolder(), 'app.asar');
  for (const file of files)
    cpSync(file, join(matchFiles.includes(file) ? `${app}.unpacked` : app, relative(ROOT, file)));
  expect(existsSync(join(app, manifest.main))).toBe(true);
  const args = [join(app, manifest.bin.tumtris), '--no-window', '--tuio-port', '0', '--data-dir', testFolder()];
  const host = watch(spawn(process.execPath, args, { cwd: app }));
  onTestFinished(() => host.stop());
  const address = await host.printed('stdout', ADDRESS);
  const page = await connect({ address });
  await expect.poll(() => page.snapshot?.purpose).toBe('attract');
  for (const file of pageFiles) {
    const response = await fetch(new URL(relative(join(ROOT, 'dist/page'), file), address));
    expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(file)), file).toBe(true);
  }
});

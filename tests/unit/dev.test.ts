import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT, watch } from '../support/cli.ts';

test('npm run dev refuses an unknown mode, and names those that there are', async () => {
  const dev = watch(spawn(process.execPath, ['--import', 'tsx', 'build/dev.ts', 'pukc'], { cwd: ROOT }));
  const { code, stderr } = await dev.ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^tumtris: there is no mode "pukc" to open\. .* one of .*\bpuck\b/);
});

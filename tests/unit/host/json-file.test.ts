import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { jsonFile } from '../../../electron/host/storage/json-file.ts';
import { testFolder } from '../../support/test-folder.ts';

const schema = z.strictObject({ version: z.literal(1), tally: z.strictObject({ count: z.int() }) });
const counted = (count) => ({ version: 1, tally: { count } });
const countUp = ({ tally }) => counted(tally.count + 1);
const TEXT = JSON.stringify(counted(7), null, 2);

function fileWith(content, name = 'tally.json') {
  const folder = testFolder(content === undefined ? {} : { [name]: content });
  const path = join(folder, name);
  return { folder, path, file: jsonFile(path, schema, counted(0)) };
}

test('a missing file reads as the initial value, and is not created by that', async () => {
  const { folder, file } = fileWith(undefined);
  expect(await file.read()).toEqual(counted(0));
  expect(readdirSync(folder)).toEqual([]);
});

test('updates that overlap all count, in a folder that is made for them, and leave one file', async () => {
  const { folder, path, file } = fileWith(undefined, 'new/tally.json');
  await Promise.all(Array.from({ length: 10 }, () => file.update(countUp)));
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(counted(10));
  expect(readdirSync(join(folder, 'new'))).toEqual(['tally.json']);
});

test('a file saved with a byte order mark, CRLF and blank lines reads the same', async () => {
  const { file } = fileWith(`\uFEFF\r\n${TEXT.replaceAll('\n', '\r\n')}\r\n\r\n`);
  expect(await file.read()).toEqual(counted(7));
});

test.each([
  ['a wrong value', counted('7'), /tally\.json: tally\.count: .*expected number/],
  ['a misspelt field', { ...counted(7), taly: 1 }, /tally\.json: .*"taly"/],
  ['a newer version', { ...counted(7), version: 2 }, /tally\.json: version: /],
  ['a stray comma', TEXT.replace('7', '7,'), /tally\.json: .*JSON at line 5$/],
  ['a missing comma', TEXT.replace('1,', '1').replaceAll('\n', '\r\n'), /tally\.json: Expected ','.* at line 3$/],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), /tally\.json: .*utf-8/],
])('%s is named on one line, and the file is left alone', async (_, content, message) => {
  const { path, file } = fileWith(content);
  const before = readFileSync(path);
  await expect(file.read()).rejects.toThrow(message);
  await expect(file.update(countUp)).rejects.toThrow(/^[^\n]+$/);
  expect(readFileSync(path)).toEqual(before);
});

test('after a failed update, the next builds on the mended file', async () => {
  const { path, file } = fileWith('{');
  await expect(file.update(countUp)).rejects.toThrow();
  writeFileSync(path, TEXT);
  await file.update(countUp);
  expect(await file.read()).toEqual(counted(8));
});

test('a value that could not be read back is not written', async () => {
  const { file } = fileWith(TEXT);
  await expect(file.update(() => counted(0.5))).rejects.toThrow(/count/);
  expect(await file.read()).toEqual(counted(7));
});

// Finds and reads protocols: those in the data folder, and those that ship with TUMtris.
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { playableProtocolSchema } from '../../../shared/playtest/playable.ts';
import { NAME, type Protocol } from '../../../shared/playtest/protocol.ts';
import arenaControls from '../../../shared/playtest/shipped/arena-controls.json';
import tokensOrTouch from '../../../shared/playtest/shipped/tokens-or-touch.json';
import { failureAt } from '../log/errors.ts';
import { readJson } from '../storage/disk.ts';
import { unlessNewer } from '../storage/json-file.ts';
import { jsonNamesIn } from './group-files.ts';

const MAX_PROTOCOL_KIB = 256;

const SHIPPED = new Map<string, unknown>([
  ['tokens-or-touch', tokensOrTouch],
  ['arena-controls', arenaControls],
]);

const protocolsFolder = (dataDir: string): string => join(dataDir, 'protocols');

export const protocolPath = (dataDir: string, name: string): string => join(protocolsFolder(dataDir), `${name}.json`);

/** The lab's own protocols come first. One that has a shipped protocol's name takes its place. */
export async function protocolNames(dataDir: string): Promise<string[]> {
  const own = (await jsonNamesIn(protocolsFolder(dataDir))).filter((name) => !name.startsWith('.'));
  return [...new Set([...own, ...SHIPPED.keys()])];
}

export async function readProtocolFile(path: string): Promise<Protocol> {
  const { size } = await stat(path).catch((error) => {
    throw failureAt(path, error);
  });
  if (size > MAX_PROTOCOL_KIB * 1024) throw new Error(`${path}: a protocol may have at most ${MAX_PROTOCOL_KIB} KiB`);
  const protocol = await readJson({ path, schema: unlessNewer(playableProtocolSchema).optional(), initial: undefined });
  if (!protocol) throw new Error(`${path}: no such file or directory`);
  return protocol;
}

export function checkProtocolName(name: string): void {
  if (!NAME.test(name)) throw new Error(`"${name}" cannot name a protocol: use up to 40 letters, digits, - and _`);
}

export async function readProtocol(dataDir: string, name: string): Promise<Protocol> {
  checkProtocolName(name);
  if (existsSync(protocolPath(dataDir, name))) return readProtocolFile(protocolPath(dataDir, name));
  if (SHIPPED.has(name)) return playableProtocolSchema.parse(SHIPPED.get(name));
  throw new Error(`no protocol is called ${name}. There are: ${(await protocolNames(dataDir)).join(', ')}`);
}

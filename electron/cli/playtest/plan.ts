import { existsSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { orderFor, ordersOf } from '../../../shared/playtest/order.ts';
import { NAME, type Protocol } from '../../../shared/playtest/protocol.ts';
import { failureAt } from '../../host/log/errors.ts';
import { checkProtocolName, protocolPath, readProtocol, readProtocolFile } from '../../host/playtest/protocol-files.ts';
import { writeJson } from '../../host/storage/disk.ts';

/** Whatever cannot be a protocol's name, such as a word that ends in .json, is taken for a file's path. */
const protocolFrom = (dataDir: string, nameOrPath: string): Promise<Protocol> =>
  NAME.test(nameOrPath) ? readProtocol(dataDir, nameOrPath) : readProtocolFile(nameOrPath);

export async function plan(protocol: string, { groups, dataDir }: { groups: number; dataDir: string }): Promise<void> {
  const orders = ordersOf(await protocolFrom(dataDir, protocol));
  const rows = Array.from({ length: groups }, (_, index) => index + 1).flatMap((group) =>
    orderFor(orders, group).map((condition, index) => ({ group, block: index + 1, condition })),
  );
  process.stdout.write(stringify(rows, { header: true }));
  if (groups % orders.length !== 0)
    console.error(`The order is balanced only for a multiple of ${orders.length} groups.`);
}

/** Copies a protocol into the data folder, for the lab to edit. */
export async function newProtocol(name: string, { from, dataDir }: { from: string; dataDir: string }): Promise<void> {
  checkProtocolName(name);
  const path = protocolPath(dataDir, name);
  if (existsSync(path)) throw new Error(`${path} exists already`);
  const protocol = await protocolFrom(dataDir, from);
  await writeJson(path, name === from ? protocol : { ...protocol, title: name }).catch((error) => {
    throw failureAt(path, error);
  });
  console.log(path);
}

// Saves scores through the table's storage until it is killed, and prints the number of each save that has ended.
import { openStorage } from '../../electron/host/storage/storage.ts';

const { scores, settled } = await openStorage(process.argv[2], { kiosk: true });
for (;;) {
  const score = (scores.value.tables.count?.[0]?.score ?? 0) + 1;
  const count = Array.from({ length: 100 }, (_, id) => ({ id, name: 'Ada', score, day: '2026-01-31' }));
  scores.change(() => ({ version: 1, tables: { count } }));
  await settled();
  if (!scores.isSaved) process.exit(1);
  console.log(score);
}

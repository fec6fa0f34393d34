// Says what has grown between two snapshots of one heap.
import { readFileSync } from 'node:fs';
import { kilobytes } from './soak.ts';

const MOST_KINDS = 5;

/** Objects go by their class, and all else by V8's type, such as `code` for what the compilers have made. */
function bytesByKind(file) {
  const { snapshot, nodes, strings } = JSON.parse(readFileSync(file, 'utf8'));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const bytes = new Map();
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + typeAt]];
    const kind = type === 'object' || type === 'native' ? strings[nodes[node + nameAt]].slice(0, 40) : `(${type})`;
    bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[node + sizeAt]);
  }
  return bytes;
}

export function describeGrowth(earlierFile, laterFile) {
  const [earlier, later] = [earlierFile, laterFile].map(bytesByKind);
  const grown = [...later]
    .map(([kind, bytes]) => ({ kind, kb: kilobytes(bytes - (earlier.get(kind) ?? 0)) }))
    .filter(({ kb }) => kb > 0)
    .sort((a, b) => b.kb - a.kb);
  return (
    grown
      .slice(0, MOST_KINDS)
      .map(({ kind, kb }) => `${kind} +${kb} kB`)
      .join(', ') || 'nothing'
  );
}

// What each tracker puts on the wire for one frame of blobs `{ id, at, sizeMm }` on a table of 1000 × 750 mm.
import { toBuffer } from 'osc-min';
import { packBundle } from './osc.ts';

const unit = ({ at }) => [at[0] / 1000, at[1] / 750];
const size = ({ sizeMm }) => [sizeMm[0] / 1000, sizeMm[1] / 750];
const area = (blob) => size(blob)[0] * size(blob)[1];
const isFinger = ({ sizeMm }) => sizeMm[0] < 20;
const ids = (blobs) => blobs.map(({ id }) => id);
const text = (string) => new TextEncoder().encode(string);
const halves = (blobs) => [blobs.slice(0, 2), blobs.slice(2)];

const CUR = '/tuio/2Dcur';
const BLB = '/tuio/2Dblb';
const alive = (address, blobs) => [address, `s${'i'.repeat(blobs.length)}`, 'alive', ...ids(blobs)];
const fseq = (address, n) => [address, 'si', 'fseq', n];
const cursor = (blob) => [CUR, 'sifffff', 'set', blob.id, ...unit(blob), 0, 0, 0];
const sizedCursor = (blob) => [CUR, 'sifffffff', 'set', blob.id, ...unit(blob), 9, 9, Number.NaN, ...size(blob)];
const blobSet = (blob, angle, share) => [
  BLB,
  'sifffffffffff',
  'set',
  blob.id,
  ...unit(blob),
  angle,
  ...size(blob),
  share,
  0,
  0,
  0,
  0,
  0,
];

/** osc-js cannot write a time tag as an argument, which TUIO 2 needs. */
export function tuio2Bundle(messages) {
  const types = { i: 'integer', f: 'float', s: 'string', t: 'timetag', T: 'true' };
  const elements = messages.map(([name, letters, ...values]) => ({
    address: `/tuio2/${name}`,
    args: values.map((value, index) => ({ type: types[letters[index]], value })),
  }));
  return new Uint8Array(toBuffer({ timetag: [0, 1], elements }).buffer);
}

export const frm = (n, source = 'sim:0@0x7f000001') => ['frm', 'itis', n, [1, 0], 0, source];
export const alv = (blobs) => ['alv', 'i'.repeat(blobs.length), ...ids(blobs)];
export const ptr = (blob, type = 0) => ['ptr', 'iiiffffff', blob.id, type, 0, ...unit(blob), 0, 0, 0, 1];
export const bnd = (blob) => ['bnd', 'iffffff', blob.id, ...unit(blob), 0, ...size(blob), area(blob)];
const components = (blobs) => blobs.flatMap((blob) => (isFinger(blob) ? [ptr(blob), bnd(blob)] : [bnd(blob)]));

const tisch = (header, pointer) => (n, blobs) => [
  tuio2Bundle([
    header(n),
    ...blobs.flatMap((blob) => [
      ['bnd', 'iffffff', blob.id, ...unit(blob), 0, 12, 12, 0.8],
      pointer({ ...blob, at: [blob.at[0] + 9, blob.at[1] - (blob.id % 3) * 6] }),
      ['lia', 'iTii', 1, true, blob.id, 0],
    ]),
    alv(blobs),
  ]),
  packBundle([alive(CUR, blobs), ...blobs.map(cursor), fseq(CUR, n)]),
];

const xml = (messages) => {
  const argument = (type, value) => `<ARGUMENT TYPE="${type}" VALUE="${value}"/>`;
  const body = messages.map(
    ([address, types, ...args]) =>
      `<MESSAGE NAME="${address}">${args.map((value, i) => argument(types[i], value)).join('')}</MESSAGE>`,
  );
  return text(`<OSCPACKET ADDRESS="127.0.0.1" PORT="3000" TIME="1.5">${body.join('')}</OSCPACKET>[/TCP]`);
};

export function ccvBinary(blobs, withSize = true) {
  const fields = withSize ? 8 : 6;
  const view = new DataView(new ArrayBuffer(8 + 4 * fields * blobs.length));
  view.setUint32(0, 0x43435600);
  view.setInt32(4, blobs.length, true);
  for (const [index, blob] of blobs.entries()) {
    const start = 8 + 4 * fields * index;
    view.setInt32(start, blob.id, true);
    const floats = [...unit(blob), 0, 0, 0, ...size(blob)].slice(0, fields - 1);
    for (const [field, value] of floats.entries()) view.setFloat32(start + 4 + 4 * field, value, true);
  }
  return new Uint8Array(view.buffer);
}

/** A packet in SLIP, with END after it only. */
export const slipped = (bytes) => [
  ...[...bytes].flatMap((byte) => ({ 192: [219, 220], 219: [219, 221] })[byte] ?? byte),
  192,
];

export const DIALECTS = {
  'reacTIVision 1.6, split': (n, blobs) =>
    halves(blobs).map((half) =>
      packBundle([
        [BLB, 'ss', 'source', 'rtv@127.0.0.1'],
        alive(BLB, blobs),
        ...half.map((blob) => blobSet(blob, 0, area(blob))),
        fseq(BLB, n),
      ]),
    ),
  'reacTIVision 1.5, whose later parts have no alive': (n, blobs) =>
    halves(blobs).map((half, part) =>
      packBundle([...(part ? [] : [alive(CUR, blobs)]), ...half.map(sizedCursor), fseq(CUR, n)]),
    ),
  'CCV 1.2 with sizes, and blobs outside its mesh': (n, blobs) => {
    const outside = [
      [0, 0],
      [-1000, -750],
    ].map((at, index) => ({ id: 900 + index, at, sizeMm: [12, 12] }));
    return [packBundle([...[...blobs, ...outside].map(sizedCursor), alive(CUR, [...blobs, ...outside]), fseq(CUR, n)])];
  },
  'CCV 1.5 blobs in degrees and pixels': (n, blobs) => [
    packBundle([...blobs.map((blob) => blobSet(blob, -45, area(blob) * 640 * 480)), alive(BLB, blobs), fseq(BLB, n)]),
  ],
  'CCV 1.5 with two alive lists': (n, blobs) =>
    halves(blobs).map((half) => packBundle([...half.map(sizedCursor), alive(CUR, half), fseq(CUR, n)])),
  'CCV XML': (n, blobs) => [xml([...blobs.map(sizedCursor), alive(CUR, blobs), fseq(CUR, n)])],
  'CCV binary': (_, blobs) => [ccvBinary(blobs)],
  'TUIO 2.0': (n, blobs) => [tuio2Bundle([frm(n), ...components(blobs), alv(blobs)])],
  'TUIO 2.0, split': (n, blobs) =>
    halves(blobs).map((half, part) => tuio2Bundle([frm(n), ...components(half), ...(part ? [alv(blobs)] : [])])),
  'TUIO 1.1 and 2.0 together': (n, blobs) => [
    ...DIALECTS['TUIO 2.0'](n + 40, blobs),
    ...DIALECTS['reacTIVision 1.6, split'](n, blobs),
  ],
  "libTISCH 2 with its sample's types": tisch(
    (n) => ['frm', 'it', n, [0, 1e9]],
    (blob) => ['ptr', 'iiiffff', blob.id, isFinger(blob) ? 0 : 1, 0, ...unit(blob), 12, 1],
  ),
  'libTISCH head with finger and hand types': tisch(
    (n) => frm(n, 'TISCH'),
    (blob) => ptr(blob, isFinger(blob) ? 1 : 21),
  ),
  'libTISCH text': (n, blobs) => {
    const line = (word) => (blob, index) =>
      `${word} ${unit(blob)[0] * 1024} ${(1 - unit(blob)[1]) * 768} 90 ${index + 1} 0 0 0 1 0 0 1\n`;
    const lines = [
      ...blobs.filter(isFinger).map(line('finger')),
      ...blobs.filter((blob) => !isFinger(blob)).map(line('shadow')),
    ];
    return [`frame ${n}\n`, ...lines].map(text);
  },
};

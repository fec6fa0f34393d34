import { createPrivateKey, X509Certificate } from 'node:crypto';
import { generate } from 'selfsigned';
import { expect, test } from 'vitest';
import { listLabCertificates, readLabCertificate } from '../../../electron/host/guests/certificate.ts';
import { testFolder } from '../../support/test-folder.ts';

const HOST = 'table.test';
const issue = () =>
  generate(undefined, {
    keyType: 'ec',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: HOST }] }],
  });
const [lab, other] = [await issue(), await issue()];

const read = (cert, key) =>
  readLabCertificate(
    testFolder({ 'lab.crt': cert, 'lab.key': key }),
    { certFile: 'lab.crt', keyFile: 'lab.key' },
    HOST,
  );
const fromNotepad = (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`;
const locked = (type) =>
  createPrivateKey(lab.private).export({ format: 'pem', type, cipher: 'aes-128-cbc', passphrase: 'secret' });

test.each([
  ['with a byte order mark and CRLF', fromNotepad(lab.cert), fromNotepad(lab.private)],
  ['in binary, as Windows exports it', new X509Certificate(lab.cert).raw, lab.private],
])('a certificate %s is served as plain PEM', async (_, certFile, keyFile) => {
  const { cert, key } = await read(certFile, keyFile);
  expect(new X509Certificate(cert).raw).toEqual(new X509Certificate(lab.cert).raw);
  for (const pem of [cert, key]) expect(pem).toMatch(/^-----BEGIN /);
});

test("the certificate's chain is served with it", async () => {
  const chain = `${lab.cert}\n${other.cert}`;
  expect((await read(chain, lab.private)).cert).toBe(chain);
});

test.each([
  ['an empty certificate', '', lab.private, /lab\.crt is not a certificate/],
  ['a certificate in UTF-16', Buffer.from(`\uFEFF${lab.cert}`, 'utf16le'), lab.private, /lab\.crt .* UTF-8/],
  ['a swapped pair', lab.private, lab.cert, /lab\.crt is not a certificate/],
  ['an empty key', lab.cert, '', /lab\.key is not a private key/],
  ['a key with a password', lab.cert, locked('pkcs8'), /lab\.key has a password/],
  ['a key with a password in the older format', lab.cert, locked('sec1'), /lab\.key has a password/],
  ["another certificate's key", lab.cert, other.private, /lab\.key is not the key of the first certificate/],
  ['a chain in the wrong order', `${other.cert}\n${lab.cert}`, lab.private, /not the key of the first certificate/],
])('%s is refused with its cause', async (_, cert, key, message) => {
  await expect(read(cert, key)).rejects.toThrow(message);
});

test('pairs are listed in any case of letters, without lone and hidden files', async () => {
  const names = ['Lab.CER', 'LAB.KEY', 'lone.crt', '._Lab.CER', '._LAB.KEY'];
  const folder = testFolder(Object.fromEntries(names.map((name) => [`certificates/${name}`, ''])));
  expect(await listLabCertificates(folder)).toEqual([
    { certFile: 'certificates/Lab.CER', keyFile: 'certificates/LAB.KEY' },
  ]);
});

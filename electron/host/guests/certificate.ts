// The certificate of the guests' HTTPS listener: the lab's, or else one of our own making.
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join, parse, resolve } from 'node:path';
import { createSecureContext } from 'node:tls';
import type { LabCertificate } from '../../../shared/stored/guests.ts';
import { failureAt, logError } from '../log/errors.ts';
import { OWNER_ONLY, writeAtomically } from '../storage/disk.ts';

/** In the data folder. Maintenance offers the lab's certificates that lie there. */
const LAB_FOLDER = 'certificates';
const OWN_FILE = 'guest-certificate.pem';
const DAY_MS = 86_400_000;
/** Apple's systems refuse a server's certificate that is valid for more than 825 days. */
const VALID_DAYS = 800;
const RENEW_DAYS = 30;
/** The kinds of a certificate's alternative names, as X.509 numbers them. */
const [DNS_NAME, IP_ADDRESS] = [2, 7] as const;

export interface Certificate {
  cert: string;
  key: string;
  isSelfSigned: boolean;
  /** The name to ask for it by, if it does not cover the guests' address. */
  secureHost?: string;
}

const covers = (certificate: X509Certificate, host: string): boolean =>
  (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)) !== undefined;

const daysLeft = ({ validTo }: X509Certificate): number => (Date.parse(validTo) - Date.now()) / DAY_MS;

const readBytes = (path: string): Promise<Buffer> =>
  readFile(path).catch((error) => Promise.reject(failureAt(path, error)));

/** The decoder drops a byte order mark, which Node's TLS library would skip but Electron's does not. */
const textOf = (bytes: Buffer): string => new TextDecoder().decode(bytes);

/** Returns the file as PEM, and the first certificate in it. Windows exports a certificate as binary DER. */
async function readChain(path: string): Promise<{ cert: string; certificate: X509Certificate }> {
  const bytes = await readBytes(path);
  try {
    const cert = bytes.includes('-----BEGIN') ? textOf(bytes) : new X509Certificate(bytes).toString();
    createSecureContext({ cert });
    return { cert, certificate: new X509Certificate(cert) };
  } catch (cause) {
    throw new Error(`${path} is not a certificate in DER, or in PEM saved as UTF-8`, { cause });
  }
}

async function readKey(path: string): Promise<string> {
  const key = textOf(await readBytes(path));
  if (/^(-----BEGIN |Proc-Type: 4,)ENCRYPTED/m.test(key))
    throw new Error(`${path} has a password; remove it with "openssl pkey"`);
  try {
    createPrivateKey(key);
  } catch (cause) {
    throw new Error(`${path} is not a private key in PEM saved as UTF-8`, { cause });
  }
  return key;
}

/** Throws a message for staff if the files cannot serve. */
export async function readLabCertificate(dataDir: string, lab: LabCertificate, host: string): Promise<Certificate> {
  const [certPath, keyPath] = [resolve(dataDir, lab.certFile), resolve(dataDir, lab.keyFile)];
  const { cert, certificate } = await readChain(certPath);
  const key = await readKey(keyPath);
  if (!certificate.checkPrivateKey(createPrivateKey(key)))
    throw new Error(`${keyPath} is not the key of the first certificate in ${certPath}`);
  if (daysLeft(certificate) < 0) throw new Error(`${certPath} ran out on ${certificate.validTo}`);
  if (covers(certificate, host)) return { cert, key, isSelfSigned: false };
  const [, secureHost] = /(?:^|, )DNS:([\w.-]+)(?:,|$)/.exec(certificate.subjectAltName ?? '') ?? [];
  if (!secureHost) throw new Error(`${certPath} is not for ${host}; give guests a name that it covers`);
  return { cert, key, isSelfSigned: false, secureHost };
}

async function selfSign(host: string): Promise<string> {
  const { generate } = await import('selfsigned');
  const pair = await generate([{ name: 'commonName', value: 'TUMtris' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind ours.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + VALID_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [isIP(host) ? { type: IP_ADDRESS, ip: host } : { type: DNS_NAME, value: host }],
      },
    ],
  });
  return `${pair.cert.trim()}\n${pair.private.trim()}\n`;
}

/** The same one is used for as long as it serves, so that a phone which has accepted it is not warned again. */
export async function ownCertificate(dataDir: string, host: string): Promise<Certificate> {
  const path = join(dataDir, OWN_FILE);
  const stored = await readFile(path, 'utf8')
    .then((pem) => {
      createSecureContext({ cert: pem, key: pem });
      const certificate = new X509Certificate(pem);
      return covers(certificate, host) && daysLeft(certificate) > RENEW_DAYS ? pem : undefined;
    })
    .catch(() => undefined);
  const pem = stored ?? (await selfSign(host));
  if (!stored)
    await mkdir(dataDir, { recursive: true })
      .then(() => writeAtomically(path, pem, OWNER_ONLY))
      .catch((error) => logError(failureAt(path, error)));
  return { cert: pem, key: pem, isSelfSigned: true };
}

/** Each NAME.crt, NAME.cer or NAME.pem in the lab's folder that has a NAME.key beside it, in any case of letters. */
export async function listLabCertificates(dataDir: string): Promise<LabCertificate[]> {
  const names = await readdir(join(dataDir, LAB_FOLDER)).catch((): string[] => []);
  // Hidden files are skipped, as macOS leaves one beside each file that it copies to a USB stick.
  return names
    .filter((name) => /^[^.].*\.(crt|cer|pem)$/i.test(name))
    .flatMap((name) => {
      const keyName = names.find((other) => other.toLowerCase() === `${parse(name).name}.key`.toLowerCase());
      return keyName ? { certFile: `${LAB_FOLDER}/${name}`, keyFile: `${LAB_FOLDER}/${keyName}` } : [];
    });
}

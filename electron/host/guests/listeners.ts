// The guests' two ports, HTTP and HTTPS. They serve the guests' page, and no other file.
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CODE_PATH } from '../../../shared/protocol/guest-address.ts';
import { setPageHeaders } from '../server/headers.ts';
import type { Certificate } from './certificate.ts';
import { createQuota, MAX_CONNECTIONS } from './limits.ts';

/** Relative to the bundle in dist/node. */
const GUEST_DIR = fileURLToPath(new URL(/* @vite-ignore */ '../guest', import.meta.url));
/** A connection that takes longer over its handshake or over a request is closed. */
const REQUEST_MS = 20_000;

export type Ports = readonly [plain: number, secure: number];

export interface Listeners {
  ports: Ports;
  close(): void;
}

function servePage(): RequestListener {
  const serveFile = sirv(GUEST_DIR, {
    // `dev` looks each file up when it is asked for, so a rebuild or an upgrade under a running host is harmless.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    // An asset's name holds a hash of its content.
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const isPage = path === '/' || CODE_PATH.test(path);
    setPageHeaders(response, path);
    if (!isPage && !/^\/assets\/[\w-][\w.-]*$/.test(path)) return void response.writeHead(404).end();
    if (isPage) request.url = '/index.html';
    // The page asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    response.removeHeader('Cache-Control');
    // sirv leaves a file open if its download is broken off.
    response.on('pipe', (file) => response.on('close', () => file.destroy()));
    serveFile(request, response);
  };
}

/** `attach` adds the guests' sockets to each server, before it listens. */
export async function openListeners(
  host: string,
  ports: Ports,
  { cert, key }: Certificate,
  attach: (server: Server) => void,
): Promise<Listeners> {
  const timeouts = { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS };
  const servers = [
    createServer(timeouts, servePage()),
    createSecureServer({ ...timeouts, handshakeTimeout: REQUEST_MS, cert, key }, servePage()),
  ];
  const connections = new Set<Socket>();
  function close(): void {
    for (const server of servers) server.close();
    for (const connection of connections) connection.destroy();
  }

  try {
    for (const [index, server] of servers.entries()) {
      const admit = createQuota(MAX_CONNECTIONS);
      server.on('connection', (connection: Socket) => {
        const release = admit(connection.remoteAddress);
        if (!release) return void connection.destroy();
        connections.add(connection);
        connection.on('close', release).on('close', () => connections.delete(connection));
      });
      attach(server);
      await once(server.listen(ports[index], host), 'listening');
    }
  } catch (error) {
    close();
    throw error;
  }
  const [plain = 0, secure = 0] = servers.map((server) => (server.address() as AddressInfo).port);
  return { ports: [plain, secure], close };
}

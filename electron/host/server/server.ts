import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { CAMERA_SOCKET_PATH } from '../../../shared/protocol/camera.ts';
import type { Grant } from '../../../shared/protocol/roles.ts';
import { LOOPBACK } from '../../../shared/stored/settings.ts';
import { setPageHeaders } from './headers.ts';
import { createKeyRing, newKey } from './keys.ts';

/** Several times the largest message, which is a visit with all of its drawings. */
const MAX_MESSAGE_BYTES = 1024 ** 2;

export interface PageServer {
  /** The page's full address, with this launch's secret. */
  address: string;
  /** What commands connect with. */
  staffKey: string;
  close(): void;
}

/** Gives the secret. Whoever has taken the earlier port has been sent its secret by the page, so both are replaced. */
async function listen(server: Server, earlier?: URL): Promise<string> {
  try {
    await once(server.listen(Number(earlier?.port ?? 0), LOOPBACK), 'listening');
    return earlier?.searchParams.get('key') ?? newKey();
  } catch (error) {
    if (!earlier) throw error;
    return listen(server);
  }
}

/** Serves the page's files, and a socket to whoever has a key, on a loopback port. */
export async function servePage(
  pageDir: string,
  onSocket: (socket: WebSocket, grant: Grant) => void,
  /** Sockets wait for this, while the page's files are served at once. */
  ready: Promise<void>,
  earlierAddress?: string,
): Promise<PageServer> {
  const server = createServer();
  const key = await listen(server, earlierAddress ? new URL(earlierAddress) : undefined);
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  // `dev` looks each file up when it is asked for, so a rebuild or an upgrade under a running host is harmless.
  const serveFile = sirv(pageDir, { dev: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  /** The request's address, unless it comes from another site or through a name that was pointed at loopback. */
  function ownUrl({ headers, url = '' }: IncomingMessage): URL | undefined {
    const isOwn = headers.host === host && (headers.origin ?? origin) === origin;
    return isOwn && URL.canParse(url, origin) ? new URL(url, origin) : undefined;
  }

  const staffKey = newKey();
  const grantFor = createKeyRing({ table: key, staff: staffKey });
  const grantOf = (url: URL): Grant | undefined => grantFor(url.searchParams.get('key') ?? '');

  function socketGrantOf(url: URL): Grant | undefined {
    const grant = grantOf(url);
    if (url.pathname === CAMERA_SOCKET_PATH && grant?.role === 'table') return { role: 'camera' };
    return url.pathname === '/socket' ? grant : undefined;
  }

  server.on('request', (request, response) => {
    const url = ownUrl(request);
    setPageHeaders(response, url?.pathname);
    // The files are no secret, but a page opened without the key could only sit there unconnected.
    if (!url || (url.pathname === '/' && !grantOf(url))) {
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Open the full address that tumtris printed.\n');
      return;
    }
    // The page asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    serveFile(request, response);
  });

  server.on('upgrade', async (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const url = ownUrl(request);
    await ready;
    const grant = url && socketGrantOf(url);
    if (grant) sockets.handleUpgrade(request, stream, head, (socket) => onSocket(socket, grant));
    else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
  });

  return {
    address: `${origin}/?key=${key}`,
    staffKey,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

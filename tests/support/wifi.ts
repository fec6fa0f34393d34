// One phone's network, as a SOCKS proxy on loopback. It counts bytes, delays them, and can be cut.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { createRandom, uniform } from '../../shared/random.ts';

const TABLE_NAME = 'table.test';

export interface WifiOptions {
  /** Each way. */
  delayMs?: number;
  /** Each packet is late by up to this much more, but never overtakes another. */
  jitterMs?: number;
}

export async function openWifi({ delayMs = 0, jitterMs = 0 }: WifiOptions = {}) {
  const random = createRandom(1);
  const sockets = new Set<Socket>();
  const wifi = { bytesToPhone: 0, delayMs, jitterMs, isCut: false };

  function keep(socket: Socket) {
    sockets.add(socket.setNoDelay());
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  }

  function relay(from: Socket, to: Socket) {
    let queue = Promise.resolve();
    function later(action: () => void) {
      const lateMs = wifi.delayMs + wifi.jitterMs * uniform(random);
      const due = lateMs > 0 && new Promise((resolve) => setTimeout(resolve, lateMs));
      queue = queue.then(() => due).then(action);
    }
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
  }

  async function serve(phone: Socket) {
    await once(phone, 'data');
    phone.write(Buffer.of(5, 0));
    // A request for a name holds its length in the fifth byte, then the name, and then the port.
    const [request] = await once(phone, 'data');
    if (wifi.isCut || request.toString('latin1', 5, 5 + request[4]) !== TABLE_NAME) return phone.destroy();
    const host = keep(connect(request.readUInt16BE(5 + request[4]), '127.0.0.1'));
    host.on('data', (bytes) => (wifi.bytesToPhone += bytes.length));
    phone.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    relay(phone, host);
    relay(host, phone);
  }

  const server = createServer((phone) => serve(keep(phone)).catch(() => phone.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** Breaks every connection, and refuses new ones until `mend`. */
  function cut() {
    wifi.isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return Object.assign(wifi, {
    proxy: { server: `socks5://127.0.0.1:${server.address().port}` },
    cut,
    mend: () => Object.assign(wifi, { isCut: false }),
    close() {
      cut();
      server.close();
    },
  });
}

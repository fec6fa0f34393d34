import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { openGuest } from '../../support/guest.ts';

test('after a farewell a guest sends nothing more, as the host is closing the connection', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  onTestFinished(() => server.close());
  await once(http, 'listening');
  const guest = openGuest({
    origin: `http://127.0.0.1:${http.address().port}`,
    code: 'ANY',
    transports: ['websocket'],
  });
  const [socket] = await once(server.of('/'), 'connection');
  const heard = [];
  socket.conn.on('data', (packet) => heard.push(packet));

  socket.emit('farewell', 'dropped');
  await guest.until(({ status }) => status?.is === 'ended');
  guest.send({ type: 'again' });
  // The guest closes its end once it has this, and so after all that it may have sent.
  socket.disconnect();
  await once(socket.conn, 'close');
  expect([heard, guest.status]).toEqual([[], { is: 'ended', why: 'dropped' }]);
});

// A tracker program: `mock-tracker.mjs PORT FILE [stubborn]`. It adds its process id to the file, and shows an empty
// table at 50 Hz. After SIGUSR2 it hangs, and a stubborn one then ignores SIGTERM.
import { createSocket } from 'node:dgram';
import { appendFileSync } from 'node:fs';
import { toBuffer } from 'osc-min';

const [port, file, stubborn] = process.argv.slice(2);
const socket = createSocket('udp4').bind(0, '127.0.0.1');
let frame = 0;

const sending = setInterval(() => {
  const elements = [['alive'], ['fseq', { type: 'integer', value: ++frame }]].map((args) => ({
    address: '/tuio/2Dcur',
    args,
  }));
  socket.send(toBuffer({ timetag: [0, 1], elements }), Number(port), '127.0.0.1');
}, 20);

process.on('SIGUSR2', () => {
  clearInterval(sending);
  if (stubborn) process.on('SIGTERM', () => {});
});
appendFileSync(file, `${process.pid}\n`);

import type { Notice } from '../../../shared/doctor/notices.ts';
import { type Input, LOOPBACK, parseInput, type Settings } from '../../../shared/stored/settings.ts';
import { logError } from '../log/errors.ts';
import { connectTcp, connectWebSocket } from './connect.ts';
import type { Attempt, Fault, Sink, UdpAddress } from './input.ts';
import { listenTcp, listenUdp } from './listen.ts';

const RETRY_MS = 1000;
/** A connection may be accepted only to be dropped, so a fault stands until the input has worked for this long. */
const PROVEN_MS = 500;

const TRANSPORTS: Record<Input['transport'], (input: Input, attempt: Attempt) => void> = {
  udp: listenUdp,
  'tcp-listen': listenTcp,
  tcp: connectTcp,
  ws: connectWebSocket,
};

/** The inputs given on the command line. Any of them replaces the stored list. */
export interface InputOptions {
  tuioPort?: number[];
  input?: string[];
}

export const namesInputs = ({ tuioPort = [], input = [] }: InputOptions): boolean => tuioPort.length + input.length > 0;

export function chooseInputs({ tuioPort = [], input = [] }: InputOptions, settings: Settings): Input[] {
  const given = [...tuioPort.map((port) => `udp://${LOOPBACK}:${port}`), ...input];
  const inputs = (given.length > 0 ? given : settings.inputs).map(parseInput);
  // Drop duplicates: an input that is named twice would find its own port taken, or deliver every frame twice.
  return inputs.filter(({ address, port }, i) => port === 0 || inputs.findIndex((a) => a.address === address) === i);
}

interface OpenInput {
  fault: Fault | undefined;
  localUdp?: UdpAddress;
  close(): void;
}

/** Opens an input, and again whenever it fails. Resolves after a listener's first attempt, and at once for a client. */
function keepOpen(input: Input, sink: Sink): Promise<OpenInput> {
  let current: AbortController;
  let timer: NodeJS.Timeout | undefined;
  const open: OpenInput = {
    fault: undefined,
    close() {
      clearTimeout(timer);
      current.abort();
    },
  };

  return new Promise((resolve) => {
    function attempt(): void {
      current = new AbortController();
      const { signal } = current;
      TRANSPORTS[input.transport](input, {
        sink,
        signal,
        working(news, localUdp) {
          open.localUdp = localUdp;
          const announce = (): void => {
            open.fault = undefined;
            console.error(news);
            resolve(open);
          };
          if (open.fault) timer = setTimeout(announce, PROVEN_MS);
          else announce();
        },
        failed(fault) {
          if (signal.aborted) return;
          open.close();
          timer = setTimeout(attempt, RETRY_MS);
          if (open.fault?.notice.kind !== fault.notice.kind) logError(fault.error);
          open.fault = fault;
          resolve(open);
        },
      });
    }
    attempt();
    if (input.transport === 'tcp' || input.transport === 'ws') resolve(open);
  });
}

export interface Inputs {
  /** Returns a notice for each input that does not work now. */
  notices(): Notice[];
  /** The first working UDP input that hears this computer. */
  localUdp(): UdpAddress | undefined;
  close(): void;
}

export async function openInputs(inputs: readonly Input[], sink: Sink): Promise<Inputs> {
  const all: OpenInput[] = [];
  // The inputs open one by one, so that free ports are announced in the order in which they were asked for.
  for (const input of inputs) all.push(await keepOpen(input, sink));
  return {
    notices: () => all.flatMap(({ fault }) => fault?.notice ?? []),
    localUdp: () => all.find(({ fault, localUdp }) => localUdp && !fault)?.localUdp,
    close() {
      for (const open of all) open.close();
    },
  };
}

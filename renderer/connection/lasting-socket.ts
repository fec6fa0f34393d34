const RECONNECT_MS = 250;

export interface LastingSocket {
  /** The connection of the moment, which may be down. */
  current: WebSocket;
}

/** Keeps a socket open for good, by opening another whenever it closes. */
export function keepConnected(url: string, listen: (socket: WebSocket) => void = () => {}): LastingSocket {
  function open(): WebSocket {
    const socket = new WebSocket(url);
    socket.addEventListener('close', () =>
      setTimeout(() => {
        lasting.current = open();
      }, RECONNECT_MS),
    );
    listen(socket);
    return socket;
  }
  const lasting = { current: open() };
  return lasting;
}

/** Resolves on Ctrl-C, a closed terminal or a polite kill. Repeats are absorbed, as npm passes each one on again. */
export const interrupted = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });

/**
 * Takes the place of the package `when-exit` in the bundle. `atomically` uses that to delete its temporary files, but
 * the package also listens for signals: it would cut short the save that is under way, and then kill the process.
 */
export default function whenExit(callback: () => void): void {
  process.once('exit', callback);
}

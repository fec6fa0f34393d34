import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

const DEFAULT_DATA_DIR = envPaths('tumtris', { suffix: '' }).data;
const TUIO_PORT = 3333;
const MAX_PORT = 65_535;

/** A parser for a port number of at least `lowest`. */
export const portFrom =
  (lowest: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= MAX_PORT) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${MAX_PORT}.`);
  };

export const listenPortOption = (): Option =>
  new Option('--tuio-port <port>', 'UDP port to hear the tracker on; 0 picks a free one')
    .argParser(portFrom(0))
    .default(TUIO_PORT);

export const dataDirOption = (): Option =>
  new Option('--data-dir <folder>', 'folder of settings.json and profile.json').default(DEFAULT_DATA_DIR);

export const lightsOption = (): Option =>
  new Option('--lights <kind>', "the table's infrared lighting, if it differs from the profile's").choices([
    'steady',
    'alternating',
  ]);

/** The options of the host, which both shells take. */
export const withHostOptions = (command: Command): Command =>
  command
    .option('--kiosk', 'fill the screen, and do not let players quit')
    .addOption(dataDirOption())
    .addOption(listenPortOption())
    .addOption(lightsOption());

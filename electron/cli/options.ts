import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { MAX_PORT, parseInput } from '../../shared/settings.ts';
import { describe } from '../host/errors.ts';

const DEFAULT_DATA_DIR = envPaths('tumtris', { suffix: '' }).data;

/** A parser for a port number of at least `lowest`. */
export const portFrom =
  (lowest: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= MAX_PORT) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${MAX_PORT}.`);
  };

function checkedInput(text: string): string {
  try {
    return parseInput(text).address;
  } catch (error) {
    throw new InvalidArgumentError(describe(error));
  }
}

const repeatable =
  <T>(parse: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, parse(text)];

export const withInputOptions = (command: Command): Command =>
  command
    .option(
      '--tuio-port <port>',
      'UDP port to hear a tracker on, in place of the inputs in settings.json; repeatable; 0 picks a free one',
      repeatable(portFrom(0)),
    )
    .option(
      '--input <address>',
      "likewise, any input: udp:// or tcp-listen:// with our HOST:PORT, tcp:// or ws:// with the tracker's",
      repeatable(checkedInput),
    );

export const dataDirOption = (): Option =>
  new Option('--data-dir <folder>', 'folder of settings.json and profile.json').default(DEFAULT_DATA_DIR);

export const lightsOption = (): Option =>
  new Option('--lights <kind>', "the table's infrared lighting, if it differs from the profile's").choices([
    'steady',
    'alternating',
  ]);

/** The options of the host, which both shells take. */
export const withHostOptions = (command: Command): Command =>
  withInputOptions(
    command.option('--kiosk', 'fill the screen, and do not let players quit').addOption(dataDirOption()),
  ).addOption(lightsOption());

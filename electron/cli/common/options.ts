import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { SKILLS, type Skill } from '../../../shared/game-kit/game.ts';
import { MODES } from '../../../shared/games/list.ts';
import { parseGuestAddress } from '../../../shared/stored/guests.ts';
import { MAX_PORT, parseInput, parseOutput } from '../../../shared/stored/settings.ts';
import type { HostOptions } from '../../host/host.ts';
import { describe } from '../../host/log/errors.ts';

export type StartOptions = HostOptions & { window: boolean };

/** The function with which a shell (Electron or a browser) starts the table. */
export type Start = (options: StartOptions) => Promise<void>;

const DEFAULT_DATA_DIR = envPaths('tumtris', { suffix: '' }).data;

export const wholeNumber =
  (lowest: number, highest = 2 ** 32 - 1) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };

/** A parser for a port number of at least `lowest`. */
export const portFrom = (lowest: number): ((text: string) => number) => wholeNumber(lowest, MAX_PORT);

function skillsFrom(text: string): Skill[] {
  return text.split(',').map((name) => {
    const skill = SKILLS.find((known) => known === name.trim());
    if (!skill) throw new InvalidArgumentError(`The bots are ${SKILLS.join(', ')}.`);
    return skill;
  });
}

const addressFrom =
  (parse: (text: string) => { address: string }) =>
  (text: string): string => {
    try {
      return parse(text).address;
    } catch (error) {
      throw new InvalidArgumentError(describe(error));
    }
  };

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
      "likewise, any input: udp:// or tcp-listen:// with our HOST:PORT, tcp:// or ws:// with the tracker's; write it as --input=ADDRESS",
      repeatable(addressFrom(parseInput)),
    );

export const withBotOptions = (command: Command): Command =>
  command
    .addArgument(new Argument('<mode>', 'what to play').choices(MODES))
    .addOption(
      new Option('--bots <names>', `${SKILLS.join(', ')}: one for each seat, with commas, or one for all`)
        .argParser(skillsFrom)
        .default(['regular'], 'regular'),
    )
    .option('--set <name=value>', "one of the game's options; repeatable", repeatable(String));

export const dataDirOption = (): Option =>
  new Option('--data-dir <folder>', 'folder of the settings, the profile, the scores and the study log').default(
    DEFAULT_DATA_DIR,
  );

export const lightsOption = (): Option =>
  new Option('--lights <kind>', "the table's infrared lighting, if it differs from the profile's").choices([
    'steady',
    'alternating',
  ]);

/** The options of the host, which both shells take. */
export const withHostOptions = (command: Command): Command =>
  withInputOptions(command.option('--kiosk', 'fill the screen, and do not let players quit').addOption(dataDirOption()))
    .option(
      '--tuio-out <address>',
      'send the table state to another program as TUIO 1.1; write it as --tuio-out=udp://HOST:PORT',
      addressFrom(parseOutput),
    )
    .option(
      '--guests <address>',
      "let phones and headsets join at this computer's HOST or HOST:PORT; write it as --guests=ADDRESS",
      addressFrom(parseGuestAddress),
    )
    .addOption(lightsOption())
    .option('--seed <number>', "the first game's seed; each further game takes one more", wholeNumber(0))
    .option('--study', 'keep the study log, whatever settings.json says');

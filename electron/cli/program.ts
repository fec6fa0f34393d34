// Every command of `tumtris`, for both the npm package and the installed app.
import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { hasCode, logError } from '../host/log/errors.ts';
import {
  dataDirOption,
  lightsOption,
  portFrom,
  type Start,
  wholeNumber,
  withBotOptions,
  withHostOptions,
  withInputOptions,
} from './common/options.ts';
import { tableOption } from './common/table-size.ts';
import { addKitCommand } from './kit/commands.ts';
import { addProfileCommands } from './profile/commands.ts';
import { addRoomCommands } from './room/commands.ts';
import { addStudyCommands } from './study/commands.ts';
import { addAutostartCommand } from './table/autostart-command.ts';

const profileOption = (): Option => new Option('--profile <file>', "a profile's file, or the name of a stored one");
const recordedTableOption = (): Option =>
  tableOption("the size in mm of the table that the file shows (default: the profile's, or a capture's own)");
const RECORDING = 'a capture, gzipped or plain, or a Y4M film; - reads standard input';

function addStartCommands(program: Command, start: Start): void {
  withHostOptions(program.command('start'))
    .description('open the game and print its address (the default)')
    .option('--no-window', 'only serve the game, to be opened at that address')
    .action((options) => start(options));

  withHostOptions(program.command('calibrate'))
    .description('open the calibration wizard, on the running table if there is one')
    .option('--no-window', 'only serve it, to be opened at the printed address')
    .action(async (options) => (await import('./table/calibrate.ts')).calibrate(options, start));
}

function addDoctorCommand(program: Command): void {
  withInputOptions(program.command('doctor'))
    .description('watch the camera or the tracker, or read a capture or a film, and report what is wrong')
    .argument('[file]', RECORDING)
    .addOption(recordedTableOption())
    .option('--seconds <count>', 'how long to listen', wholeNumber(1), 10)
    .addOption(profileOption())
    .addOption(lightsOption())
    .addOption(dataDirOption())
    .action(async (capture, options, command) => {
      // A capture or a film may come from any table, so this table's profile is applied to it only if `--data-dir` is given.
      const isForeign = capture !== undefined && command.getOptionValueSource('dataDir') === 'default';
      await (await import('./tracker/doctor.ts')).doctor(
        capture,
        isForeign ? { ...options, dataDir: undefined } : options,
      );
    });
}

function addPinCommands(program: Command): void {
  const pin = program.command('pin').description("set or remove the PIN of a kiosk's maintenance menu");

  pin
    .command('set')
    .description('read a new PIN from standard input')
    .addOption(dataDirOption())
    .action(async (options) => (await import('./table/pin.ts')).set(options));

  pin
    .command('reset')
    .description('forget the PIN, so that the table asks for a new one')
    .addOption(dataDirOption())
    .action(async (options) => (await import('./table/pin.ts')).reset(options));
}

function addSketchCommand(program: Command): void {
  program
    .command('sketch')
    .description('turn photos of a drawing into a landscape for Sticks and Stones')
    .argument('<photos...>', 'JPEG or PNG files that together show the drawing')
    .requiredOption('--out <file>', 'the landscape file to write; it must not exist yet')
    .option('--name <text>', "what the lobby calls it (default: the file's name)")
    .addOption(dataDirOption())
    .action(async (photos, options) => (await import('./sketch/sketch.ts')).sketchFiles(photos, options));
}

function addCaptureCommands(program: Command): void {
  program
    .command('track')
    .description('run the tracking on a capture or a film, and print the table state as JSON Lines')
    .argument('<file>', RECORDING)
    .addOption(recordedTableOption())
    .addOption(lightsOption())
    .addOption(profileOption())
    .option('--data-dir <folder>', 'track with the profile.json in this folder, not the default profile')
    .action(async (capture, options) => (await import('./tracker/track.ts')).track(capture, options));

  withInputOptions(program.command('record'))
    .description('save what the camera or the tracker finds as a capture, until Ctrl-C')
    .argument('<file>', 'a new file, such as table.jsonl.gz; gzipped unless it ends in .jsonl')
    .addOption(dataDirOption())
    .action(async (file, options) => (await import('./tracker/record.ts')).record(file, options));

  program
    .command('replay')
    .description('send a capture to this computer over UDP, in real time')
    .argument('<capture>', 'a recording, gzipped or plain')
    .option('--tuio-port <port>', 'send everything to this port, not to the recorded ones', portFrom(1))
    .action(async (capture, options) => (await import('./tracker/replay.ts')).replay(capture, options));
}

function addBotCommands(program: Command): void {
  withBotOptions(program.command('selfplay'))
    .description('let bots play without a window, and print one JSON line a game')
    .option('--games <count>', 'how many games', wholeNumber(1), 1)
    .option('--seed <number>', "the first game's seed; each further game takes the next", wholeNumber(0), 1)
    .addOption(tableOption("the table's size in mm (default: 1000x750)"))
    .action(async (mode, options) => (await import('./games/selfplay.ts')).playGames(mode, options));

  withBotOptions(program.command('simulate'))
    .description('let bots play the running table with tokens, sent as TUIO over UDP')
    .option('--seconds <count>', 'stop after this much game time', wholeNumber(1), 60)
    .option('--room', 'play Arena in a tracked room: send head and wand poses')
    .option('--clears <count>', 'stop sooner, after this many clears', wholeNumber(1))
    .option('--seed <number>', "the game's seed (default: a random one)", wholeNumber(0))
    .addOption(dataDirOption())
    .action(async (mode, options) => (await import('./games/simulate.ts')).simulate(mode, options));
}

/** `start` is how this shell opens a table. Each command loads its code when it runs, which keeps start-up quick. */
export function createProgram(start: Start): Command {
  const program = new Command('tumtris')
    .description(description)
    .version(version)
    .configureOutput({ outputError: (text) => logError(text.replace(/^error: /, '').trim()) });
  addStartCommands(program, start);
  addDoctorCommand(program);
  addPinCommands(program);
  addAutostartCommand(program);
  addProfileCommands(program);
  addKitCommand(program);
  addSketchCommand(program);
  addRoomCommands(program);
  addCaptureCommands(program);
  addBotCommands(program);
  addStudyCommands(program);
  return program;
}

/** Resolves when the command has ended. A failure is told in one line, and sets the exit code. */
export async function runProgram(program: Command, args: string[]): Promise<void> {
  // A reader that closes the pipe early, such as `head`, is not a failure.
  process.stdout.on('error', (error) => {
    if (hasCode(error, 'EPIPE')) process.exit(0);
    logError(error);
    process.exit(1);
  });

  // commander's own default command would take a mistyped command for an argument of `start`.
  const namesNoCommand = args[0] === undefined || /^-(?!h$|V$|-help$|-version$)/.test(args[0]);
  await program.parseAsync(namesNoCommand ? ['start', ...args] : args, { from: 'user' }).catch((error) => {
    logError(error);
    process.exitCode = 1;
  });
}

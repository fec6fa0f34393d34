import type { Command } from 'commander';
import { SEATS } from '../../../shared/game-kit/pose.ts';
import { dataDirOption, wholeNumber, withInputOptions } from '../common/options.ts';

export function addRoomCommands(program: Command): void {
  const room = program.command('room').description('set up Arena in a tracked room');

  withInputOptions(room.command('calibrate'))
    .description("learn the tracker's axes and scale, and the play area, from five stances")
    .addOption(dataDirOption())
    .action(async (options) => (await import('./calibrate.ts')).calibrateRoom(options));

  room
    .command('view')
    .description("open one player's view of the running table, and print its address")
    .argument('<seat>', `from 1 to ${SEATS.length}`, wholeNumber(1, SEATS.length))
    .option('--display <number>', 'fill this display, counted from the left', wholeNumber(1))
    .option('--no-window', 'only print the address')
    .addOption(dataDirOption())
    .action(async (seat, options) => (await import('./view.ts')).openView(seat, options));
}

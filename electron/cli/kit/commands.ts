import { type Command, InvalidArgumentError } from 'commander';
import { tableOption } from '../common/table-size.ts';

function millimetres(text: string): number {
  // A comma is a decimal point: no measure here reaches a thousand.
  const number = /^(\d*[.,]?\d+)\s*(?:mm)?$/.exec(text.trim())?.[1];
  if (number === undefined) throw new InvalidArgumentError('It must be a length in millimetres, such as 30 or 0.15.');
  return Number(number.replace(',', '.'));
}

export function addKitCommand(program: Command): void {
  program
    .command('kit')
    .description('write the plans for a set of tokens, paper markers, a sign for visitors and tracker settings')
    .option('--out <folder>', 'where to write them; no file in it is overwritten', 'tumtris-kit')
    .addOption(tableOption('choose the pitch and the cube for a table of this size in mm').conflicts('pitch'))
    .option('--pitch <mm>', "from one cube's centre to the next", millimetres, 50)
    .option('--cube <mm>', "a cube's side (default: 30, or what suits --table)", millimetres)
    .option('--sheet <mm>', "the acrylic's thickness", millimetres, 6)
    .option('--kerf <mm>', "the width of the laser's cut", millimetres, 0.2)
    .action(async (options) => (await import('./kit.ts')).writeKit(options));
}

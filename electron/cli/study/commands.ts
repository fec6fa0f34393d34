import type { Command } from 'commander';
import { MAX_CODE } from '../../../shared/playtest/code.ts';
import { MAX_GROUPS } from '../../../shared/playtest/limits.ts';
import { dataDirOption, wholeNumber } from '../common/options.ts';

/**
 * Reading a large log makes much garbage and keeps little. Left to itself, V8 lets that double the memory in use. These
 * flags have it collect sooner, which takes a tenth more time.
 */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

export function addStudyCommands(program: Command): void {
  const study = program.command('study').description('plan a play test, and read the study log');
  study.hook('preAction', keepHeapSmall);

  study
    .command('new')
    .description('copy a protocol into the data folder, to edit it')
    .argument('<name>', "the new protocol's name")
    .option('--from <protocol>', 'the protocol to copy', 'tokens-or-touch')
    .addOption(dataDirOption())
    .action(async (name, options) => (await import('../playtest/plan.ts')).newProtocol(name, options));

  study
    .command('plan')
    .description("print the order of a protocol's conditions for each group as CSV")
    .argument('<protocol>', "a protocol's name, or its file")
    .requiredOption('--groups <count>', 'how many groups', wholeNumber(1, MAX_GROUPS))
    .addOption(dataDirOption())
    .action(async (protocol, options) => (await import('../playtest/plan.ts')).plan(protocol, options));

  study
    .command('export')
    .description('print the logged games as CSV')
    .addOption(dataDirOption())
    .action(async (options) => (await import('./export.ts')).exportStudy(options));

  study
    .command('tables')
    .description('write the games, seats, actions, answers and events as CSV files, with a codebook')
    .argument('<folder>', 'where to write them; tables that are there already are replaced')
    .addOption(dataDirOption())
    .action(async (folder, options) => (await import('./tables.ts')).writeTables(folder, options));

  study
    .command('report')
    .description('write one HTML page with each measure by condition, paired differences and the answers')
    .argument('[file]', 'where to write it (default: standard output, or on a terminal study-report.html)')
    .addOption(dataDirOption())
    .action(async (file, options) => (await import('./report.tsx')).writeReport(file, options));

  study
    .command('forget')
    .description("remove a participant's data for good, and keep their partners'")
    .argument('<code>', "the participant's code", wholeNumber(0, MAX_CODE))
    .addOption(dataDirOption())
    .action(async (code, options) => (await import('./forget.ts')).forget(code, options));

  study
    .command('spans')
    .description('print the spans of continuous play as CSV')
    .addOption(dataDirOption())
    .action(async (options) => (await import('./spans.ts')).exportSpans(options));

  study
    .command('chart')
    .description("print a participant's median and longest span for each visit, as SVG")
    .argument('<code>', "the participant's code", wholeNumber(0, MAX_CODE))
    .addOption(dataDirOption())
    .action(async (code, options) => (await import('./spans.ts')).printChart(code, options));

  study
    .command('replay')
    .description('play a logged game again from its seed and inputs, and print its result')
    .argument('<id>', 'from the first column of the export')
    .option('--show', 'show it on the running table, in real time')
    .addOption(dataDirOption())
    .action(async (id, options) => (await import('./replay.ts')).replayStudy(id, options));
}

import type { Command } from 'commander';
import { dataDirOption } from '../common/options.ts';

const REPLACE_HELP = 'take the name even if a different profile has it, which is then lost';

export function addProfileCommands(program: Command): void {
  const profile = program
    .command('profile')
    .description("name, switch, delete, export and import the table's calibration");
  const command = (usage: string, description: string): Command =>
    profile.command(usage).description(description).addOption(dataDirOption());
  const work = () => import('./profile.ts');

  command('list', 'print the names of the stored profiles').action(async (options) =>
    (await work()).listProfiles(options),
  );
  command('save <name>', 'keep the profile in use under a name')
    .option('--replace', REPLACE_HELP)
    .action(async (name, options) => (await work()).saveProfile(name, options));
  command('use <name>', 'put a stored profile in use').action(async (name, options) =>
    (await work()).useProfile(name, options),
  );
  command('delete <name>', 'delete a stored profile').action(async (name, options) =>
    (await work()).deleteProfile(name, options),
  );
  command('restore', 'swap the profile in use with the one it replaced').action(async (options) =>
    (await work()).restoreProfile(options),
  );
  command('export [name]', 'print a stored profile, or the one in use, as JSON').action(async (name, options) =>
    (await work()).exportProfile(name, options),
  );
  command('import <file>', 'put the profile in a file in use')
    .option('--name <name>', 'only store it, under this name')
    .option('--replace', REPLACE_HELP)
    .action(async (file, options) => (await work()).importProfile(file, options));
}

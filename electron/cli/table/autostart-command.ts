import { Argument, type Command } from 'commander';
import { withHostOptions } from '../common/options.ts';

export function addAutostartCommand(program: Command): void {
  withHostOptions(program.command('autostart'))
    .description('start the kiosk with these options whenever this user logs in, and keep it running')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(async (state, options) => (await import('./autostart.ts')).autostart(state, options));
}

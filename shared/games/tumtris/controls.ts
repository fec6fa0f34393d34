// Which hands count in a game: the option says, as far as the table and the boards' size allow.
import { tokensMatch } from './frames.ts';
import type { Tumtris } from './state.ts';

type Setup = Tumtris['setup'];

/** Tokens that are too large for the boards still steer, but no bot, lesson or text uses them. */
export const usesTokens = (setup: Setup): boolean => setup.options.control !== 'touch' && tokensMatch(setup);

export const usesFingers = (setup: Setup): boolean => setup.options.control !== 'tokens' || !tokensMatch(setup);

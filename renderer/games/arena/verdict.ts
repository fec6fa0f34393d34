import { peopleIn } from '../../../shared/game-kit/index.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { type GuestWorld, worldOf } from '../../../shared/games/arena/world-state.ts';
import { playerName, type Verdict } from '../../game-kit/index.ts';
import { say } from './text.ts';

/** One seat gets figures of its own, and a group gets each player's tags. */
function figuresOf({ avatars }: GuestWorld, seat: number | undefined): Verdict['figures'] {
  const own = avatars[seat ?? -1];
  if (!own) return avatars.map(({ kills }, other) => [say().tagsOf(playerName(other)), kills]);
  return [
    [say().tags, own.kills],
    [say().outs, own.deaths],
    [say().accuracy, `${Math.round((100 * own.hits) / Math.max(1, own.shots))} %`],
  ];
}

export function guestVerdictOf(world: GuestWorld, seat?: number): Verdict {
  const winner = world.avatars[world.outcome?.winner ?? -1];
  const scores = world.avatars
    .filter(({ team }, other) => team === other)
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    // Spaces that do not break keep the scores on one line.
    .join('\u00a0:\u00a0');
  return {
    heading: winner && world.setup.mode === 'arena-teams' ? say().teamWins(winner.team + 1) : undefined,
    reason: winner ? say().won(scores) : say().drawn(scores),
    figures: figuresOf(world, seat),
  };
}

export function verdictOf(state: Arena): Verdict {
  const { setup, score } = state;
  const people = peopleIn(setup);
  return guestVerdictOf({ ...worldOf(state), setup, score }, people.length === 1 ? people[0] : undefined);
}

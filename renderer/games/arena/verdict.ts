import { peopleIn } from '../../../shared/game-kit/index.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import { type Arena, teamOf } from '../../../shared/games/arena/state.ts';
import { playerName, type Verdict } from '../../game-kit/index.ts';
import { say } from './text.ts';

/** Somebody who has played alone gets figures of their own, and a group gets each player's tags. */
function figuresOf({ setup, players }: Arena): Verdict['figures'] {
  const people = peopleIn(setup);
  const alone = people.length === 1 ? players[people[0] ?? 0] : undefined;
  if (!alone) return players.map(({ kills }, seat) => [say().tagsOf(playerName(seat)), kills]);
  return [
    [say().tags, alone.kills],
    [say().outs, alone.deaths],
    [say().accuracy, `${Math.round((100 * alone.hits) / Math.max(1, alone.shots))} %`],
  ];
}

export function verdictOf(state: Arena): Verdict {
  const winner = state.outcome?.winner ?? null;
  const scores = scoresOf(state)
    .filter((_, seat) => teamOf(state, seat) === seat)
    .sort((a, b) => b - a)
    .join(' : ');
  const isTeam = winner !== null && state.setup.mode === 'arena-teams';
  return {
    heading: isTeam ? say().teamWins(teamOf(state, winner) + 1) : undefined,
    reason: winner === null ? say().drawn(scores) : say().won(scores),
    figures: figuresOf(state),
  };
}

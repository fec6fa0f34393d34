// Bots' results, on seeds that the bots were not tuned on.

import { TICK_MS } from '../../shared/game-kit/game.ts';
import { upright } from '../../shared/games/arena/players.ts';
import { game } from '../../shared/games/arena/rules.ts';
import { heading, sub } from '../../shared/geometry.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { gaussian } from '../../shared/random.ts';
import { mean, printFigures } from './support/figures.ts';
import { withPhoneNewcomer } from './support/phone-newcomer.ts';

const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

const games = (count, seats, rules = game) =>
  Array.from({ length: count }, (_, index) =>
    selfplay(rules, { mode: 'arena', seed: FIRST_SEED + index, table, seats, options: {} }),
  );
const wins = (played, seat) => (100 * played.filter(({ outcome }) => outcome?.winner === seat).length) / played.length;

const duels = (better, worse, goal) => [
  { name: `${better} beats ${worse} from seat 1`, value: wins(games(20, [better, worse]), 0), unit: '%', ...goal },
  { name: `${better} beats ${worse} from seat 2`, value: wins(games(20, [worse, better]), 1), unit: '%', ...goal },
];

/** In the first seat, a stand-in for a newcomer: it never walks or jumps, holds the trigger, and aims roughly once a second. */
const withSitter = {
  ...game,
  tick(state) {
    const [me, rival] = state.players;
    if (state.timeMs % 1000 < TICK_MS) {
      const aim = heading(sub(rival.at, me.at)) + 0.1 * gaussian(state.random);
      me.controls = upright(me.at, aim, aim, true);
    }
    game.tick(state);
  },
};

const sitting = (skill, goal) => ({
  name: `a sitting newcomer beats ${skill}`,
  value: wins(games(60, ['person', skill], withSitter), 0),
  unit: '%',
  ...goal,
});

/** The first seat's bot keeps only the hand that walks, and leaves aim and trigger to the weapon. */
const withOneHand = {
  ...game,
  createBot(setup, seat, skill) {
    const bot = game.createBot(setup, seat, skill);
    const isBody = ({ contact }) => contact.symbol % 2 === 0;
    return seat === 0 ? { act: (state) => bot.act(state).filter(isBody) } : bot;
  },
};

const oneHanded = (own, rival, goal) => ({
  name: `${own} with one hand beats ${rival}`,
  value: wins(games(20, [own, rival], withOneHand), 0),
  unit: '%',
  ...goal,
});

const onPhone = (skill, goal) => ({
  name: `a newcomer on a phone beats ${skill}`,
  value: wins(games(20, ['person', skill], withPhoneNewcomer), 0),
  unit: '%',
  ...goal,
});

function shares(count, seats) {
  const played = games(count, Array(seats).fill('regular'));
  const name = `${seats} regular bots`;
  return [
    ...played[0].players.map((_, seat) => ({
      name: `${name}: seat ${seat + 1} wins`,
      value: wins(played, seat),
      unit: '%',
    })),
    { name: `${name}: kills in a match`, value: mean(played.map(({ figures }) => figures.kills)) },
  ];
}

printFigures(
  'Arena: 20 matches for each duel, 60 for the sitting newcomer, 100 between two equals and 40 between four',
  [
    ...duels('expert', 'novice', { atLeast: 90 }),
    ...duels('expert', 'regular'),
    ...duels('regular', 'novice'),
    sitting('novice', { atLeast: 50 }),
    sitting('regular'),
    onPhone('novice', { atLeast: 50 }),
    oneHanded('novice', 'novice', { atLeast: 50 }),
    oneHanded('regular', 'regular'),
    oneHanded('expert', 'regular'),
    oneHanded('expert', 'expert'),
    ...shares(100, 2),
    ...shares(40, 4),
  ],
);

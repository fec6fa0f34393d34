// Sums a seat's actions up into its figures, for one game or over several.
import type { TableCell } from '../game-kit/watcher.ts';
import type { Summary } from './records.ts';
import type { Legend, LoggedAction } from './seats.ts';

/** One of a game's own figures for a seat. */
export interface Measure {
  /** Its column in the seats' table. */
  name: string;
  label: string;
  meaning: string;
  /** How it comes from the seat's actions, if it does. */
  derivation?: string;
  unit?: string;
  isMean: boolean;
  /** The cells that go into it, of the seat's actions and of the seat itself. */
  cellsOf(actions: readonly LoggedAction[], seatCells: Record<string, TableCell>): (TableCell | undefined)[];
}

export const SEATS_SHARE = "The seat's own share of this figure of the game";

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function measuresOf({ label, meaning, columns, seatColumns }: Legend): Measure[] {
  const count: Measure = {
    name: 'actions',
    label,
    meaning,
    derivation: "The number of the seat's actions",
    isMean: false,
    cellsOf: (actions) => [actions.length],
  };
  const ofActions = Object.entries(columns).flatMap(([name, { meaning, unit, mean, sum }]): Measure[] => {
    const cellsOf = (actions: readonly LoggedAction[]): (TableCell | undefined)[] =>
      actions.map(({ cells }) => cells[name]);
    if (mean) {
      const derivation = `The mean of ${name} over the seat's actions`;
      return [{ name: `mean${capitalised(name)}`, label: mean, meaning, derivation, unit, isMean: true, cellsOf }];
    }
    if (!sum) return [];
    const derivation = `The sum of ${name} over the seat's actions`;
    const orZero: Measure['cellsOf'] = (actions) => (actions.length === 0 ? [0] : cellsOf(actions));
    return [{ name, label: sum, meaning, derivation, unit, isMean: false, cellsOf: orZero }];
  });
  const ofSeat = Object.entries(seatColumns).map(
    ([name, column]): Measure => ({ name, ...column, isMean: false, cellsOf: (_, cells) => [cells[name]] }),
  );
  return [count, ...ofActions, ...ofSeat];
}

export interface Tally {
  sum: number;
  count: number;
}

/** Only numbers, true and false count. */
export function tallyOf(cells: readonly (TableCell | undefined)[], before: Tally = { sum: 0, count: 0 }): Tally {
  const tally = { ...before };
  for (const cell of cells) {
    if (typeof cell !== 'number' && typeof cell !== 'boolean') continue;
    tally.sum += Number(cell);
    tally.count++;
  }
  return tally;
}

export const figureOf = ({ sum, count }: Tally, isMean: boolean): number | null =>
  count === 0 ? null : isMean ? sum / count : sum;

/** One seat of a logged game. */
export interface LoggedSeat {
  seat: number;
  /** Null for a bot, and for a person who gave no code. */
  code: number | null;
  /** No person played it at any time. */
  isBot: boolean;
  /** Null unless the game was finished and somebody won it. */
  hasWon: boolean | null;
  /** Of a seat that a person and a bot have shared, only the person's. */
  actions: LoggedAction[];
}

/** The seats of a game, without those of people who have been forgotten. */
export function seatsOf(summary: Summary, actions: readonly LoggedAction[]): LoggedSeat[] {
  const { setup, standing, seatFigures, participant, block } = summary;
  const winner = standing.outcome?.winner ?? null;
  return (standing.seats ?? setup.seats).flatMap((who, seat) => {
    if (seatFigures?.[seat] === null) return [];
    const isBot = who !== 'person' && setup.seats[seat] !== 'person' && !seatFigures?.[seat]?.isShared;
    return {
      seat,
      code: isBot ? null : (participant?.code ?? block?.codes[seat] ?? null),
      isBot,
      hasWon: winner === null ? null : winner === seat,
      actions: actions.filter((action) => action.seat === seat && action.isBot === isBot),
    };
  });
}

import type { JSX } from 'preact';
import type { Outcome } from '../../shared/games/game.ts';
import { startGame, tell } from '../link.ts';
import { seatColour } from '../palette.ts';
import { figure, words } from '../words.ts';
import { Button } from './controls.tsx';
import { Facing } from './Facing.tsx';

const say = words(
  { over: 'Game over', wins: (seat: number) => `Player ${seat + 1} wins`, again: 'Play again', menu: 'Menu' },
  { over: 'Spiel vorbei', wins: (seat: number) => `Spieler ${seat + 1} gewinnt`, again: 'Noch einmal', menu: 'Menü' },
);

export function Result({ mode, outcome: { winner, score } }: { mode: string; outcome: Outcome }): JSX.Element {
  return (
    <Facing class="late">
      <section class="panel result" style={{ '--accent': seatColour(winner ?? 0) }}>
        <h2>{winner === null ? say().over : say().wins(winner)}</h2>
        <output>{figure(score)}</output>
        <Button class="primary" icon="again" onPress={() => startGame(mode)}>
          {say().again}
        </Button>
        <Button icon="home" onPress={() => tell({ type: 'leave' })}>
          {say().menu}
        </Button>
      </section>
    </Facing>
  );
}

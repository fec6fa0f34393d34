import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../shared/game-kit/lesson.ts';
import type { Vec } from '../../shared/geometry.ts';
import { playEffect } from '../audio/sound.ts';
import { words } from '../theme/words.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/controls.tsx';
import { Placed } from '../ui/Placed.tsx';
import { Hand, type HandProps } from './Hand.tsx';
import { type Move, showingMs } from './moves.ts';
import css from './teaching.module.css';

const say = words(
  { watch: 'Watch', yours: 'Now you!', passed: 'Well done!', missed: 'Try again' },
  { watch: 'Schau zu', yours: 'Jetzt du!', passed: 'Gut gemacht!', missed: 'Noch einmal' },
);

const ICONS = { watch: 'eye', yours: 'person', passed: 'check', missed: 'again' } as const;

interface CoachProps<Miss extends string> extends Omit<HandProps, 'move'> {
  lesson: Lesson<Miss>;
  /** What the hand shows. Null takes the hand away, as suits the time in which the learner is making the move. */
  move: Move | null;
  /** The middle of the banner, which is 380 by 84 units at a zoom of 1. */
  at: Vec;
  /** The step in a few words, for those who read. */
  text: string;
  misses?: Record<Miss, string>;
}

function Step<Miss extends string>({ lesson, move, at, text, misses, ...look }: CoachProps<Miss>): JSX.Element {
  const [hasShown, setHasShown] = useState(false);
  const [showMs] = useState(move ? showingMs(move) : 0);
  const { passedMs, miss } = lesson;
  const phase = passedMs !== null ? 'passed' : miss ? 'missed' : hasShown || !move ? 'yours' : 'watch';
  useEffect(() => {
    const timer = setTimeout(() => setHasShown(true), showMs);
    return () => clearTimeout(timer);
  }, [showMs]);
  useEffect(() => {
    if (phase === 'passed') playEffect('button', { semitones: 12 });
  }, [phase]);
  return (
    <>
      <Placed at={at} {...look}>
        <div key={miss?.timeMs} class={classes(css.coach, css[phase])} data-lesson={phase} data-step={lesson.step}>
          <span class={css.badge}>
            <Icon name={ICONS[phase]} />
          </span>
          <b>{say()[phase]}</b>
          <span class={css.dots}>
            {Array.from({ length: lesson.steps }, (_, step) => (
              <i key={step} class={classes(step <= lesson.step && css.reached, step === lesson.step && css.current)} />
            ))}
          </span>
          <p>{(miss && misses?.[miss.reason]) ?? text}</p>
        </div>
      </Placed>
      {move && phase !== 'passed' && <Hand key={move.kind} move={move} {...look} />}
    </>
  );
}

/** Teaches a lesson's step: the hand shows the move, and a banner says "now you", counts the steps and ticks them. */
export const Coach = <Miss extends string>(props: CoachProps<Miss>): JSX.Element | null =>
  props.lesson.step < props.lesson.steps ? <Step key={props.lesson.step} {...props} /> : null;

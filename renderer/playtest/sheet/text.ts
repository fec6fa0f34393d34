// A sheet speaks the visit's language, also on a phone that is set to another.
import type { Language } from '../../../shared/playtest/protocol.ts';

const en = {
  consent: 'Your consent',
  agree: 'I agree',
  decline: 'I do not agree',
  sure: 'You will not take part, and nothing about you is stored.',
  confirm: 'Do not take part',
  vacant: 'That is fine. Nothing about you has been stored.',
  call: 'Please tell the experimenter.',
  round: (block: number, blocks: number) => `Round ${block} of ${blocks}`,
  lasts: (time: string) => `This round lasts ${time}. If a game ends before that, a new one starts.`,
  ready: 'I am ready',
  question: (number: number, count: number) => `Question ${number} of ${count}`,
  next: 'Next',
  back: 'Back',
  pass: 'No answer',
  waiting: 'Thank you. Waiting for the others…',
  playing: 'Now play at the table. The questions will come here.',
  paused: 'The experimenter has paused the visit.',
  thanks: 'That was all. Thank you for taking part!',
  readOn: 'Read on',
  previousPage: 'Previous page',
  typeHere: 'Type your answer',
  space: 'Space',
  erase: 'Erase',
  capital: 'Capital letter',
  letters: ["qwertyuiop'", 'asdfghjkl-?', 'zxcvbnm,.'],
};

const de: typeof en = {
  consent: 'Deine Einwilligung',
  agree: 'Ich stimme zu',
  decline: 'Ich lehne ab',
  sure: 'Du nimmst nicht teil, und über dich wird nichts gespeichert.',
  confirm: 'Nicht teilnehmen',
  vacant: 'Das ist in Ordnung. Über dich wurde nichts gespeichert.',
  call: 'Bitte sag der Versuchsleitung Bescheid.',
  round: (block, blocks) => `Runde ${block} von ${blocks}`,
  lasts: (time) => `Diese Runde dauert ${time}. Endet ein Spiel früher, beginnt ein neues.`,
  ready: 'Ich bin bereit',
  question: (number, count) => `Frage ${number} von ${count}`,
  next: 'Weiter',
  back: 'Zurück',
  pass: 'Keine Angabe',
  waiting: 'Danke. Wir warten auf die anderen …',
  playing: 'Spiel jetzt am Tisch. Die Fragen kommen dann hierher.',
  paused: 'Die Versuchsleitung hat den Besuch angehalten.',
  thanks: 'Das war alles. Danke fürs Mitmachen!',
  readOn: 'Weiterlesen',
  previousPage: 'Vorige Seite',
  typeHere: 'Tipp deine Antwort',
  space: 'Leer',
  erase: 'Löschen',
  capital: 'Großbuchstabe',
  letters: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm,.'],
};

export type SheetWords = typeof en;

export const SHEET_WORDS: Record<Language, SheetWords> = { en, de };

/** Whole minutes are given as minutes, and any other time as seconds. */
export function durationIn(language: Language, seconds: number): string {
  const [unit, count] = seconds % 60 === 0 ? ['minute', seconds / 60] : ['second', seconds];
  return count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

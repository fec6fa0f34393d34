const condition = (id) => ({ id, mode: 'versus', seats: ['person', 'person'], options: { control: id }, durationS: 3 });

/** A protocol for a pair that has one question of each type, and takes seconds. */
export const SHORT_PROTOCOL = {
  version: 1,
  consent: { en: 'May we record your play?', de: 'Dürfen wir dein Spiel aufzeichnen?' },
  conditions: [condition('both'), condition('touch')],
  afterBlock: [{ id: 'fun', type: 'scale', text: 'Was it fun?', min: 1, max: 5, low: 'No', high: 'Yes' }],
  atEnd: [
    {
      id: 'best',
      type: 'choice',
      text: 'Which was better?',
      choices: [
        { id: 'first', text: 'The first' },
        { id: 'second', text: 'The second' },
      ],
    },
    { id: 'comment', type: 'text', text: 'Anything else?' },
  ],
};

import { expect, test } from 'vitest';
import { cellCentres } from '../../../shared/shapes.ts';
import { createPipeline } from '../../../shared/tracking/pipeline.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { encodeFrame } from '../../../shared/tuio/encode.ts';

const pose = { at: [400, 300], angle: 0 };
const WOOD = {
  token: cellCentres('T', pose, 50).map((at, id) => ({ profile: '2Dblb', id, at, sizeMm: [30, 30] })),
  marker: [{ profile: '2Dobj', id: 1, symbol: 3, ...pose }],
};

function storyOf(kind, awayFrames) {
  const story = [];
  const pipeline = createPipeline(DEFAULT_PROFILE, (_, changes) => {
    for (const { phase, contact } of changes)
      if (phase !== 'move' || contact.unseen) story.push(contact.unseen ? 'unseen' : phase);
  });
  for (let fseq = 1; fseq < 90; fseq++) {
    const sightings = fseq > 30 && fseq <= 30 + awayFrames ? [] : WOOD[kind];
    pipeline.receive(encodeFrame({ fseq, tableMm: [1000, 750], source: 'test', sightings }), { port: 3333 }, fseq * 16);
  }
  return story;
}

test.each(['token', 'marker'])(
  'a %s that is lifted briefly is told as unseen once, and stays the same contact',
  (kind) => {
    expect(storyOf(kind, 4)).toEqual(['down']);
    expect(storyOf(kind, 15)).toEqual(['down', 'unseen']);
    expect(storyOf(kind, 40)).toEqual(['down', 'unseen', 'up', 'down']);
  },
);

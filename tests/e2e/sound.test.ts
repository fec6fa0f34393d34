import { expect, onTestFinished, test } from 'vitest';
import { openTable } from '../support/table.ts';

/** Runs in the page, and notes the channels of every sound that starts. Music has four, and an effect has one. */
function noteSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.channelsPlayed = [];
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.channelsPlayed.push(this.buffer.numberOfChannels);
    start.apply(this, args);
  };
}

test('the menu plays its music, and a button an effect that the page has synthesised', async () => {
  const { page, errors, close } = await openTable({ hasSound: true });
  onTestFinished(close);
  await page.addInitScript(noteSounds);
  await page.reload();
  await expect
    .poll(async () => {
      await page.getByRole('button', { name: 'Tetracubes', exact: true }).click();
      return page.evaluate(() => [...new Set(window.channelsPlayed)].sort());
    })
    .toEqual([1, 4]);
  expect(errors).toEqual([]);
});

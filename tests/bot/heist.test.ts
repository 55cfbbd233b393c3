import { expect, test } from 'vitest';
import { loadPack, scene } from '../../src/testing/index.ts';

const pack = loadPack('levels/heist');
const start = (mission, seed = 1) => scene(pack.mission(mission), { seed });

function playedByBot(mission, seed) {
  const game = start(mission, seed).bot();
  for (let second = 0; second < 360 && game.state().outcome === 'running'; second++) game.seconds(1);
  return game;
}

test('Heist loads without a warning', () => {
  expect(pack.warnings).toEqual([]);
});

// The guide's own tests have the bot play the bank.
test.each([
  ['docks', 'pim'],
  ['tower', 'bailiff'],
])('the bot wins %s in a few tries, in which %s changes', { timeout: 180_000 }, (mission, unit) => {
  let game = playedByBot(mission, 1);
  for (let seed = 2; seed <= 4 && game.state().outcome !== 'won'; seed++) game = playedByBot(mission, seed);
  expect(game.state().outcome).toBe('won');
  expect(game.all('change')).toMatchObject([{ unit }]);
});

test('on the quay, fire runs along the crates to both barrels', () => {
  const game = start('docks').explode('fire', [14, 30]).seconds(8);
  expect(game.all('explosion', { grenade: 'barrel-blast' })).toHaveLength(2);
});

test('the gangs keep their truce until something draws them out', () => {
  expect(start('docks').seconds(20).all('shot')).toEqual([]);
});

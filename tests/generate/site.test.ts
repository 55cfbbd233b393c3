import { expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { tilesOf } from '../../src/generate/boxes.ts';
import { Site } from '../../src/generate/site.ts';
import { Dice } from '../../src/sim/core/dice.ts';

test('props never wall off a part of a space, even when one place is tried twice', () => {
  const passage = { x: 1, y: 1, width: 5, height: 2 };
  const site = new Site(7, 4, new Dice(1));
  site.paint(tilesOf(passage), TILE.floor);
  for (const row of [1, 1, 2]) site.addProp(passage, 'barrel', [3, row]);
  expect(site.entities.map(({ at }) => at)).toEqual([[3, 1]]);
});

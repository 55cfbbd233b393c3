import { expect, test } from 'vitest';
import { Brawl } from '../../src/app/title/brawl.ts';
import { SCENES } from '../../src/app/title/scenes.ts';
import { toTicks } from '../../src/content/vocabulary.ts';

test.each(SCENES.flatMap((_, scene) => [1, 2, 3].map((seed) => [scene, seed])))(
  'title scene %i with seed %i is a gas brawl within two seconds, and lasts six',
  (scene, seed) => {
    const brawl = new Brawl(scene, seed);
    const { game } = brawl;
    while (game.frame.tick < toTicks(2)) brawl.step();
    expect(game.state().units.filter(({ statuses }) => statuses.aggression).length).toBeGreaterThanOrEqual(6);
    while (!brawl.isSpent) brawl.step();
    expect(game.frame.tick).toBeGreaterThan(toTicks(6));
    expect(game.frame.tally.byInfighting).toBeGreaterThanOrEqual(3);
  },
);

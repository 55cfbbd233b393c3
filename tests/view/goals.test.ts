import { expect, test } from 'vitest';
import { GoalRoutes } from '../../src/view/goalRoutes.ts';
import { errandsOf, landmarksOf, targetsOf } from '../../src/view/goals.ts';
import { dummy, scene } from '../systems/scene.ts';

const idsOf = (things) => things.map(({ id }) => id);

/** The first stop from the survivor toward the medkit at `e`. */
function firstStop(drawing, rest = {}) {
  const game = scene(drawing, { e: 'medkit' }, rest);
  const ways = new GoalRoutes(game.frame);
  ways.searchFrom(game.at('@'));
  return ways.toward(game.at('e'));
}

test('the supplies come first, and then the exit', () => {
  const objectives = [{ type: 'collect', ids: ['m'] }, { type: 'exit' }];
  const game = scene('@..m...a......e', { m: 'medkit', a: 'ammo', e: 'exit' }, { objectives });
  expect(idsOf(landmarksOf(game.frame))).toEqual(['m', 'e']);
  expect(idsOf(errandsOf(game.frame))).toEqual(['m']);
  game.control({ move: [1, 0] }).untilEvent('pickup');
  expect(idsOf(errandsOf(game.frame))).toEqual(['e']);
});

test('named targets are listed nearest first, and the exit waits for them', () => {
  const objectives = [{ type: 'eliminate', ids: ['b', 'a'] }, { type: 'exit' }];
  const { frame } = scene('@..a..c..b..e', { a: dummy(), b: dummy(), c: dummy(), e: 'exit' }, { objectives });
  expect(idsOf(targetsOf(frame))).toEqual(['a', 'b']);
  expect(errandsOf(frame)).toEqual([]);
});

test('the way leads round a wall, not into it', () => {
  const [x] = firstStop(`
    @.........
    ########+#
    e.........`);
  expect(x).toBeGreaterThan(6);
});

test('the way is straight across open ground, and where there is none on foot', () => {
  expect(firstStop('@....\n.....\n....e')).toEqual([4, 2]);
  expect(firstStop('@....\n=====\ne....')).toEqual([0, 2]);
});

test('the way goes through a crate only where there is no other', () => {
  expect(firstStop('@.........\n########x#\ne.........')[0]).toBeGreaterThan(6);
  expect(firstStop('@.........\nx#######.#\ne.........')[0]).toBeGreaterThan(6);
});

test('the way leads to a gate that has yet to open', () => {
  const triggers = [{ when: { seconds: 60 }, do: [{ open: [8, 1] }] }];
  const [x] = firstStop('@.........\n##########\ne.........', { triggers });
  expect(x).toBeGreaterThan(6);
});

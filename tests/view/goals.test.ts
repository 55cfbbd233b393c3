import { expect, test } from 'vitest';
import { GoalRoutes } from '../../src/view/goalRoutes.ts';
import { chargesOf, errandsOf, landmarksOf, targetsOf } from '../../src/view/goals.ts';
import { waypointsOf } from '../../src/view/waypoints.ts';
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

/** What gets a pointer, each with whether a locked door is in the way. */
function pointedAt({ frame }) {
  const routes = () => new GoalRoutes(frame);
  const waypoints = waypointsOf(frame, frame.unit(frame.steered), routes, targetsOf(frame), chargesOf(frame));
  return Object.fromEntries(waypoints.map(({ goal, locked }) => [goal.id, locked]));
}

test('a goal behind a locked door says so, and brings in that key and no other', () => {
  const locks = [
    { at: [6, 0], key: 'k' },
    { at: [10, 0], key: 'j' },
  ];
  const game = scene('j.@.k.+.e.+.', { j: 'key', k: 'key', e: 'exit' }, { locks, objectives: [{ type: 'exit' }] });
  expect(pointedAt(game)).toEqual({ e: true, k: false });
  game.control({ move: [1, 0] }).untilEvent('pickup');
  expect(pointedAt(game)).toEqual({ e: false });
});

test('the way goes round a locked door if it can, even one that a trigger opens', () => {
  const rest = { locks: [{ at: [0, 1] }], triggers: [{ when: { seconds: 60 }, do: [{ open: [0, 1] }] }] };
  expect(firstStop('@.........\n+#######+#\ne.........', rest)[0]).toBeGreaterThan(6);
});

test('an escort leads to whoever waits, and then to the exit', () => {
  const legend = { c: { kind: 'civilian', follows: true }, e: 'exit' };
  const game = scene('@.....c...........e', legend, { objectives: [{ type: 'escort', ids: ['c'] }] });
  expect(pointedAt(game)).toEqual({ c: false });
  game.control({ move: [1, 0] }).seconds(1.5);
  expect(pointedAt(game)).toEqual({ e: false });
});

test('a hidden objective points at nothing until it is revealed, and an optional one does not hold up the exit', () => {
  const objectives = [
    { type: 'exit' },
    { type: 'collect', ids: ['l'], id: 'loot', hidden: true, optional: true },
    { type: 'protect', ids: ['c'], id: 'clerk', hidden: true },
  ];
  const triggers = [{ when: { seconds: 1 }, do: [{ reveal: 'loot' }, { reveal: 'clerk' }] }];
  const game = scene('@...l...c...e', { l: 'loot', c: 'civilian', e: 'exit' }, { objectives, triggers });
  expect(pointedAt(game)).toEqual({ e: false });
  expect(pointedAt(game.seconds(1.1))).toEqual({ e: false, l: false, c: false });
});

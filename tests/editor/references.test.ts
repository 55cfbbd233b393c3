import { expect, test } from 'vitest';
import { fieldAt } from '../../src/editor/forms/props.ts';
import { check, findingsFor } from '../../src/editor/model/check.ts';
import { changeId, offersOf } from '../../src/editor/model/ids.ts';
import { marksOf } from '../../src/editor/model/marks.ts';
import { addMission, startPack } from '../../src/editor/model/missions.ts';
import { missionsOf, packOf, SHARED } from '../../src/editor/model/pack.ts';
import { setIn } from '../../src/editor/model/paths.ts';
import { levelSchema } from '../../src/level/schema.ts';
import { author } from './support.ts';

const AMBUSH = {
  grid: ['#########', '#@....g.#', '#.......#', '#########'],
  legend: { '@': 'player', g: { kind: 'rifleman', id: 'guard', patrol: [[4, 1]] } },
  objectives: [{ type: 'eliminate', ids: ['guard', 'late'] }],
  triggers: [
    {
      when: { down: 'guard' },
      do: [
        { spawn: { kind: 'knight', id: 'late', at: [2, 2] } },
        { spawn: { kind: 'raider', at: [5, 2] } },
        { spawn: { kind: 'medkit', at: [7, 2] } },
      ],
    },
    { when: { down: 'late' }, do: [{ say: 'Ugh', by: 'late' }] },
  ],
};
const LATE = ['triggers', 0, 'do', 0, 'spawn', 'id'];
const GUARD = ['entities', 1, 'id'];

test.each([
  ['late', LATE],
  ['guard', GUARD],
])('all that names %s follows its new id', (id, path) => {
  const renamed = JSON.parse(JSON.stringify(check(AMBUSH).playable).replaceAll(`"${id}"`, '"other"'));
  expect(check(changeId(AMBUSH, path, 'other')).playable).toEqual(renamed);
});

test.each([
  ['another’s', 'guard'],
  ['none', undefined],
])('a unit that is named cannot lose its references by being given %s id', (_, id) => {
  expect(changeId(AMBUSH, LATE, id)).toBe(AMBUSH);
});

test('a wave’s supply does not take the references of its namesake along', () => {
  const level = { ...AMBUSH, waves: { supplies: [{ kind: 'medkit', id: 'late', at: [1, 2] }] } };
  expect(changeId(level, ['waves', 'supplies', 0, 'id'], 'kit').triggers).toEqual(AMBUSH.triggers);
});

test('an id that a pack’s shared kinds name changes in every mission, and any other in its own', () => {
  const content = { grenades: { curse: { effects: [{ damage: 1, on: 'late' }] } } };
  const pack = setIn(addMission(startPack(AMBUSH), AMBUSH), [...SHARED, 'content'], content);
  const renamed = changeId(changeId(pack, LATE, 'cursed'), GUARD, 'sentry');
  expect(packOf(renamed).shared.content.grenades.curse.effects[0].on).toBe('cursed');
  expect(missionsOf(renamed).map(({ level }) => level.objectives[0].ids)).toEqual([
    ['guard', 'cursed'],
    ['sentry', 'cursed'],
  ]);
  expect(findingsFor(renamed)).toEqual([]);
});

test('the crosshair picks what a trigger spawns, and gives it an id if it has none', () => {
  const { editor, drag } = author(AMBUSH);
  editor.set({ picking: { path: ['objectives', 0, 'ids'], wants: 'ids', named: 'unit' } });
  for (const column of [2, 5, 7]) drag([[column, 2]]);
  expect(editor.level.objectives[0].ids).toEqual(['guard', 'raider-1']);
  expect(editor.level.triggers[0].do.map(({ spawn }) => spawn.id)).toEqual(['late', 'raider-1', undefined]);
});

test('a list offers what a trigger spawns, and gives it an id when it is chosen', () => {
  const { editor } = author(AMBUSH);
  const [{ id }] = offersOf(editor.level, 'pickup');
  fieldAt(editor, ['objectives', 1], levelSchema, '').onChange({ type: 'collect', ids: [id] });
  expect(editor.level.triggers[0].do[2].spawn.id).toBe('medkit-1');
});

test('a patrol stop of a unit in the legend can be dragged', () => {
  const { editor, drag, press } = author(AMBUSH);
  press('KeyV');
  drag([[6, 1]]);
  drag([
    [4, 1],
    [3, 2],
  ]);
  expect(editor.selected).toEqual([{ kind: 'rifleman', id: 'guard', at: [6, 1], patrol: [[3, 2]] }]);
});

test('a place that a card in the legend names can be dragged', () => {
  const deck = [{ name: 'Howl', effects: [{ noise: 3, at: [3, 1] }] }];
  const { editor, drag, press } = author({ grid: AMBUSH.grid, legend: { '@': 'player', g: { kind: 'knight', deck } } });
  press('KeyV');
  drag([
    [3, 1],
    [3, 2],
  ]);
  expect(marksOf(editor.level).map(({ at }) => at)).toEqual([[3, 2]]);
});

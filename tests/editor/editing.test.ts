import { expect, test } from 'vitest';
import { commandFor, EDITS, TOOLS } from '../../src/editor/commands.ts';
import { levelField } from '../../src/editor/forms/props.ts';
import { handlesOf, resizeTo } from '../../src/editor/handles.ts';
import { check } from '../../src/editor/model/check.ts';
import { changeId } from '../../src/editor/model/ids.ts';
import { STARTER } from '../../src/editor/model/starter.ts';
import { author, RICH } from './support.ts';

const FIELD = { grid: ['.....', '.....', '.....', '.....'] };

test.each([
  [
    'KeyB',
    [
      [0, 0],
      [2, 0],
      [2, 2],
    ],
    ['###..', '..#..', '..#..', '.....'],
  ],
  [
    'KeyL',
    [
      [0, 0],
      [0, 3],
      [4, 2],
    ],
    ['##...', '.###.', '...##', '.....'],
  ],
  [
    'KeyR',
    [
      [3, 2],
      [9, 9],
      [1, 1],
    ],
    ['.....', '.###.', '.###.', '.....'],
  ],
  [
    'KeyO',
    [
      [1, 0],
      [4, 3],
    ],
    ['.####', '.#..#', '.#..#', '.####'],
  ],
])('the tool on %s draws its shape', (key, points, grid) => {
  const { editor, drag, press } = author(FIELD);
  press(key);
  drag(points);
  expect(editor.level.grid).toEqual(grid);
});

test('fill stops at other tiles, even where they touch only at a corner', () => {
  const { editor, drag, press } = author({ grid: ['..#.', '.x..', '+...'] });
  press('KeyF', 'Digit7');
  drag([[0, 0]]);
  expect(editor.level.grid).toEqual(['~~#.', '~x..', '+...']);
});

test('painting keeps the legend, and lengthens a short row only as far as it must', () => {
  const { editor, drag, press } = author(RICH);
  press('KeyR', 'Digit7');
  drag([
    [6, 1],
    [8, 3],
  ]);
  expect(editor.level).toEqual({
    ...RICH,
    grid: RICH.grid.with(1, '#@....~🐜~#').with(2, '#..~~.~r~#').with(3, '#.....~~~'),
  });
});

test('a unit is placed, turned by dragging on, given a patrol by clicks, and moved with it', () => {
  const { editor, drag, press } = author(FIELD);
  press('KeyE');
  drag([
    [1, 1],
    [1, 3],
  ]);
  press('KeyW');
  drag([[2, 1]]);
  drag([[2, 2]]);
  press('Escape', 'KeyT');
  drag([
    [1, 1],
    [2, 1],
  ]);
  expect(editor.level.entities).toEqual([
    {
      kind: 'rifleman',
      at: [2, 1],
      facing: 135,
      patrol: [
        [3, 1],
        [3, 2],
      ],
    },
  ]);
});

test('a copy has no id, so it makes no error', () => {
  const { editor, drag, press } = author(RICH);
  press('KeyV');
  drag([[4, 4]]);
  press('Ctrl+KeyD');
  expect(editor.selected).toEqual([{ kind: 'knight', at: [5, 4], patrol: [[3, 4]] }]);
  expect(check(editor.level).findings).toEqual([]);
});

test('changing an entity of the legend changes nothing else of the game', () => {
  const { editor, drag, press } = author(RICH);
  const expected = check(RICH).playable;
  expected.entities.find(({ kind }) => kind === 'crawler').at = [8, 1];
  press('KeyV');
  drag([
    [7, 1],
    [8, 1],
  ]);
  expect(check(editor.level).playable).toEqual(expected);
});

test('growing the grid keeps everything on its tile, and cutting it back gives the same level', () => {
  const { editor } = author(RICH);
  resizeTo(editor, { left: -2, top: -1, right: 9, bottom: 5 });
  const { playable, findings } = check(editor.level);
  expect(findings).toEqual([]);
  expect(playable.entities.at(-1)).toMatchObject({ at: [9, 3], patrol: [[8, 5]] });
  expect(playable.triggers[0]).toMatchObject({ when: { enter: [4, 2, 2, 2] }, do: [{ spawn: { patrol: [[7, 4]] } }] });
  expect(playable.triggers[1].do).toEqual([{ open: [9, 4] }, { explode: 'gas', at: [3, 4] }]);
  expect(playable.waves.from).toEqual([[3, 5]]);
  resizeTo(editor, { left: 2, top: 1, right: 11, bottom: 6 });
  expect(check(editor.level).playable).toEqual(check(RICH).playable);
});

test('dragging an edge inward loses no entity', () => {
  const { editor, drag } = author(RICH);
  const { at } = handlesOf(editor).find(({ role }) => role === 'left');
  drag([at, [at[0] + 2, at[1]]]);
  expect(editor.level.grid[0]).toHaveLength(8);
  expect(editor.level.entities).toContainEqual({ kind: 'scout', at: [-1, 1] });
});

test('objectives and triggers follow a new id, even if it is typed through another one', () => {
  const { editor } = author({
    ...RICH,
    entities: [...RICH.entities, { kind: 'raider', id: 'a', at: [3, 3] }],
    objectives: [{ type: 'eliminate', ids: ['boss', 'a'] }],
  });
  for (const id of [undefined, 'a', 'ace']) editor.type('id', (level) => changeId(level, ['entities', 0, 'id'], id));
  expect(editor.level.objectives[0].ids).toEqual(['ace', 'a']);
  expect(editor.level.triggers[1].when).toEqual({ down: 'ace' });
});

test('a new id is followed by a trigger that it calls off', () => {
  const level = { ...FIELD, entities: [{ kind: 'raider', id: 'a', at: [1, 1] }] };
  const triggers = [{ when: { seconds: 1 }, unlessDown: 'a', do: [] }];
  expect(changeId({ ...level, triggers }, ['entities', 0, 'id'], 'b').triggers[0].unlessDown).toBe('b');
});

test('clicking a unit for an objective gives it an id', () => {
  const { editor, drag } = author(RICH);
  editor.set({ picking: { path: ['objectives', 0, 'ids'], wants: 'ids' } });
  drag([[7, 2]]);
  drag([[4, 4]]);
  expect(editor.level.objectives).toEqual([{ type: 'eliminate', ids: ['veteran-1'] }]);
  expect(check(editor.level).findings).toEqual([]);
});

test('a field that is removed no longer waits for the map', () => {
  const { editor } = author(RICH);
  editor.set({ picking: { path: ['objectives', 0, 'ids'], wants: 'ids' } });
  levelField(editor, 'objectives').onChange([]);
  expect(editor.picking).toBeNull();
});

test('each problem leads to its place, and a level with errors is not played', () => {
  const entities = [...RICH.entities, { kind: 'knigt', at: [3, 3] }];
  const triggers = [...RICH.triggers, { when: { down: 'nobody' }, do: [] }];
  const { editor, session, played, press } = author({ ...RICH, entities, triggers });
  press('KeyP');
  expect(played).toEqual([]);
  expect(editor.findings).toMatchObject([
    { path: ['entities', 2, 'kind'], at: [3, 3] },
    { path: ['triggers', 2, 'when', 'down'] },
  ]);
  session.load(STARTER);
  press('KeyP');
  expect(played).toMatchObject([{ name: 'My level', objectives: [{ type: 'exit' }] }]);
  expect([editor.findings, session.notices]).toEqual([[], []]);
});

test('keys go by position, and undo is Ctrl+Z on every layout', () => {
  expect(commandFor({ code: 'KeyB', key: 'и' })).toBe(TOOLS.brush);
  expect(commandFor({ code: 'KeyZ', key: 'я', ctrlKey: true })).toBe(EDITS.undo);
  expect(commandFor({ code: 'KeyY', key: 'z', metaKey: true })).toBe(EDITS.undo);
});

test('the refusal to play goes once the level is changed, or another is opened', () => {
  const { session, editor, played, press } = author({ grid: ['..'] });
  press('KeyP');
  expect([played, session.notices]).toEqual([[], [expect.stringContaining('errors')]]);
  editor.change((level) => ({ ...level, name: 'Still empty' }));
  expect(session.notices).toEqual([]);
  press('KeyP');
  expect(session.notices).toHaveLength(1);
  session.load(RICH);
  expect(session.notices).toEqual([]);
});

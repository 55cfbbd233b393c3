import { expect, test } from 'vitest';
import { resizeTo } from '../../src/editor/handles.ts';
import { check } from '../../src/editor/model/check.ts';
import { author } from './support.ts';

const GRID = ['########', '#......#', '#......#', '#......#', '#......#', '########'];
const ROOM = { name: 'Room', grid: GRID, entities: [{ kind: 'player', at: [6, 4] }], objectives: [], furniture: [] };

function holding(piece, level = ROOM) {
  const user = author(level);
  user.press('KeyN');
  user.editor.set({ piece });
  return user;
}

test('a piece brings its tiles, and takes them along when it is turned, moved and deleted', () => {
  const { editor, drag, press } = holding('bunk');
  const inside = () => editor.level.grid.slice(1, 4).map((row) => row.slice(1, 5));
  drag([[1, 1]]);
  expect(inside()).toEqual(['==..', '....', '....']);
  press('KeyT');
  expect(inside()).toEqual(['=...', '=...', '....']);
  press('KeyV');
  drag([
    [1, 2],
    [3, 3],
  ]);
  press('ArrowRight');
  expect(editor.level.furniture).toEqual([{ kind: 'bunk', at: [4, 2], turn: 90 }]);
  expect(inside()).toEqual(['....', '...=', '...=']);
  expect(check(editor.level).findings).toEqual([]);
  press('Delete');
  expect(editor.level).toMatchObject({ grid: GRID, furniture: [] });
  press(...Array(5).fill('Ctrl+KeyZ'));
  expect([editor.level, editor.canUndo]).toEqual([ROOM, false]);
});

test('a piece never cuts into a wall, and a lamp that hangs on one leaves it whole', () => {
  const { editor, drag } = holding('bunk');
  drag([[6, 1]]);
  expect(editor.canUndo).toBe(false);
  editor.set({ piece: 'wall-lamp' });
  drag([[2, 2]]);
  drag([[2, 0]]);
  expect(editor.level.furniture).toEqual([{ kind: 'wall-lamp', at: [2, 0] }]);
  drag([[2, 0]], { erases: true });
  expect(editor.level).toEqual(ROOM);
});

test('a ground is dragged out, sized by its corner and moved', () => {
  const { editor, drag, press } = holding('planks');
  drag([
    [3, 2],
    [1, 1],
  ]);
  expect(editor.level.furniture).toEqual([{ kind: 'planks', at: [1, 1], size: [3, 2] }]);
  press('Escape', 'Escape');
  expect(editor.opened).toBeNull();
  drag([[2, 1]]);
  drag([
    [3, 2],
    [4, 3],
  ]);
  drag([
    [1, 1],
    [2, 1],
  ]);
  expect(editor.level).toMatchObject({ grid: GRID, furniture: [{ kind: 'planks', at: [2, 1], size: [4, 3] }] });
});

test('painting over a piece deletes it', () => {
  const { editor, drag, press } = holding('bunk');
  drag([[1, 1]]);
  press('Digit1');
  drag([[2, 1]]);
  expect([editor.level.furniture, editor.level.grid[1]]).toEqual([[], '#=.....#']);
});

test('the first piece keeps what the level showed by room', () => {
  const { furniture: _, ...bare } = { ...ROOM, grid: GRID.with(1, '#xx.x.x#') };
  const { editor, drag } = holding('sacks', bare);
  drag([[0, 3]], { erases: true });
  expect(editor.canUndo).toBe(false);
  drag([[1, 3]]);
  expect(editor.level.furniture.filter(({ at }) => at[1] === 1).length).toBeGreaterThanOrEqual(3);
  expect(check(editor.level).findings).toEqual([]);
});

test('furniture and lamps stay on their tiles when the grid grows, and furniture is cut with it', () => {
  const furniture = [
    { kind: 'planks', at: [1, 1], size: [6, 4] },
    { kind: 'pallet', at: [1, 1] },
    { kind: 'pallet', at: [5, 3] },
  ];
  const { editor } = author({ ...ROOM, furniture, lamps: [{ at: [4, 3] }] });
  resizeTo(editor, { left: -2, top: -1, right: 7, bottom: 5 });
  expect(editor.level.furniture[0]).toEqual({ kind: 'planks', at: [3, 2], size: [6, 4] });
  resizeTo(editor, { left: 5, top: 0, right: 9, bottom: 6 });
  expect(editor.level.furniture).toEqual([
    { kind: 'planks', at: [0, 2], size: [4, 4] },
    { kind: 'pallet', at: [2, 4] },
  ]);
  expect(editor.level.lamps).toEqual([{ at: [1, 4] }]);
});

test('a lamp is placed, dragged and deleted on the map', () => {
  const { editor, drag, press } = author(ROOM);
  press('KeyI');
  drag([[2, 2]]);
  press('KeyV');
  drag([
    [2, 2],
    [4, 1],
  ]);
  expect(editor.level.lamps).toEqual([{ at: [4, 1] }]);
  press('Delete');
  expect(editor.level).toEqual(ROOM);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOOLS } from '../../src/editor/commands.ts';
import { firstValue } from '../../src/editor/forms/defaults.ts';
import { levelField } from '../../src/editor/forms/props.ts';
import { resizeTo } from '../../src/editor/handles.ts';
import { check } from '../../src/editor/model/check.ts';
import { changeId } from '../../src/editor/model/ids.ts';
import { levelSchema, triggerSchema } from '../../src/level/schema.ts';
import { author, RICH } from './support.ts';

const point = fc.tuple(fc.integer({ min: -1, max: 10 }), fc.integer({ min: -1, max: 6 }));
const drag = fc.record({
  tool: fc.constantFrom(...Object.keys(TOOLS)),
  tile: fc.nat(6),
  brushSize: fc.integer({ min: 1, max: 3 }),
  kind: fc.constantFrom('medic', 'veteran', 'barrel', 'gas'),
  points: fc.array(point, { minLength: 1, maxLength: 4 }),
  modifiers: fc.constantFrom({}, {}, {}, { erases: true }, { adds: true }),
});
const KEYS = ['Ctrl+KeyA', 'Ctrl+KeyD', 'Ctrl+KeyC', 'Ctrl+KeyV', 'Delete', 'KeyT', 'KeyW', 'ArrowLeft', 'Escape'];

const edit = fc.oneof(
  drag.map(({ points, modifiers, ...settings }) => ({ editor, drag }) => {
    editor.set(settings);
    drag(points, modifiers);
  }),
  fc.constantFrom(...KEYS).map(
    (key) =>
      ({ press }) =>
        press(key),
  ),
  point.map((at) => ({ editor, drag }) => {
    if (editor.tool === 'select' || editor.picking) drag([at]);
    else editor.set({ tool: 'select' });
  }),
  fc.tuple(point, point).map(
    ([[left, top], [x, y]]) =>
      ({ editor }) =>
        resizeTo(editor, { left: left % 3, top: top % 3, right: x + 4, bottom: y + 4 }),
  ),
  fc.constantFrom('boss', 'other', undefined).map((id) => ({ editor }) => {
    if (editor.selected.length > 0)
      editor.change((level) => changeId(level, ['entities', editor.selection[0], 'id'], id));
  }),
  fc.string({ minLength: 1 }).map((name) => ({ editor }) => {
    for (let typed = 1; typed <= name.length; typed++) levelField(editor, 'name').onChange(name.slice(0, typed), true);
    editor.stopTyping();
  }),
  fc.constant(({ editor }) =>
    levelField(editor, 'triggers').onChange([...editor.level.triggers, firstValue(triggerSchema, editor)]),
  ),
);

test('undo returns any edit in one step, and redo brings it back', () => {
  let steps = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 5, maxLength: 30 }), (edits) => {
      const session = author(structuredClone(RICH));
      const { editor, press } = session;
      // As text, so that an edit made in place would show.
      const now = () => JSON.stringify(editor.level);
      const versions = [now()];
      for (const apply of edits) {
        const before = editor.level;
        apply(session);
        if (editor.level !== before) versions.push(now());
        expect(levelSchema.safeParse(editor.level).error).toBeUndefined();
      }
      expect(
        check(editor.level)
          .findings.map(({ message }) => message)
          .join(),
      ).not.toContain('fault in Infight');
      for (const version of versions.slice(0, -1).reverse()) {
        press('Ctrl+KeyZ');
        expect(now()).toBe(version);
      }
      expect(editor.canUndo).toBe(false);
      for (const version of versions.slice(1)) {
        press('Ctrl+KeyY');
        expect(now()).toBe(version);
      }
      expect(editor.canRedo).toBe(false);
      steps += versions.length - 1;
    }),
    { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 200) },
  );
  expect(steps).toBeGreaterThan(500);
});

test('undo goes back a thousand steps, and a new edit ends redo', () => {
  const { editor, drag, press } = author(RICH);
  for (let step = 0; step < 1000; step++) {
    editor.set({ tile: step % 2 ? 0 : 1 });
    drag([[2, 3]]);
  }
  for (let step = 0; step < 1000; step++) press('Ctrl+KeyZ');
  expect(editor.level).toBe(RICH);
  press('Digit7');
  drag([[2, 3]]);
  expect(editor.canRedo).toBe(false);
});

test('a press that changes nothing is no step', () => {
  const { editor, drag, press } = author(RICH);
  drag([
    [0, 0],
    [9, 0],
  ]);
  press('KeyV');
  drag([
    [4, 4],
    [5, 4],
    [4, 4],
  ]);
  expect(editor.canUndo).toBe(false);
});

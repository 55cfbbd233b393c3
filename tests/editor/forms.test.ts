import { expect, test } from 'vitest';
import { effectSchema, grenadeEffectSchema } from '../../src/content/effects.ts';
import { CONTENT_GROUPS } from '../../src/content/fields.ts';
import { cardSchema, reactionSchema, unitSchema } from '../../src/content/schema.ts';
import { firstValue, lackFor, reformed } from '../../src/editor/forms/defaults.ts';
import { wordsFor } from '../../src/editor/forms/labels.ts';
import { fieldAt } from '../../src/editor/forms/props.ts';
import { check } from '../../src/editor/model/check.ts';
import { getIn } from '../../src/editor/model/paths.ts';
import { formOf, formsOf, nameOfForm } from '../../src/editor/model/schemas.ts';
import { STARTER } from '../../src/editor/model/starter.ts';
import {
  actionSchema,
  conditionSchema,
  levelSchema,
  objectiveSchema,
  triggerSchema,
  wavesSchema,
} from '../../src/level/schema.ts';
import { author } from './support.ts';

/** Nothing in it has an id yet. */
const LEVEL = {
  ...STARTER,
  entities: [...STARTER.entities, { kind: 'loot', at: [5, 5] }],
  objectives: [{ type: 'exit' }, { type: 'survive', seconds: 9, hidden: true, optional: true }],
  triggers: [{ when: { seconds: 1 }, do: [] }],
  content: { units: { beast: { deck: [{ type: 'move' }] } } },
};

const PLACES = [
  [conditionSchema, ['triggers', 0, 'when']],
  [conditionSchema, ['triggers', 0, 'when', 'not'], { not: { seconds: 1 } }],
  [actionSchema, ['triggers', 0, 'do', 0]],
  [objectiveSchema, ['objectives', 2]],
  [grenadeEffectSchema, ['content', 'grenades', 'mine', 'effects', 0]],
  [effectSchema, ['content', 'statuses', 'venom', 'eachTurn', 0]],
  [effectSchema, ['content', 'units', 'beast', 'deck', 0, 'effects', 0]],
];

const formNamed = (union, name) => formsOf(union).find((form) => nameOfForm(form) === name);
const enter = (editor, path, value) => fieldAt(editor, path, levelSchema, '').onChange(value);

/** A fault in a newer field is only a warning and leaves the field out, so what is played must still have it. */
function expectToLoad(editor, path) {
  const { playable, findings } = check(editor.level);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(getIn(playable, path)).toMatchObject(getIn(editor.level, path));
  expect(findings.map(({ message }) => message).join()).not.toMatch(/unknown|no objective|must be/);
}

test.each(
  PLACES.flatMap(([union, path, around]) =>
    formsOf(union).map((form) => [nameOfForm(form), path.join('.'), { union, form, path, around }]),
  ),
)('a new %s at %s loads, whether added or chosen in place of the first', (_, __, { union, form, path, around }) => {
  for (const isChosen of [false, true]) {
    const { editor } = author(LEVEL);
    // Over a wall, where nothing can stand.
    editor.camera.center = [13, 3];
    if (around) enter(editor, path.slice(0, -1), around);
    const first = firstValue(union, editor, path);
    const value = isChosen ? reformed(union, first, form, editor, path) : firstValue(form, editor, path);
    expect(lackFor(editor.level, form)).toBeUndefined();
    expect(formOf(union, value)).toBe(form);
    enter(editor, path, value);
    expectToLoad(editor, path);
  }
});

test.each([
  [['waves'], wavesSchema],
  [['content', 'units', 'beast', 'deck', 1], cardSchema],
  [['content', 'units', 'beast', 'deck', 0, 'spawn'], cardSchema.shape.spawn],
  [['content', 'units', 'beast', 'deck', 0, 'opening'], cardSchema.shape.opening],
  [['content', 'units', 'beast', 'reactions', 0], reactionSchema],
  [['content', 'units', 'beast', 'front'], unitSchema.shape.front],
  ...CONTENT_GROUPS.map((group) => [['content', group, 'new']]),
  [['factions', 'new']],
])('a new %s loads', (path, schema) => {
  const { editor } = author(LEVEL);
  enter(editor, path, schema ? firstValue(schema, editor, path) : {});
  expectToLoad(editor, path);
});

test('a form that the level is not ready for says what it needs', () => {
  const level = { ...STARTER, entities: STARTER.entities.slice(0, -1) };
  expect(lackFor(level, formNamed(conditionSchema, 'collect'))).toBe('a pickup');
  expect(lackFor(level, formNamed(actionSchema, 'reveal'))).toBe('a hidden objective');
  expect(lackFor(level, formNamed(objectiveSchema, 'escort'))).toBe('an exit');
});

test('every condition and effect is listed under a heading', () => {
  const forms = [conditionSchema, actionSchema, grenadeEffectSchema].flatMap(formsOf);
  expect(forms.filter((form) => !wordsFor(form).group).map(nameOfForm)).toEqual([]);
});

test('joining conditions wraps what was there, and parting them brings it back', () => {
  const { editor } = author(LEVEL);
  const as = (name, value) => reformed(triggerSchema.shape.when, value, formNamed(conditionSchema, name), editor, []);
  const area = { enter: [1, 2, 3, 4] };
  expect(as('all', area)).toEqual({ all: [area] });
  expect(as('any', { all: [area, { seconds: 2 }] })).toEqual({ any: [area, { seconds: 2 }] });
  expect(as('not', { any: [area] })).toEqual({ not: { any: [area] } });
  expect(as('enter', { any: [{ seconds: 2 }, area] })).toEqual(area);
  expect(as('enter', { not: area })).toEqual(area);
});

test('an objective or an effect that changes its form keeps what both have', () => {
  const { editor } = author(LEVEL);
  const as = (union, name, value) => reformed(union, value, formNamed(union, name), editor, ['triggers', 0, 'do', 0]);
  const flags = { id: 'out', hidden: true, within: 30 };
  expect(as(objectiveSchema, 'exit', { type: 'survive', seconds: 5, ...flags })).toEqual({ type: 'exit', ...flags });
  expect(as(actionSchema, 'heal', { damage: 3, at: [2, 2], radius: 2 })).toEqual({ heal: 25, at: [2, 2], radius: 2 });
});

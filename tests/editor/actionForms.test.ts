import { expect, test } from 'vitest';
import { firstValue } from '../../src/editor/forms/defaults.ts';
import { formOf, formsOf, nameOfForm } from '../../src/editor/model/schemas.ts';
import { triggerSchema } from '../../src/level/schema.ts';
import { author } from './support.ts';

test('the trigger form offers a checkpoint by name, and knows one again', () => {
  const actions = triggerSchema.shape.do.element;
  const form = formsOf(actions).find((offered) => nameOfForm(offered) === 'checkpoint');
  expect(firstValue(form, author().editor)).toEqual({ checkpoint: true });
  expect(formOf(actions, { checkpoint: true })).toBe(form);
});

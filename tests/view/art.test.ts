import { expect, test } from 'vitest';
import { SUPPLIES } from '../../src/content/grenades.ts';
import { BEAST_LOOKS, grenadeSchema, HUMAN_LOOKS, propSchema, WEAPON_LOOKS } from '../../src/content/looks.ts';
import { STATUSES } from '../../src/content/vocabulary.ts';
import { iconUrl } from '../../src/view/icons.ts';

test('every look has a picture of its own', () => {
  const looks = new Set([
    ...[HUMAN_LOOKS, BEAST_LOOKS, WEAPON_LOOKS, SUPPLIES, STATUSES].flat(),
    ...grenadeSchema.shape.look.options,
    ...propSchema.shape.look.options,
    'exit',
  ]);
  for (const look of looks) expect(iconUrl(look), look).toMatch(/^data:image\/svg\+xml,/);
  expect(new Set([...looks].map(iconUrl)).size).toBe(looks.size);
});

test('an unknown look has none', () => {
  expect(iconUrl('constructor')).toBeUndefined();
});

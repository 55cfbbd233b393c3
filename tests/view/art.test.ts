import { expect, test } from 'vitest';
import { SUPPLIES } from '../../src/content/grenades.ts';
import { LOOKS } from '../../src/content/looks.ts';
import { iconUrl } from '../../src/view/icons.ts';

test('every look has a picture of its own', () => {
  const looks = new Set([...Object.values(LOOKS).flat(), ...SUPPLIES, 'exit']);
  for (const look of looks) expect(iconUrl(look), look).toMatch(/^data:image\/svg\+xml,/);
  expect(new Set([...looks].map(iconUrl)).size).toBe(looks.size);
});

test('an unknown look has none', () => {
  expect(iconUrl('constructor')).toBeUndefined();
});

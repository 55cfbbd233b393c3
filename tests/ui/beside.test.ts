import { expect, test } from 'vitest';
import { placeBeside } from '../../src/ui/hud/beside.ts';

const [SIZE, SCREEN] = [
  [100, 20],
  [800, 400],
];
const disc = (x, y, radius = 40) => ({ at: [x, y], radius });
const place = (subject, other, side?) => placeBeside(subject, other, SIZE, SCREEN, side);

test('a label stands below its subject, unless the survivor or the edge of the screen is there', () => {
  expect(place(disc(400, 200), disc(200, 200)).at).toEqual([400, 250]);
  expect(place(disc(400, 200), disc(400, 270, 20)).at).toEqual([490, 200]);
  expect(place(disc(780, 380), disc(400, 200)).at).toEqual([690, 380]);
});

test('it keeps its side while that is clear', () => {
  const { side } = place(disc(400, 200), disc(400, 270, 20));
  expect(place(disc(400, 200), disc(200, 200), side).at).toEqual([490, 200]);
});

test('it stays on the screen when its subject is off it', () => {
  expect(place(disc(2000, -500), disc(400, 200)).at).toEqual([750, 10]);
});

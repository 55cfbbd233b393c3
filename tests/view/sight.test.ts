import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STOPS } from '../../src/content/tiles.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';
import { viewFrom } from '../../src/view/sight/darkness.ts';
import { circleAt, rimOf } from '../../src/view/sight/reach.ts';
import { uncovered } from '../../src/view/sight/uncovered.ts';
import { room, scene } from '../systems/scene.ts';

const SIZE = 12;

function isInside(shape, x, y) {
  let inside = false;
  for (let at = 0, last = shape.length - 2; at < shape.length; last = at, at += 2) {
    const [ax, ay, bx, by] = [shape[at], shape[at + 1], shape[last], shape[last + 1]];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  }
  return inside;
}

const rooms = fc.array(fc.constantFrom(...'......#x%'), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });

test('each place is dark exactly once, unless a viewer has a clear line to it', () => {
  fc.assert(
    fc.property(rooms, (symbols) => {
      const cells = symbols.with(3 * SIZE + 3, '.').with(8 * SIZE + 9, '.');
      const grid = Array.from({ length: SIZE }, (_, row) => cells.slice(row * SIZE, (row + 1) * SIZE).join(''));
      const { level } = readLevel(JSON.stringify({ grid, entities: [{ kind: 'player', at: [3, 3] }] }));
      const { tiles } = new Game(level, 1).frame;
      const viewers = [
        [3.13, 2.81],
        [8.77, 8.29],
      ];
      const views = viewers.map(([x, y]) => rimOf(tiles, circleAt(x, y, 30, STOPS.sight)));
      const quads = uncovered({ left: -1, top: -1, right: SIZE, bottom: SIZE }, views);
      const shadows = Array.from({ length: quads.length / 8 }, (_, n) => quads.slice(n * 8, n * 8 + 8));
      let wrong = 0;
      for (let y = -0.29; y < SIZE - 0.5; y += 0.5) {
        for (let x = -0.23; x < SIZE - 0.5; x += 0.5) {
          const isSeen = viewers.some((viewer) => tiles.isClear(...viewer, x, y, STOPS.sight));
          if (shadows.filter((shadow) => isInside(shadow, x, y)).length !== (isSeen ? 0 : 1)) wrong++;
        }
      }
      // Of 576 places, one or two can fall on the very edge of a shadow.
      expect(wrong).toBeLessThanOrEqual(2);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([[[12, 10]], [[5, 10]]])('smoke at %j darkens what it hides from the squad, and no more', (at) => {
  const triggers = [{ when: { seconds: 0 }, do: [{ cloud: 'smoke', at }] }];
  const { frame } = scene(room(26, 21, { '@': [4, 10] }), {}, { triggers }).ticks(3);
  const view = viewFrom(frame, frame.clouds(), [4, 10], frame.detail(frame.steered).sight);
  const places = Array.from({ length: 20 * 19 }, (_, n) => [1.1 + (n % 20), 1.1 + Math.floor(n / 20)]);
  const hidden = places.filter((place) => !frame.squadSees(...place));
  const wrong = places.filter((place) => isInside(view, ...place) !== frame.squadSees(...place));
  expect(hidden.length).toBeGreaterThan(80);
  // The smoke's edge is made of whole tiles, and the view's of straight lines.
  expect(wrong.length).toBeLessThan(8);
});

import { expect, test } from 'vitest';
import { STOPS } from '../../src/content/tiles.ts';
import { applyStatus } from '../../src/sim/status/statuses.ts';
import { CloudShape } from '../../src/view/clouds/shape.ts';
import { dummy, exactGun, room, scene, TOUGH } from '../systems/scene.ts';
import { watch } from './watch.ts';

const CENTER = [14, 8];
const gassed = (marks) =>
  scene(room(30, 17, { '@': [4, 8], a: [28, 15], ...marks }), { '@': TOUGH, a: dummy() }).explode('gas', CENTER);
const vaporIn = ({ all }) => [...all('effects/billow'), ...all('effects/fume'), ...all('effects/wisp')];
const farthest = (stamps) => Math.max(...stamps.map(({ x, y }) => Math.hypot(x - CENTER[0], y - CENTER[1])));

test("a cloud's shape is the ground that its gas reaches", () => {
  const { frame } = gassed({ '#': [16, 3, 1, 6] });
  const [cloud] = frame.clouds();
  const shape = new CloudShape(frame.tiles, cloud);
  const tally = { inside: 0, outside: 0 };
  for (let x = 6.2; x < 22; x += 0.5)
    for (let y = 1.2; y < 15; y += 0.5) {
      const isReached =
        Math.hypot(x - cloud.x, y - cloud.y) <= cloud.radius && frame.tiles.isClear(...CENTER, x, y, STOPS.gas);
      if (shape.roomAt(x, y) > 0.3) expect(isReached, `${x}, ${y}`).toBe(true);
      if (isReached) tally[shape.roomAt(x, y) > 0 ? 'inside' : 'outside']++;
    }
  expect(tally.outside).toBeLessThan(tally.inside / 10);
  expect(shape.corners).toHaveLength(1);
});

test('gas billows out from its middle, while its edge shows from the first tick', () => {
  const game = gassed();
  const { after } = watch(game);
  const [{ radius }] = game.frame.clouds();
  const first = after(1);
  expect(farthest(first.all('effects/streak'))).toBeCloseTo(radius, 1);
  expect(farthest(vaporIn(first))).toBeLessThan(radius / 2);
  expect(farthest(vaporIn(after(30)))).toBeGreaterThan(radius * 0.8);
});

test('gas keeps moving, and none of it drifts through a wall', () => {
  const { after } = watch(gassed({ '#': [16, 1, 1, 15] }));
  let before = vaporIn(after(30));
  for (let look = 0; look < 150; look++) {
    const now = vaporIn(after(4));
    expect(Math.max(...now.map(({ x }) => x))).toBeLessThan(16);
    expect(now).not.toEqual(before);
    before = now;
  }
});

test('gas curls behind a runner, and settles when the runner stops', () => {
  const game = gassed();
  const { after } = watch(game);
  expect(after(30).names).not.toContain('effects/curl');
  game.game.control({ move: [1, 0], sprint: true });
  let picture = after(1);
  while (game.at(game.frame.steered)[0] < 14) picture = after(2);
  const curls = picture.all('effects/curl');
  expect(curls.length).toBeGreaterThan(2);
  for (const { x } of curls) expect(x).toBeLessThan(game.at(game.frame.steered)[0]);
  game.game.control({ move: [0, 0] });
  expect(after(150).names).not.toContain('effects/curl');
});

test.each([
  [72, true],
  [30, false],
])('a brawler has one mark and no number, and at perception %i a health bar: %s', (perception, hasBar) => {
  const game = scene(room(30, 17, { '@': [4, 8], a: [12, 8], b: [16, 8] }), {
    '@': { ...TOUGH, perception },
    a: { kind: 'rifleman', hp: 2000 },
    b: { kind: 'rifleman', hp: 2000 },
  });
  game.reachIn((world) => {
    for (const id of 'ab') applyStatus(world, game.eid(id), 'aggression', 6000);
  });
  const { names, all } = watch(game).until(() => game.frame.unit('a').statuses.grudge && game.unit('a').hp < 2000);
  expect(all('marks/dial')).toHaveLength(2);
  expect(names.filter((name) => name.includes('digit'))).toEqual([]);
  expect(names).toContain('marks/trail');
  expect(names.includes('marks/bar')).toBe(hasBar);
});

function shoot(marks, target) {
  const game = scene(
    room(30, 17, { '@': [4, 8], a: [10, 8], b: [28, 15], ...marks }),
    { '@': { weapons: ['test-gun'] }, a: dummy(target), b: dummy() },
    { content: exactGun({ damage: 30 }) },
  );
  game.game.control({ aim: [10, 8], fire: true });
  const watched = watch(game);
  const untilEvent = (wanted) => watched.until((events) => events.some(({ type }) => type === wanted));
  return { game, untilEvent, ...watched };
}

test('a soldier flinches away from a bullet, and sheds armor that stays on the ground', () => {
  const { game, untilEvent, after } = shoot({}, { armor: { head: 12, torso: 12, arms: 12, legs: 12 } });
  const headOf = ({ all }) => all('people/rifleman-head').find(({ y }) => y < 10).x;
  const atRest = headOf(after(1));
  untilEvent('struck');
  game.game.control({ fire: false });
  expect(headOf(after(4))).toBeGreaterThan(atRest + 0.1);
  const later = after(300);
  expect(headOf(later)).toBeCloseTo(atRest);
  expect(later.names).toContain('effects/armor');
});

test.each([
  [{}, 10.75],
  [{ '#': [11, 8] }, 10],
])('a body falls along the bullet, and not into a wall: %j', (marks, x) => {
  const { untilEvent, after } = shoot(marks, { hp: 5 });
  untilEvent('down');
  expect(after(60).all('people/rifleman-dead')[0].x).toBeCloseTo(x, 1);
});

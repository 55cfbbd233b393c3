import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { EXIT, SUPPLIES } from '../../src/content/grenades.ts';
import { query, remove } from '../../src/sim/core/entities.ts';
import { cosine, degreesOf, sine } from '../../src/sim/core/math.ts';
import { atOnce, room, scene } from './scene.ts';

const EVERYWHERE = { left: -1, top: -1, right: 99, bottom: 99 };

function brawl(seed = 1) {
  const marks = {
    '@': [2, 7],
    s: [2, 8],
    a: [14, 4],
    b: [16, 9],
    c: [20, 7],
    m: [24, 10],
    1: [18, 6],
    x: [10, 5, 1, 3],
    '%': [10, 9, 1, 2],
  };
  const cast = { s: 'gunner', a: 'rifleman', b: 'raider', c: 'grenadier', m: 'broodmother', 1: 'barrel' };
  return scene(room(30, 15, marks), cast, { seed })
    .throwAt([17, 7], 'gas')
    .control({ fire: true });
}

test('the same level, seed and controls give the same hash, and another seed does not', () => {
  const hash = (seed) => brawl(seed).seconds(12).game.hash();
  expect(hash(7)).toBe(hash(7));
  expect(hash(7)).not.toBe(hash(8));
});

test('looking at a game, or running another beside it, changes nothing', () => {
  const other = brawl(2);
  const watched = brawl().seconds(12, ({ frame, game }) => {
    other.ticks(1);
    for (const { id } of frame.unitsIn(EVERYWHERE)) frame.detail(id);
    frame.thingsIn(EVERYWHERE);
    frame.projectilesIn(EVERYWHERE);
    frame.cards();
    if (frame.tick % 20 === 0) frame.previewThrow([frame.tick % 29, 3]);
    if (frame.tick % 50 === 0) game.state();
  });
  expect(watched.game.hash()).toBe(brawl().seconds(12).game.hash());
});

test('every kind can be spawned, ticked and removed, and leaves nothing behind in its id', () => {
  const { units, props, weapons, grenades, items } = compileCatalog();
  const kinds = [
    ...[units, props, weapons, grenades, items]
      .flatMap(({ byKind }) => [...byKind.keys()])
      .filter((kind) => kind !== 'none'),
    ...SUPPLIES,
    EXIT,
  ];
  for (const kind of kinds) {
    const game = scene(room(9, 9, { '@': [1, 1] }), {}, atOnce({ kind, id: 'it', at: [4, 4] }))
      .ticks(1)
      .explode('gas', [4, 4])
      .seconds(1);
    const { world } = game;
    const eid = game.eid('it');
    remove(world, eid);
    game.ticks(1);
    expect([...query(world, [world.Position])], kind).not.toContain(eid);
    for (const component of Object.values(world.parts.components)) {
      const { columns, fields } = world.store.tableOf(component);
      for (const { name, width } of fields)
        expect([...columns[name].slice(eid * width, (eid + 1) * width)].flat().some(Boolean), `${kind}: ${name}`).toBe(
          false,
        );
    }
  }
});

test('the arrays grow in the middle of a tick without losing a write', () => {
  const game = scene(room(40, 40));
  for (let blasts = 0; blasts < 30; blasts++) game.explode('f1', [20, 20]);
  const shards = game.ticks(1).frame.projectilesIn(EVERYWHERE);
  expect(shards).toHaveLength(1200);
  for (const { x, y } of shards) expect(Math.hypot(x - 20, y - 20)).toBeCloseTo(26 / 60);
});

test('controls that are not numbers do no harm', () => {
  const game = brawl();
  game.game.control({ move: [Number.NaN, Infinity], aim: [-Infinity, Number.NaN], goTo: [Number.NaN, 1e300] });
  game.seconds(1);
  expect(
    game.game
      .state()
      .units.flatMap(({ at }) => at)
      .every(Number.isFinite),
  ).toBe(true);
});

test('sine, cosine and their inverse are accurate', () => {
  for (let degrees = -720; degrees <= 720; degrees += 0.7) {
    expect(sine(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 10);
    expect(degreesOf(cosine(degrees), sine(degrees))).toBeCloseTo((Math.round(degrees * 10 + 7200) % 3600) / 10, 5);
    expect(cosine(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 10);
  }
});

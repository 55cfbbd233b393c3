import { describe, expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { TILE } from '../../src/content/tiles.ts';
import { applyHit } from '../../src/sim/body/hits.ts';
import { compileUnit } from '../../src/sim/core/units.ts';
import { areaCovers } from '../../src/sim/monsters/areas.ts';
import { distance, dummy, NO_ARMOR, room, scene, TOUGH } from './scene.ts';

const catalog = compileCatalog();
const MONSTERS = catalog.units.list.filter(({ deck }) => deck).map(({ kind }) => kind);
const PLATED = { ...TOUGH, armor: { head: 9999, torso: 9999, arms: 9999, legs: 9999 } };
const gore = (stats = {}) => ({ name: 'Gore', type: 'attack', reach: 3, ...stats });

function den(deck, { monster = {}, marks = {}, cast = {} } = {}) {
  const m = { kind: 'antelope', ai: 'hold', facing: 180, deck, ...monster };
  return scene(room(30, 15, { '@': [10, 7], m: [12, 7], ...marks }), {
    '@': { ...PLATED, armor: NO_ARMOR },
    m,
    ...cast,
  });
}
const wound = (game, zone, damage) =>
  game
    .loadDice({ head: 1, torso: 20, arms: 40, legs: 60 }[zone])
    .reachIn((world) => applyHit(world, game.eid('m'), { by: 0, source: 'bullet', damage, towardX: -1, towardY: 0 }));

test('it draws nothing until it has noticed someone, and then one card a turn, through the whole deck', () => {
  const deck = [...'ABCD'].map((name) => gore({ name, dice: 0 }));
  expect(
    den(deck, { monster: { facing: 0 } })
      .seconds(5)
      .all('card'),
  ).toEqual([]);
  const drawn = den(deck).seconds(24).all('card');
  expect(new Set(drawn.slice(1).map(({ tick }, index) => tick - drawn[index].tick))).toEqual(new Set([120]));
  for (const start of [0, 4, 8])
    expect(
      drawn
        .slice(start, start + 4)
        .map(({ card }) => card)
        .sort(),
    ).toEqual([...'ABCD']);
});

test('badly hurt, it changes to its second deck', () => {
  const game = den([gore({ dice: 0 })], {
    monster: { hp: 100, armor: NO_ARMOR, hurtDeck: [gore({ name: 'Frenzy', dice: 0 })] },
  });
  wound(wound(game, 'torso', 50).seconds(2), 'torso', 10).seconds(2);
  expect(game.all('card').map(({ card }) => card)).toEqual(['Gore', 'Frenzy']);
});

test.each([
  ['nearest', '@'],
  ['most wounded', 'w'],
  ['healthiest', 'h'],
])('a card that targets the %s picks %s', (target, id) => {
  const cast = {
    '@': { hp: 100, wounds: [{ zone: 'torso', severity: 'minor' }] },
    w: { ai: 'off', hp: 10, wounds: [{ zone: 'torso', severity: 'minor' }] },
    h: { ai: 'off' },
  };
  const game = den([gore({ target, reach: 6, arc: 10, dice: 0 })], {
    marks: { w: [12, 3], h: [12, 12] },
    cast,
  }).seconds(2.2);
  expect(game.untilEvent('card').untilEvent('maul').all('maul').at(-1).unit).toBe(id);
});

test('an attack marks its area, and spares whoever has left it or is behind a wall', () => {
  const cast = { a: { ai: 'off' }, b: { ai: 'off' } };
  const game = den([gore({ reach: 6 })], { marks: { a: [8, 9], b: [8, 4], '#': [9, 4, 2, 2] }, cast }).untilEvent(
    'card',
  );
  expect(game.frame.cards()[0].area).toMatchObject({ x: 12, y: 7, directionX: -1, reach: 6, arc: 90 });
  game.control({ move: [1, 1] }).untilEvent('strike');
  expect(game.first('strike').tick - game.first('card').tick).toBeGreaterThanOrEqual(36);
  expect(game.all('maul').map(({ unit }) => unit)).toEqual(['a']);
});

test('it passes over a unit that was knocked down when the card was drawn', () => {
  const game = den([gore({ locationDie: ['arms'] })], {
    monster: { accuracy: 10 },
    marks: { '#': [9, 6, 1, 3] },
    cast: { '@': { ...TOUGH, armor: NO_ARMOR, pips: { arms: 1 } } },
  });
  game.seconds(6.5);
  const [first, , third] = game.all('strike');
  expect(game.all('maul').map(({ tick }) => tick)).toEqual([first.tick, third.tick]);
  expect(game.lasted('@', 'knockdown')).toBe(120);
});

test('a flashbang breaks off an attack', () => {
  expect(den([gore()]).untilEvent('card').explode('flashbang', [19, 7]).seconds(1.4).all('strike')).toEqual([]);
});

test('its one wound a zone worsens as that zone’s damage passes 10%, 20% and 30% of its HP', () => {
  const game = den([], { monster: { hp: 1000, armor: NO_ARMOR } });
  const after = (damage) =>
    wound(game, 'legs', damage)
      .unit('m')
      .wounds.map(({ severity }) => severity);
  expect([100, 1, 99, 1, 100].map(after)).toEqual([[], ['minor'], ['minor'], ['moderate'], ['severe']]);
});

test('a lamed monster is slower', () => {
  const ground = (damage) => {
    const game = den([{ type: 'move' }], { monster: { ai: 'on', hp: 1000, at: [27, 7] } });
    return 27 - wound(game, 'legs', damage).untilEvent('card').seconds(1.9).at('m')[0];
  };
  expect(ground(250) / ground(1)).toBeCloseTo(0.5, 1);
});

test.each([
  [3, 2],
  [1, 1],
])('severe arms take an attack of %i dice to %i', (dice, left) => {
  const game = wound(den([gore({ dice })], { monster: { hp: 1000 } }), 'arms', 400);
  expect(game.untilEvent('maul').first('maul').rolls).toHaveLength(left);
});

test('a charge goes through crates and doors', () => {
  const game = den([{ type: 'move', style: 'charge' }], {
    monster: { ai: 'on', at: [21, 7] },
    marks: { x: [15, 1, 1, 13], '+': [15, 8], '%': [15, 7] },
  });
  game.untilEvent('card').seconds(1.9);
  expect([6, 7, 8].map((row) => game.frame.tiles.at(15, row))).toEqual([TILE.floor, TILE.floor, TILE.floor]);
  expect(distance(game.at('m'), game.at('@'))).toBeLessThan(2);
});

test('a lunge runs down its wedge, and strikes everyone who stayed in it', () => {
  const game = den([gore({ lunge: true, reach: 8, arc: 20 })], {
    monster: { ai: 'on', at: [15, 7] },
    marks: { s: [8, 7] },
    cast: { s: { ai: 'hold' } },
  });
  expect(
    game
      .untilEvent('strike')
      .all('maul')
      .map(({ unit }) => unit),
  ).toEqual(['@', 's']);
  expect(game.at('m')[0]).toBeLessThan(9);
});

test('a leap clears low cover, and a retreat gains distance', () => {
  const leap = den([{ type: 'move', style: 'leap' }], {
    monster: { ai: 'on', at: [17, 7] },
    marks: { '=': [14, 4, 1, 7] },
  });
  expect(leap.untilEvent('card').seconds(1.2).at('m')[0]).toBeLessThan(13);
  expect(
    den([{ type: 'move', style: 'retreat' }], { monster: { ai: 'on' } })
      .seconds(4)
      .at('m')[0],
  ).toBeGreaterThan(17);
});

test('a thrown barrel lands lit, and goes off after fair warning', () => {
  const game = den([gore({ reach: 16, splash: 1, throws: 'barrel', dice: 0 })], {
    monster: { at: [22, 7] },
  }).untilEvent('explosion');
  expect(game.first('explosion').tick - game.first('strike').tick).toBe(90);
  expect(distance(game.first('explosion').at, [10, 7])).toBeLessThan(1);
});

test('a brood is capped, and comes for the squad', () => {
  const game = den([{ type: 'move', spawn: { kind: 'crawler', count: 2, max: 5 } }], {
    monster: { at: [22, 7] },
  }).seconds(12);
  expect(game.frame.tally.enemiesStanding).toBe(6);
  expect(game.all('hit', { unit: '@' })).not.toEqual([]);
});

test('a level can define a whole new monster', () => {
  const content = { units: { 'bog-wyrm': { hp: 300, accuracy: 2, deck: [gore({ name: 'Lash', dice: 2 })] } } };
  const game = scene(
    room(20, 9, { '@': [3, 4], m: [12, 4] }),
    { m: { kind: 'bog-wyrm', facing: 180 } },
    { content },
  ).untilEvent('maul');
  expect(game.first('maul').log[0]).toBe('Bog wyrm attacks!');
});

test('it takes a two-tile gap and not a one-tile one', () => {
  const gets = (gap) => {
    const game = den([gore()], {
      monster: { ai: 'on', at: [22, 7] },
      marks: { '#': [16, 1, 1, 13], '.': [16, 7, 1, gap] },
    });
    return game.seconds(10).at('m')[0] < 16;
  };
  expect([gets(1), gets(2)]).toEqual([false, true]);
});

test('kept out by a gap with no card that reaches, it withdraws and stays out of the line of fire', () => {
  const game = den([gore()], { monster: { ai: 'on', at: [22, 7] }, marks: { '#': [16, 1, 1, 13], '.': [16, 7] } });
  game.control({ fire: true }).seconds(40, () => game.control({ aim: game.at('m') }));
  expect(game.unit('m').hp).toBeGreaterThan(game.unit('m').maxHp * 0.85);
});

test('with no card that reaches and nowhere to hide, it tramples low cover', () => {
  const game = den([gore()], { monster: { ai: 'on', at: [22, 7] }, marks: { '=': [16, 1, 1, 13] } }).untilEvent(
    'maul',
    {},
    12,
  );
  expect(game.first('tile')).toMatchObject({ was: TILE.cover, broke: true });
});

test('blind, it draws no card', () => {
  const game = den([gore({ dice: 0 })])
    .untilEvent('card')
    .explode('flashbang', [19, 7])
    .seconds(2.9);
  expect(game.all('card')).toHaveLength(1);
});

describe.each(MONSTERS)('the %s', (kind) => {
  const { decks, reactionCards } = compileUnit(catalog, catalog.units.byKind.get(kind), {});
  const arena = (survivor, seed, marks = {}) =>
    scene(
      room(40, 40, { '@': [16, 20], m: [24, 20], ...marks }),
      { '@': survivor, m: { kind, facing: 180 }, a: dummy(), b: { kind: 'rifleman', ...TOUGH, mask: true } },
      { seed },
    );

  test('has two decks of eight or more cards', () => {
    expect(decks.map((deck) => deck.length >= 8)).toEqual([true, true]);
  });

  test('downs a survivor who stands still and fires', () => {
    for (const seed of [1, 2, 3])
      arena({}, seed)
        .control({ aim: [0, 20], fire: true })
        .until(({ frame }) => frame.outcome === 'lost', 120);
  });

  test('has no attack that the slowest survivor cannot leave at half speed, after a tenth of a second', () => {
    const halfSpeed =
      Math.min(...catalog.units.list.filter(({ side }) => side === 'squad').map(({ move }) => move)) / 2;
    const { radius } = catalog.units.byKind.get(kind);
    const traps = new Set();
    for (const card of [...decks.flat(), ...reactionCards].filter(({ type }) => type === 'attack')) {
      const area = {
        x: 20,
        y: 20,
        directionX: 1,
        directionY: 0,
        reach: card.splash ?? card.reach,
        arc: card.splash ? 360 : card.arc,
        stops: 0,
      };
      const { tiles } = arena({}, 1).world;
      const walk = halfSpeed * (card.windupSeconds - 0.1);
      const ways = Array.from({ length: 16 }, (_, way) => [
        Math.cos((way * Math.PI) / 8) * walk,
        Math.sin((way * Math.PI) / 8) * walk,
      ]);
      const room = (x, y) => card.splash || distance([x, y], [20, 20]) >= radius + 0.35;
      for (let x = 20; x <= 20 + area.reach; x += 0.1)
        if (room(x, 20) && !ways.some(([dx, dy]) => room(x + dx, 20 + dy) && !areaCovers(tiles, area, x + dx, 20 + dy)))
          traps.add(card.name);
    }
    expect([...traps]).toEqual([]);
  });

  test('never touches a survivor who steps out of the marked ground', () => {
    // A keen mate reads the ground as a player would.
    const game = scene(room(40, 40, { s: [16, 20], m: [24, 20] }), {
      s: { ...PLATED, weapon: 'knife', perception: 100 },
      m: { kind, facing: 180, sight: 18, ...TOUGH },
    });
    game.control({ order: 'hold' }).seconds(kind === 'broodmother' ? 8 : 60);
    expect(game.all('card').length).toBeGreaterThan(3);
    expect(game.all('maul')).toEqual([]);
  });

  test('cannot be shot to death in safety from behind a one-tile gap', () => {
    const game = arena(PLATED, 1, { '#': [18, 1, 1, 38], '.': [18, 20] });
    game.control({ fire: true }).seconds(60, () => game.control({ aim: game.at('m') }));
    expect(game.unit('m').down).toBe(false);
    expect(game.all('maul', { unit: '@' })).not.toEqual([]);
  });

  test('answers a shooter who is far beyond its sight, behind low cover', () => {
    const cast = { '@': PLATED, m: { kind, facing: 180 } };
    const game = scene(room(40, 9, { '@': [2, 4], '=': [5, 1, 1, 7], m: [32, 4] }), cast).control({ fire: true });
    game.until(() => game.control({ aim: game.at('m') }).all('maul').length > 0, 8);
  });

  test('gassed, mauls a soldier, who fights back', () => {
    const game = scene(room(30, 20, { m: [10, 10], b: [16, 10] }), {
      m: { kind, accuracy: 10 },
      b: { kind: 'rifleman', ...TOUGH, mask: true, armor: { head: 1000, torso: 1000, arms: 1000, legs: 1000 } },
    });
    game.explode('gas', [10, 10]).untilEvent('maul', { unit: 'b', by: 'm' }).untilEvent('hit', { unit: 'm', by: 'b' });
  });
});

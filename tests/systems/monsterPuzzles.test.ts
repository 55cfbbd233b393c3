import { describe, expect, test } from 'vitest';
import { distance, dummy, exactGun, NO_ARMOR, room, scene, TOUGH } from './scene.ts';

const TEN = { head: 10, torso: 10, arms: 10, legs: 10 };
const swipe = (more) => ({ name: 'Swipe', type: 'attack', reach: 2, dice: 0, ...more });
const SPOTS = { front: [4, 10], flank: [10, 2], rear: [16, 8] };

/** The monster stands at [10, 8], and faces west toward a bait. The survivor shoots it from one side. */
function shootFrom(side, monster, gun = {}) {
  const cast = {
    '@': { weapon: 'test-gun', ...TOUGH },
    b: { kind: 'player', ai: 'off', ...TOUGH },
    m: {
      kind: 'antelope',
      facing: 180,
      ai: 'hold',
      armor: TEN,
      front: { armor: 5, brokenBy: 'head' },
      ...TOUGH,
      ...monster,
    },
  };
  const game = scene(room(21, 17, { '@': SPOTS[side], b: [8, 8], m: [10, 8] }), cast, {
    content: exactGun({ damage: 20, ...gun }),
  });
  return game.control({ aim: [10, 8] });
}
const nextHit = (game) => game.press('fire').untilEvent('hit', { unit: 'm' }).all('hit', { unit: 'm' }).at(-1);

describe('a front', () => {
  test.each([
    ['front', 15, 'front'],
    ['flank', 10, null],
    ['rear', 10, null],
  ])('from the %s, armor stops %i', (side, absorbed, met) => {
    expect(nextHit(shootFrom(side, { ai: 'off' }))).toMatchObject({ absorbed, met });
  });

  test('is down while the monster is stunned, and is nothing to a blast', () => {
    const game = shootFrom('front', { ai: 'off' }).explode('flashbang', [17, 8]);
    expect(nextHit(game).absorbed).toBe(10);
    expect(game.seconds(2).explode('stick-grenade', [8, 7]).first('hit', { unit: 'm', source: 'blast' }).absorbed).toBe(
      10,
    );
  });
});

describe('an opening', () => {
  const opened = (side, from) => {
    const game = shootFrom(side, { deck: [swipe({ opening: { zone: 'legs', from, seconds: 3 } })] });
    return game.until(() => game.unit('m').opening);
  };

  test.each(['front', 'flank', 'rear'])(
    'from the %s takes only hits from there, on its zone and with no armor',
    (from) => {
      const hits = Object.keys(SPOTS).map((side) => [side, nextHit(opened(side, from))]);
      const through = hits.filter(([, hit]) => hit.met === 'opening');
      expect(through).toMatchObject([[from, { location: 'legs', roll: null, absorbed: 0, hpLost: 20 }]]);
    },
  );

  test('takes a called shot on its zone from any side', () => {
    const game = opened('front', 'rear').control({ calledShot: { unit: 'm', zone: 'legs' } });
    expect(nextHit(game)).toMatchObject({ met: 'opening', called: true, absorbed: 0 });
  });

  test('holds the monster still, and its next card back, until it is over', () => {
    const game = opened('rear', 'rear').seconds(2.9);
    expect([game.all('card').length, game.unit('m').activity]).toEqual([1, 'recovering']);
    expect([game.seconds(0.2).all('card').length, game.unit('m').opening]).toEqual([2, null]);
  });
});

test('breaking a part stuns the monster, takes its front, and removes the cards that need it', () => {
  const deck = [swipe({ name: 'Gore', needs: 'head' }), swipe({ name: 'Kick' })];
  const game = shootFrom('rear', { deck, hp: 1000, parts: { head: 'Horns' } }, { damage: 100 }).seconds(1);
  game
    .control({ calledShot: { unit: 'm', zone: 'head' } })
    .press('fire')
    .untilEvent('break');
  expect(game.first('break')).toMatchObject({ unit: 'm', zone: 'head', part: 'Horns' });
  expect(game.unit('m')).toMatchObject({ broken: ['head'], statuses: { stun: expect.any(Number) } });
  const before = game.all('card').length;
  expect(
    new Set(
      game
        .seconds(12)
        .all('card')
        .slice(before)
        .map(({ card }) => card),
    ),
  ).toEqual(new Set(['Kick']));
  expect(game.unit('m').guardArc).toBe(0);
});

test('the card that is shown as next is the one that comes', () => {
  const game = shootFrom('front', { deck: [...'ABCD'].map((name) => swipe({ name })) });
  for (let turn = 0; turn < 10; turn++) {
    const { next } = game.untilEvent('card').frame.cards()[0];
    expect(game.game.fork().frame.cards()[0].next).toEqual(next);
    expect(game.untilEvent('card').all('card').at(-1).card).toBe(next.name);
  }
});

test('a card that chains is followed at once', () => {
  const [first, second] = shootFrom('front', { deck: [swipe({ chains: true })] })
    .seconds(4)
    .all('card');
  expect(second.tick - first.tick).toBeLessThan(70);
});

describe('a reaction', () => {
  const reactions = ['hit', 'behind', 'still', 'even'].map((on) => swipe({ name: on, on, reach: 40, splash: 1 }));
  const only = (...kinds) => ({
    deck: [swipe()],
    hp: 1000,
    reactions: reactions.filter(({ on }) => kinds.includes(on)),
  });
  const drawn = (game) => game.all('card').flatMap(({ card }) => (card === 'Swipe' ? [] : card));

  test.each([
    ['flank', 'hit'],
    ['rear', 'behind'],
  ])('to heavy hits from the %s is %s', (side, name) => {
    const game = shootFrom(side, only('hit', 'behind')).seconds(3);
    expect(drawn(game)).toEqual([]);
    expect(drawn(game.control({ fire: true }).until(() => drawn(game).length > 0, 3))).toEqual([name]);
  });

  test.each([
    ['stands', () => [0, 0], ['still']],
    ['walks straight', () => [0, 1], ['even']],
    [
      'changes course every second',
      (tick) =>
        [
          [1, 1],
          [-1, 1],
        ][Math.floor(tick / 60) % 2],
      [],
    ],
  ])('to a survivor who %s', (_, moveAt, names) => {
    const cast = {
      '@': { move: 3, ...TOUGH },
      m: { kind: 'antelope', facing: 200, ai: 'hold', sight: 60, ...only('still', 'even') },
    };
    const game = scene(room(20, 30, { '@': [4, 2], m: [14, 8] }), cast);
    game.seconds(6, ({ frame }) => game.control({ move: moveAt(frame.tick) }));
    expect([...new Set(drawn(game))]).toEqual(names);
  });

  test('to a survivor who circles it closely, on every turn', () => {
    const cast = { '@': TOUGH, m: { kind: 'antelope', facing: 180, ai: 'hold', ...only('even') } };
    const game = scene(room(21, 21, { '@': [7, 10], m: [10, 10] }), cast).control({ aim: [10, 10] });
    game.seconds(11, () => game.control({ move: [10 - game.at('@')[1], game.at('@')[0] - 10] }));
    expect(drawn(game)).toEqual(['even', 'even', 'even', 'even']);
  });

  test('is replaced, with all else, by a level’s own deck', () => {
    expect(drawn(shootFrom('front', { deck: [swipe()] }).seconds(10))).toEqual([]);
  });
});

describe('a card that leads', () => {
  function maulsWhile(moveAt) {
    const deck = [{ type: 'attack', reach: 40, splash: 1.2, windupSeconds: 1, leads: true }];
    const cast = {
      '@': { armor: { head: 999, torso: 999, arms: 999, legs: 999 } },
      m: { kind: 'antelope', facing: 180, ai: 'hold', sight: 60, deck },
    };
    const game = scene(room(41, 41, { '@': [12, 20], m: [20, 20] }), cast);
    return game.seconds(20, () => game.control({ move: moveAt(game) })).all('maul').length;
  }
  const around = (game) => [20 - game.at('@')[1], game.at('@')[0] - 20];

  test('catches whoever walks a circle', () => expect(maulsWhile(around)).toBeGreaterThan(6));

  test('misses whoever turns back when the ground is marked', () => {
    const way = (game) => (game.all('card').length % 2 ? 1 : -1);
    expect(maulsWhile((game) => around(game).map((part) => part * way(game)))).toBe(0);
  });
});

describe('the listener', () => {
  const lair = () =>
    scene(room(30, 21, { '@': [4, 10], m: [16, 10] }), {
      '@': { ...TOUGH, grenades: { smoke: 1 } },
      m: { kind: 'listener', facing: 180 },
    });

  test('lets a survivor walk by in plain view, and hears one who sprints', () => {
    expect(
      lair()
        .control({ goTo: [22, 4] })
        .seconds(6)
        .all('card'),
    ).toEqual([]);
    lair()
      .control({ move: [1, -0.3], sprint: true })
      .untilEvent('card', {}, 3);
  });

  test('strikes where a grenade lands, and not at who threw it', () => {
    const game = lair().throwAt([16, 3], 'gas').untilEvent('strike');
    expect(distance(game.at('m'), [16, 3]) < 5 || distance(game.first('strike').at, [16, 3]) < 1).toBe(true);
    expect(game.all('maul')).toEqual([]);
  });

  test('comes for a gun, but not for one in smoke', () => {
    lair()
      .control({ aim: [4, 0], fire: true })
      .untilEvent('maul', { unit: '@' }, 10);
    expect(
      lair()
        .explode('smoke', [4, 10])
        .control({ aim: [4, 0], fire: true })
        .seconds(8)
        .all('card'),
    ).toEqual([]);
  });
});

test('a shield stops bullets from the front but for the legs, until an arm is badly hurt', () => {
  const cast = { '@': { weapon: 'test-gun' }, s: dummy({ kind: 'shield-bearer', facing: 180, armor: NO_ARMOR }) };
  const triggers = [{ when: { seconds: 2 }, do: [{ wound: 'moderate', zone: 'arms', on: 's' }] }];
  const game = scene('@....s', cast, { content: exactGun({ damage: 9 }), triggers }).control({ aim: [5, 0] });
  const lostTo = (roll) => game.loadDice(roll).press('fire').untilEvent('hit').all('hit').at(-1).hpLost;
  expect([20, 60].map(lostTo)).toEqual([0, 9]);
  expect(game.untilEvent('break').first('break').part).toBeNull();
  expect(lostTo(20)).toBe(9);
});

test('a built-in monster whose own deck has no opening loses its plates, and one that starts maimed is not stunned', () => {
  const monster = (stats) => scene(room(9, 9, { m: [4, 4] }), { m: { kind: 'antelope', ...stats } }).ticks(1);
  expect(monster({ deck: [swipe()] }).unit('m')).toMatchObject({ guardArc: 0, armor: { torso: 4 } });
  const maimed = monster({ wounds: [{ zone: 'head', severity: 'severe' }] });
  expect(maimed.unit('m')).toMatchObject({ guardArc: 0, broken: ['head'], armor: { torso: 17 } });
  expect([maimed.all('break'), maimed.all('status')]).toEqual([[], []]);
});

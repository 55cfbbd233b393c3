// A small level of closets off a hall, with random things in them and random ways in. Many cannot be won.
import { Dice } from '../../src/sim/core/dice.ts';

const CLOSETS = 4;
const WIDTH = CLOSETS * 3 - 1;

export function randomMission(seed) {
  const dice = new Dice(seed);
  const some = (least, most, make) =>
    Array.from({ length: least + dice.below(most - least + 1) }, (_, index) => make(index));
  const ways = Array.from({ length: CLOSETS }, () => dice.pick([...'##++==%.']));
  const between = Array.from({ length: CLOSETS }, () => dice.pick([...'####=']));
  const row = (tiles) => ways.map(tiles).join('').slice(0, WIDTH);
  const grid = [
    row(() => '..#'),
    row((_, closet) => `..${between[closet]}`),
    row((way) => `${way}##`),
    ...Array(2).fill('.'.repeat(WIDTH)),
  ];
  const wayIn = () => [3 * dice.below(CLOSETS), 2];
  const spot = () =>
    dice.chance(0.4)
      ? [dice.below(WIDTH), 3 + dice.below(2)]
      : [3 * dice.below(CLOSETS) + dice.below(2), dice.below(2)];

  const frail = () => ({ hp: 5, weapon: dice.pick(['none', 'knife']), ai: dice.pick(['on', 'off']) });
  const things = [
    { kind: 'key', id: 'a' },
    { kind: 'key', id: 'b' },
    { kind: dice.pick(['loot', 'smg']), id: 'gold' },
    { kind: 'raider', id: 'guard', ...frail() },
    { kind: 'raider', id: 'rival', faction: dice.pick(['enemy', 'police']), ...frail() },
    { kind: 'civilian', id: 'clerk', follows: true },
    { kind: 'exit' },
  ].map((thing) => ({ ...thing, at: spot() }));

  const simple = () =>
    dice.pick([
      () => ({ enter: [...spot(), 1, 1] }),
      () => ({ enter: [...spot(), 2, 2], unit: dice.pick(['clerk', 'guard']) }),
      () => ({ use: dice.pick([spot(), wayIn(), [dice.below(WIDTH), dice.below(3)]]) }),
      () => ({ collect: dice.pick(['a', 'b', 'gold']) }),
      () => ({ down: dice.pick(['guard', 'rival']) }),
      () => dice.pick([{ joined: 'clerk' }, { spotted: true }, { seconds: 1 }, { hpBelow: 1, unit: 'guard' }]),
      () => ({ variable: 'v', atLeast: 1 + dice.below(2) }),
    ])();
  const condition = () =>
    dice.chance(0.7) ? simple() : dice.pick([{ all: [simple(), { not: simple() }] }, { any: [simple(), simple()] }]);
  const effect = () =>
    dice.pick([
      ...Array(3).fill({ open: wayIn() }),
      { add: 'v' },
      { reveal: 'o0' },
      { damage: 50, on: 'guard' },
      { explode: 'stick-grenade', at: [spot()[0], 0] },
      { change: dice.pick(['clerk', 'guard']), to: { faction: dice.pick(['squad', 'neutral']) } },
      dice.chance(0.2) ? { win: 'Done' } : { close: wayIn() },
    ]);
  const triggers = some(2, 5, () => ({ when: condition(), repeat: dice.chance(0.2), do: some(1, 2, effect) }));
  const placed = things.filter((thing) => {
    if (dice.chance(0.85)) return true;
    dice.pick(triggers).do.push({ spawn: thing, ...(dice.chance(0.3) && { on: 'guard' }) });
    return false;
  });
  const objective = (index) => ({
    ...dice.pick([
      { type: 'exit' },
      { type: 'collect', ids: ['gold'] },
      { type: 'eliminate' },
      { type: 'eliminate', ids: ['guard'] },
      { type: 'escort', ids: ['clerk'] },
      { type: 'variable', variable: 'v' },
    ]),
    id: `o${index}`,
    hidden: dice.chance(0.2),
  });
  return {
    grid,
    entities: [{ kind: dice.pick(['player', 'scout']), hp: 5000, at: [5, 4] }, ...placed],
    factions: { police: { hostile: ['enemy'] } },
    locks: ways.flatMap((way, closet) => (way === '+' ? { at: [3 * closet, 2], key: dice.pick(['a', 'b']) } : [])),
    objectives: some(1, 2, objective),
    triggers,
  };
}

// A level of random factions, kinds, effects, conditions and objectives, which loads without an error.
import { Dice } from '../../src/sim/core/dice.ts';

const SIZE = 16;
const UNITS = ['hero', 'mate', ...Array.from({ length: 9 }, (_, index) => `u${index}`)];
const FACTIONS = ['enemy', 'neutral', 'red', 'blue'];
const KINDS = [
  'rifleman',
  'raider',
  'grenadier',
  'sniper',
  'civilian',
  'civilian',
  'antelope',
  'listener',
  'officer',
  'field-medic',
  'shield-bearer',
];
const STATUSES = ['stun', 'blind', 'aggression', 'grudge', 'knockdown', 'burning', 'own'];
const GRENADES = ['gas', 'smoke', 'fire', 'flashbang', 'barrel-blast', 'own-bomb'];

export function randomLogic(seed) {
  const dice = new Dice(seed);
  const [pick, flip] = [(items) => dice.pick(items), () => dice.chance(0.5)];
  const some = (most, make) => Array.from({ length: 1 + dice.below(most) }, make);
  const grid = Array.from({ length: SIZE }, () =>
    Array.from({ length: SIZE }, () => (dice.chance(0.15) ? pick([...'#xxx++%=~']) : '.')).join(''),
  );
  const tiles = (symbol) => grid.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === symbol ? [[x, y]] : [])));
  const [floor, anywhere] = [tiles('.'), () => [dice.below(SIZE), dice.below(SIZE)]];
  const start = pick(floor);
  const [unit, variable] = [() => pick(UNITS), () => pick(['a', 'b'])];

  const effect = (target = () => ({})) =>
    pick([
      () => ({ damage: dice.below(30), ...target() }),
      () => ({ heal: 20, ...target() }),
      () => ({ wound: 'severe', zone: pick(['head', 'arms', 'legs', 'torso']), ...target() }),
      () => ({
        status: pick(STATUSES),
        seconds: dice.between(0, 3),
        ...target(),
        ...(flip() && { radius: 4, others: flip(), chance: 0.7 }),
      }),
      () => ({ cure: pick(STATUSES), ...target() }),
      () => ({ cloud: pick(['gas', 'smoke', 'fire', 'own']), seconds: 3, ...target() }),
      () => ({ explode: pick(GRENADES), ...target() }),
      () => ({ noise: 20, ...target() }),
      () => ({ [pick(['open', 'close'])]: anywhere() }),
      () => ({ wait: dice.between(0, 1) }),
      () => ({ say: 'Hello', by: unit() }),
      () => (flip() ? { set: variable(), to: dice.below(2) } : { add: variable() }),
      () => pick([{ reveal: 'later' }, { sound: 'alarm' }, { checkpoint: true }]),
    ])();
  const effects = () =>
    some(3, () => (dice.chance(0.1) ? { spawn: { kind: pick(['crawler', 'barrel', 'key', 'smg']) } } : effect()));
  const deck = () =>
    some(2, () => ({ type: pick(['attack', 'move']), style: pick(['leap', 'charge']), reach: 6, effects: effects() }));
  const stats = () =>
    Object.assign(
      {},
      ...some(3, () =>
        pick([
          () => ({ faction: pick([...FACTIONS, 'squad']) }),
          () => ({ follows: true, faction: 'neutral' }),
          () => ({ weapon: pick(['none', 'dart-gun', 'own-gun', 'sword']) }),
          () => ({ ai: pick(['on', 'hold', 'off']) }),
          () => ({ deck: deck() }),
          () => ({ radius: pick([0.3, 0.9]), mask: flip(), hp: 200 }),
          () => ({ grenades: { [pick(GRENADES)]: 3 } }),
        ])(),
      ),
    );
  const condition = () =>
    pick([
      () => ({ seconds: dice.between(0, 5) }),
      () => ({ seconds: dice.between(0, 5) }),
      () => ({ enter: [dice.below(8), dice.below(8), 8, 8], ...(flip() && { unit: unit() }) }),
      () =>
        pick([
          { down: unit() },
          { unit: unit(), hpBelow: 0.9 },
          { collect: 'key' },
          { joined: unit() },
          { status: pick(STATUSES), unit: unit() },
          { use: start },
        ]),
      () => ({ spotted: flip() || unit() }),
      () => ({ variable: variable() }),
      () =>
        pick([
          { not: { variable: variable() } },
          { [pick(['all', 'any'])]: [{ seconds: 1 }, { not: { spotted: true } }] },
        ]),
    ])();
  const action = () =>
    dice.chance(0.3) ? { change: unit(), to: stats() } : effect(() => (flip() ? { on: unit() } : { at: pick(floor) }));

  return {
    grid,
    factions: {
      red: { hostile: some(2, () => pick(['squad', ...FACTIONS])) },
      blue: flip() ? { hostile: 'squad' } : {},
    },
    content: {
      statuses: { own: { moveFactor: pick([0, 0.5, 3]), maddened: flip(), blind: flip(), eachTurn: effects() } },
      clouds: {
        own: { inside: effects(), feared: flip(), blocksSight: flip(), ignites: flip(), spares: [pick(FACTIONS)] },
      },
      grenades: {
        'own-bomb': {
          radius: 3,
          effects: [{ blast: 5 }, ...effects().filter(({ explode }) => explode !== 'own-bomb')],
        },
      },
      weapons: { 'own-gun': { onHit: effects() } },
      items: { key: { effects: effects() } },
    },
    entities: [
      {
        kind: 'player',
        id: 'hero',
        at: start,
        hp: 2000,
        sidearm: 'own-gun',
        grenades: { smoke: 9, fire: 9, 'own-bomb': 9 },
      },
      { kind: 'medic', id: 'mate', at: pick(floor) },
      ...UNITS.slice(2).map((id) => ({ kind: pick(KINDS), id, at: pick(floor), faction: pick(FACTIONS), ...stats() })),
      { kind: 'key', id: 'key', at: flip() ? start : pick(floor) },
      { kind: 'barrel', at: pick(floor) },
      { kind: 'exit', at: start },
    ],
    locks: tiles('+')
      .slice(0, 3)
      .map((at) => ({ at, key: 'key' })),
    objectives: [
      { type: 'variable', variable: 'a', atLeast: 3, optional: true },
      { type: 'survive', seconds: 99, id: 'later', hidden: true },
      { type: pick(['escort', 'protect']), ids: [unit()], optional: true, within: 4 },
    ],
    triggers: some(14, () => ({ when: condition(), repeat: flip(), do: some(4, action) })),
  };
}

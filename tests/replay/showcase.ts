// One run that uses every weapon, grenade, prop and monster of the game, built from the catalog so that none is missed.
import { compileCatalog } from '../../src/content/catalog.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Recorder } from '../../src/replay/recording.ts';
import { Game } from '../../src/sim/game.ts';

const catalog = compileCatalog();
const kindsOf = (list) => list.map(({ kind }) => kind);
// A soldier with no weapon runs instead of fighting.
export const WEAPONS = kindsOf(catalog.weapons.list).filter((kind) => kind !== 'none');
export const GRENADES = kindsOf(catalog.grenades.list);
export const PROPS = kindsOf(catalog.props.list);
export const MONSTERS = kindsOf(catalog.units.list.filter(({ deck }) => deck));

const CELL = ['#..........', '#.......x..', '#..........', '#..........', '#..........', '#..=.~..%..', '#.......+..'];
const STURDY = { hp: 100_000 };
const TICKS_PER_THROW = 100;

/** What stands in each walled cell, as `[entity, column, row]`. */
const CASTS = [
  [
    [{ kind: 'player', id: 'hero', ...STURDY, grenades: Object.fromEntries(GRENADES.map((kind) => [kind, 2])) }, 1, 3],
    [{ kind: 'knight', id: 'target', ai: 'off', ...STURDY }, 9, 3],
    [{ kind: 'medkit' }, 1, 2],
  ],
  [
    [{ kind: 'rifleman' }, 2, 2],
    [{ kind: 'raider' }, 6, 3],
    [{ kind: 'shotgunner' }, 9, 4],
    [{ kind: 'crawler' }, 4, 0],
  ],
  ...WEAPONS.map((weapon) => [
    [{ kind: 'rifleman', weapon, ...STURDY }, 2, 3],
    [{ kind: 'scout', ai: 'off', ...STURDY }, 6, 3],
  ]),
  ...PROPS.map((kind) => [[{ kind, id: `prop-${kind}` }, 6, 3]]),
  ...MONSTERS.map((kind) => [
    [{ kind, id: `monster-${kind}`, accuracy: 20 }, 3, 3],
    [{ kind: 'gunner', ai: 'hold', ...STURDY }, 6, 3],
  ]),
];
const COLUMNS = 5;
const placeIn = (cell, column, row) => [
  (cell % COLUMNS) * CELL[0].length + 1 + column,
  Math.floor(cell / COLUMNS) * (CELL.length + 1) + row,
];
const entities = CASTS.flatMap((cast, cell) =>
  cast.map(([entity, ...at]) => ({ ...entity, at: placeIn(cell, ...at) })),
);
const propAt = (kind) => entities.find(({ id }) => id === `prop-${kind}`).at;

/** The blast that lights a prop also pushes it, so its own burst comes from somewhere in its cell. */
export const isBurstOf = (prop, { type, grenade, at }) =>
  type === 'explosion' &&
  grenade === catalog.props.byKind.get(prop).explodes &&
  Math.hypot(at[0] - propAt(prop)[0], at[1] - propAt(prop)[1]) < 6;

export function checked(document) {
  const { level, problems } = readLevel(JSON.stringify(document));
  if (!level) throw new Error(problems.map(({ message }) => message).join('\n'));
  return level;
}

const SHOWCASE = checked({
  name: 'Showcase',
  grid: Array.from({ length: Math.ceil(CASTS.length / COLUMNS) }, () => [...CELL, '#'.repeat(CELL[0].length)])
    .flat()
    .map((row) => row.repeat(COLUMNS)),
  entities,
  objectives: [{ type: 'survive', seconds: 600 }],
  triggers: [
    { when: { seconds: 1 }, do: [{ explode: 'gas', at: placeIn(1, 5, 3) }, { message: 'Gas!' }] },
    {
      when: { seconds: 7 },
      do: PROPS.map((kind) => ({ explode: 'frag', at: [propAt(kind)[0] + 1, propAt(kind)[1]] })),
    },
  ],
});

/** Records a run. `controlsAt(frame)` gives each tick's changes, and `look(frame, events)` sees each tick. */
export function record(level, ticks, controlsAt = () => [], look = () => undefined) {
  const game = new Game(level, 7);
  const recorder = new Recorder(game);
  while (game.frame.tick < ticks && game.frame.outcome === 'running') {
    for (const change of controlsAt(game.frame)) {
      game.control(change);
      recorder.control(change);
    }
    const events = game.step();
    recorder.afterTick();
    look(game.frame, events);
  }
  return { game, recorder, recording: recorder.recording() };
}

/** The hero paces and shoots, and throws each grenade in turn at the far wall. */
function heroControls(frame) {
  const { tick } = frame;
  const changes = [{ aim: [10, 3 + Math.sin(tick / 40)] }];
  if (tick % 30 === 0) changes.push({ move: [0, tick % 60 ? 1 : -1], fire: tick % 60 === 0 });
  const hero = frame.detail('hero');
  const unthrown = hero.grenades.filter(({ count }) => count === 2).map(({ spec }) => spec.kind);
  // A flashbang would stun the hero, so it comes last.
  const grenade = unthrown.find((kind) => kind !== 'flashbang') ?? unthrown[0];
  if (tick % TICKS_PER_THROW === 40 && grenade) changes.push({ grenade, throw: true });
  if (tick % TICKS_PER_THROW === 50) changes.push({ throw: false });
  return changes;
}

export const recordShowcase = (look?, ticks = 1250) => record(SHOWCASE, ticks, heroControls, look);

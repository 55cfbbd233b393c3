// The soak's levels: the generator's, of which every other one is dressed with what it never writes itself.
import { compileCatalog } from '../src/content/catalog.ts';
import type { Content, UnitStats } from '../src/content/schema.ts';
import { generateLevel } from '../src/generate/generate.ts';
import type { Action, Condition, EntityData, Level, Lock } from '../src/level/schema.ts';
import { Dice } from '../src/sim/core/dice.ts';

type Tile = EntityData['at'];

/** The chance that a dressed level gets each of `DRESSINGS`. */
const SHARE = 0.7;
const WALKABLE = '.+~';

/** A level under change. */
class Stage {
  readonly dice: Dice;
  readonly enemies: Level['entities'];
  readonly squad: Level['entities'];

  constructor(
    readonly level: Level,
    seed: number,
  ) {
    const { units } = compileCatalog();
    const ofSide = (side: string) => level.entities.filter(({ kind }) => units.byKind.get(kind)?.side === side);
    this.dice = new Dice(seed);
    [this.enemies, this.squad] = [ofSide('enemy'), ofSide('squad')];
  }

  /** The tiles with a symbol that the squad can walk to without passing a lock, and that nothing stands on. */
  private reachable(symbol: string): Tile[] {
    const { grid, locks = [], entities } = this.level;
    const found = [this.squad[0].at];
    const seen = new Set([...found, ...locks.map(({ at }) => at)].map(String));
    for (const [x, y] of found)
      for (const next of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ] satisfies Tile[]) {
        if (seen.has(String(next)) || !WALKABLE.includes(grid[next[1]]?.[next[0]])) continue;
        seen.add(String(next));
        found.push(next);
      }
    const taken = new Set(entities.map(({ at }) => String(at)));
    return found.filter(([x, y]) => grid[y][x] === symbol && !taken.has(String([x, y])));
  }

  floor(): Tile {
    return this.dice.pick(this.reachable('.'));
  }

  /** Undefined if there is none before the locks. */
  door(): Tile | undefined {
    const doors = this.reachable('+');
    return doors.length > 0 ? this.dice.pick(doors) : undefined;
  }

  add(entity: Omit<EntityData, 'at'>): string {
    const id = entity.id ?? `extra-${this.level.entities.length}`;
    this.level.entities.push({ ...entity, id, at: this.floor() });
    return id;
  }

  some<Item>(items: readonly Item[], share: number): Item[] {
    return items.filter(() => this.dice.chance(share));
  }

  when(when: Condition, actions: Action[], repeat = false): void {
    this.level.triggers.push({ when, repeat, do: actions });
  }
}

function addFactions(stage: Stage): void {
  const { level, enemies } = stage;
  level.factions = { rivals: { hostile: ['squad', 'enemy'] }, militia: { hostile: ['rivals'] } };
  for (const enemy of enemies) if (enemy.at[1] > level.grid.length / 2) enemy.faction = 'rivals';
  for (const kind of ['rifleman', 'raider']) stage.add({ kind, faction: 'militia' });
}

function addCivilians(stage: Stage): void {
  const ids = [false, false, false, true].map((cowers) => stage.add({ kind: 'civilian', tactics: { cowers } }));
  stage.level.objectives.push({ type: 'protect', ids, optional: true });
}

function addEscort(stage: Stage): void {
  const { level, dice } = stage;
  if (!level.entities.some(({ kind }) => kind === 'exit')) stage.add({ kind: 'exit' });
  const hostage = stage.add({ kind: 'civilian', follows: true, hp: 200, move: dice.between(2, 5) });
  level.objectives.push({ type: 'escort', ids: [hostage], optional: dice.chance(0.3) });
}

function addSmokeAndFire(stage: Stage): void {
  for (const unit of [...stage.squad, ...stage.some(stage.enemies, 0.15)]) unit.grenades = { smoke: 2, fire: 2 };
  stage.squad[0].sidearm = 'dart-gun';
  for (const cloud of ['smoke', 'fire', 'fire'])
    stage.when({ seconds: stage.dice.between(0, 40) }, [{ cloud, at: stage.floor() }]);
}

function addOwnKinds(stage: Stage): void {
  const { level, dice } = stage;
  const maybe = () => dice.chance(0.3);
  const venom = { status: 'venom', seconds: dice.between(0.5, 5) };
  const content: Content = {
    statuses: {
      venom: { moveFactor: dice.between(0.4, 1.5), blind: maybe(), washesOff: maybe(), eachTurn: [{ damage: 2 }] },
      frenzy: { maddened: true, moveFactor: 2, eachTurn: [{ noise: 8 }, { heal: 1 }] },
      frozen: { helpless: true },
    },
    clouds: {
      spores: {
        ...{ blocksSight: maybe(), feared: maybe(), ignites: maybe(), reveals: maybe(), sparesMasks: maybe() },
        ...{ radius: dice.between(1, 5), spares: maybe() ? ['squad'] : [] },
        inside: [venom, { status: 'frenzy', seconds: 2 }],
      },
    },
    grenades: { pod: { effects: [{ cloud: 'spores' }, { status: 'frozen', seconds: 1 }] } },
    props: { puffball: { explodes: 'pod' } },
    weapons: { stinger: { extends: 'pistol', onHit: [venom] } },
    items: { antidote: { effects: [{ cure: 'venom' }, { heal: 20 }] } },
  };
  level.content = content;
  for (const kind of ['pod', 'pod', 'puffball', 'antidote']) stage.add({ kind });
  for (const enemy of stage.some(stage.enemies, 0.2)) enemy.weapon = 'stinger';
  stage.when({ seconds: 5 }, [{ cloud: 'spores', at: stage.floor(), seconds: dice.between(5, 60) }]);
}

function addLogic(stage: Stage): void {
  const { level, dice, enemies } = stage;
  const prize = stage.add({ kind: 'loot' });
  const timing = dice.chance(0.5) ? { within: dice.between(30, 120), optional: dice.chance(0.5) } : {};
  level.objectives.push({ type: 'collect', ids: [prize], id: 'prize', hidden: true, ...timing });
  stage.when({ spotted: true }, [{ add: 'alarms' }, { sound: 'alarm' }, { say: 'Over there!', by: 'Radio' }], true);
  stage.when({ any: [{ variable: 'alarms', atLeast: 2 }, { seconds: 20 }] }, [
    { reveal: 'prize' },
    { checkpoint: true },
  ]);

  // A gate that shuts and opens for ever, on whoever stands there.
  const gate = stage.floor();
  const cycle: Action[] = [{ close: gate }, { wait: 1 }, { open: gate }, { wait: dice.between(3, 9) }];
  stage.when({ not: { variable: 'busy' } }, [{ set: 'busy', to: 1 }, ...cycle, { set: 'busy', to: 0 }], true);

  const changes: UnitStats[] = [
    { faction: 'squad' },
    { faction: 'neutral', weapon: 'none', follows: true },
    { radius: 0.45, move: 6, deck: [{ type: 'attack', effects: [{ cloud: 'fire', radius: 1 }] }] },
    { weapon: 'machine-gun', mask: true, ai: 'hold' },
  ];
  const marked = level.objectives.flatMap((objective) => ('ids' in objective && objective.ids) || []);
  for (const { id } of stage.some(enemies, 0.15))
    if (!marked.includes(id)) stage.when({ unit: id, hpBelow: 0.7 }, [{ change: id, to: dice.pick(changes) }]);
}

/** Each key or switch lies before all the locks so far, its own too, so the last to be placed can always be had. */
function addLocks(stage: Stage): void {
  const locks: Lock[] = [];
  stage.level.locks = locks;
  for (const opener of ['key', 'switch']) {
    const at = stage.door();
    if (!at) return;
    const lock: Lock = { at };
    locks.push(lock);
    if (opener === 'key') lock.key = stage.add({ kind: 'key' });
    else stage.when({ use: stage.floor() }, [{ wait: stage.dice.between(0, 3) }, { open: at }]);
  }
}

/** Locks come last, so that the rest is spread over the whole level. */
const DRESSINGS = [addFactions, addCivilians, addEscort, addSmokeAndFire, addOwnKinds, addLogic, addLocks];

export function soakLevel(seed: number): Level {
  const level = generateLevel(seed);
  if (seed % 2 === 0) return level;
  const stage = new Stage(level, seed);
  for (const dress of stage.some(DRESSINGS, SHARE)) dress(stage);
  return level;
}

// A world is components and three kinds of field: definitions, which the level fixes; state, which is all that a game
// has become; and caches, which can be made again from those two at any time.
import type { Outcome } from '../content/vocabulary.ts';
import { aiComponents } from './ai/components.ts';
import { bodyComponents } from './body/components.ts';
import type { WeaponHit } from './body/hits.ts';
import { coreComponents } from './core/components.ts';
import { Dice } from './core/dice.ts';
import type { EffectRun } from './core/effectQueue.ts';
import { Ids, rebuildIds } from './core/ids.ts';
import { Registry } from './core/registry.ts';
import type { SpawnRequest } from './core/requests.ts';
import { clone, type Saveable, type Saved } from './core/saved.ts';
import { Store } from './core/store.ts';
import type { UnitSpec } from './core/units.ts';
import type { WorkMeter } from './core/work.ts';
import type { Definitions } from './definitions.ts';
import type { SimEvent } from './events.ts';
import { grenadeComponents } from './grenades/components.ts';
import { changedSpec } from './mission/changes.ts';
import { missionComponents } from './mission/components.ts';
import type { Player } from './mission/player.ts';
import { createProgress } from './mission/progress.ts';
import { monsterComponents } from './monsters/components.ts';
import { CloudMap } from './space/cloudMap.ts';
import { cloudMapSystem } from './space/clouds.ts';
import { spaceComponents } from './space/components.ts';
import { NeighborGrid } from './space/neighborGrid.ts';
import { Neighbors, neighborSystem } from './space/neighbors.ts';
import type { Noise } from './space/noise.ts';
import { Pathfinder } from './space/pathfinder.ts';
import { TileMap } from './space/tileMap.ts';
import { Unrest } from './space/unrest.ts';
import type { LossReason } from './state.ts';
import { statusComponents } from './status/components.ts';
import { weaponComponents } from './weapons/components.ts';

const declareComponents = (store: Store, { catalog }: Definitions) => ({
  ...coreComponents(store),
  ...spaceComponents(store),
  ...statusComponents(store, [...catalog.statuses.byKind.keys()]),
  ...bodyComponents(store),
  ...weaponComponents(store),
  ...grenadeComponents(store),
  ...monsterComponents(store),
  ...aiComponents(store),
  ...missionComponents(store),
});

/** The one declaration of state. The hash, a copy and the bytes are all made from these fields, and no others. */
function createState(definitions: Definitions, tiles: TileMap) {
  const registry = new Registry();
  return {
    tick: 0,
    /** Which entities there are, with which components. */
    registry,
    /** The components' values. */
    store: new Store(registry),
    /** By entity id: how often it has been reused. */
    generations: new Int32Array(1),
    tiles,
    dice: new Dice(definitions.seed),

    players: [] as Player[],
    squad: { order: 'follow' as 'follow' | 'hold', freeFire: false as boolean },
    mission: {
      outcome: 'running' as Outcome,
      lossReason: null as LossReason | null,
      /** The level's own words for the end, or the id of the unit whose fall was the end. */
      endDetail: '',
      enemiesDown: 0,
      byInfighting: 0,
      /** References to transient bodies, oldest first. */
      bodies: [] as number[],
      wave: 0,
      waveSize: 0,
      toComeIn: 0,
      nextGate: 0,
      /** The most that have steered at once, which the enemy is scaled to. */
      mostPlayers: 1,
    },
    /** The last numbers given out for `Identity`. */
    serials: { order: 0, suffix: 0 },
    progress: createProgress(definitions),

    // What one system leaves for a later one, or for the next tick.
    effectQueue: [] as EffectRun[],
    weaponHits: [] as WeaponHit[],
    noises: [] as Noise[],
    spawnRequests: [] as SpawnRequest[],
    pendingRemoval: [] as number[],
    events: [] as SimEvent[],
    /** Path nodes that searches may still visit. */
    searchBudget: 0,
    /** By system: the entity at which it ran out of work. */
    backlog: {} as Record<string, number>,
  } satisfies Record<string, Saved | Saveable>;
}

function createCaches({ firstSpecs }: Definitions, tiles: TileMap, twin?: World): Caches {
  return {
    ids: new Ids(twin?.ids),
    neighbors: new Neighbors(tiles.width, tiles.height),
    unrest: new Unrest(tiles.width, tiles.height),
    listeners: new NeighborGrid(tiles.width, tiles.height, 8),
    paths: new Pathfinder(tiles, twin?.paths),
    cloudMap: new CloudMap(tiles),
    specs: [...(twin?.specs ?? firstSpecs)],
    work: { system: '', left: 0 },
  };
}

type Components = ReturnType<typeof declareComponents>;
type WorldState = ReturnType<typeof createState>;
interface Caches {
  readonly ids: Ids;
  readonly neighbors: Neighbors;
  readonly unrest: Unrest;
  readonly listeners: NeighborGrid;
  readonly paths: Pathfinder;
  readonly cloudMap: CloudMap;
  readonly specs: UnitSpec[];
  readonly work: WorkMeter;
}

export type ComponentName = keyof Components;

export interface World extends Components, Definitions, WorldState, Caches {
  /** The same fields, by kind. Those of the state are only to be read by name, since some are replaced. */
  readonly parts: { components: Components; definitions: Definitions; state: WorldState; caches: Caches };
}

/** A world with no entities yet. `twin` is one for the same level, whose tiles and caches it starts from. */
export function createWorld(definitions: Definitions, twin?: World): World {
  const tiles = new TileMap(twin?.tiles ?? definitions.level.grid);
  const state = createState(definitions, tiles);
  const parts = {
    components: declareComponents(state.store, definitions),
    definitions,
    state,
    caches: createCaches(definitions, tiles, twin),
  };
  if (twin) state.registry.copyQueries(twin.registry);
  return { ...parts.components, ...definitions, ...state, ...parts.caches, parts };
}

export type SavedState = Record<keyof WorldState, Saved>;

const stateNames = ({ parts }: World) => Object.keys(parts.state) as (keyof WorldState)[];
const isSaveable = (part: unknown): part is Saveable => typeof (part as Saveable | null)?.save === 'function';

/** It shares arrays with the world, so use it before the next tick. */
export function saveState(world: World): SavedState {
  const saved = (part: WorldState[keyof WorldState]) => (isSaveable(part) ? part.save() : part);
  return Object.fromEntries(stateNames(world).map((name) => [name, saved(world[name])])) as SavedState;
}

/** Makes a world that has had no entities into the one that was saved. */
export function loadState(world: World, saved: SavedState): World {
  for (const name of stateNames(world)) {
    const part: unknown = world[name];
    if (isSaveable(part)) part.load(saved[name]);
    else Object.assign(world, { [name]: saved[name] });
  }
  if (world.ids.size === 0) rebuildIds(world);
  for (const recipe of world.progress.changedSpecs.slice(world.specs.length - world.firstSpecs.length))
    world.specs.push(changedSpec(world, recipe));
  neighborSystem(world);
  cloudMapSystem(world);
  return world;
}

export const copyWorld = (world: World): World =>
  loadState(createWorld(world.parts.definitions, world), clone(saveState(world)));

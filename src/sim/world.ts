import { createWorld } from 'bitecs';
import { compileCatalog } from '../content/catalog.ts';
import { BUTTONS, type Button } from '../content/controls.ts';
import type { Outcome, Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import { aiComponents } from './ai/components.ts';
import { bodyComponents } from './body/components.ts';
import { coreComponents } from './core/components.ts';
import { Dice } from './core/dice.ts';
import { Hasher } from './core/hash.ts';
import { Store } from './core/store.ts';
import type { UnitSpec } from './core/units.ts';
import type { GameEvent } from './events.ts';
import { grenadeComponents } from './grenades/components.ts';
import type { Flight } from './grenades/flight.ts';
import type { SpawnRequest } from './mission/aftermath.ts';
import { missionComponents } from './mission/components.ts';
import { monsterComponents } from './monsters/components.ts';
import { spaceComponents } from './space/components.ts';
import { NeighborGrid } from './space/neighborGrid.ts';
import { Neighbors } from './space/neighbors.ts';
import type { Noise } from './space/noise.ts';
import { Pathfinder } from './space/pathfinder.ts';
import { TileMap } from './space/tileMap.ts';
import { statusComponents } from './status/components.ts';
import { weaponComponents } from './weapons/components.ts';

type HeldControls = Record<Button, boolean> & { move: Point; aim: Point | null };

/** The state that belongs to no entity. It is plain data, and all of it is hashed. */
function createPlainState(level: Level) {
  const nothingPressed = Object.fromEntries(BUTTONS.map((button) => [button, false])) as Record<Button, boolean>;
  const held: HeldControls = { ...nothingPressed, move: [0, 0], aim: null };
  return {
    squad: {
      members: [] as number[],
      /** Those of the members who are down. */
      down: [] as number[],
      steered: 0,
      held,
      useWasHeld: false,
      order: 'follow' as 'follow' | 'hold',
      freeFire: false,
    },
    mission: {
      outcome: 'running' as Outcome,
      lossReason: '',
      waitingTriggers: [...level.triggers.keys()],
      collected: [] as string[],
      enemiesStanding: 0,
      enemiesDown: 0,
      byInfighting: 0,
      /** Numbers the ids of entities that the level did not name. */
      serial: 0,
      /** References to transient bodies, oldest first. */
      bodies: [] as number[],
      wave: 0,
      waveSize: 0,
      toComeIn: 0,
      nextGate: 0,
    },
    /** What one system leaves for a later one. */
    pending: {
      noises: [] as Noise[],
      spawns: [] as SpawnRequest[],
      fallen: [] as { unit: number; by: number }[],
      searchBudget: 0,
      projectiles: 0,
    },
  };
}

function createContext(level: Level, seed: number) {
  const catalog = compileCatalog(level.content);
  const tiles = new TileMap(level.grid);
  const store = new Store();
  return {
    ...coreComponents(store),
    ...spaceComponents(store),
    ...statusComponents(store),
    ...bodyComponents(store),
    ...weaponComponents(store),
    ...grenadeComponents(store, catalog.grenades.list.length),
    ...monsterComponents(store),
    ...aiComponents(store),
    ...missionComponents(store),

    // State.
    ...createPlainState(level),
    tick: 0,
    store,
    tiles,
    dice: new Dice(seed),
    drawPiles: new Map<number, number[]>(),

    // What the level says, which never changes once an entity exists.
    level,
    seed,
    catalog,
    specs: [] as UnitSpec[],
    specIndex: new Map<string, number>(),
    thingKinds: [] as string[],
    ids: new Map<number, string>(),
    byId: new Map<string, number>(),
    patrols: new Map<number, readonly Point[]>(),
    /** The ids of the pickups that objectives ask for. */
    wanted: new Set(level.objectives.flatMap((objective) => (objective.type === 'collect' ? objective.ids : []))),

    // Caches and scratch space.
    rosters: new Map<object, Int32Array>(),
    neighbors: new Neighbors(tiles.width, tiles.height),
    listeners: new NeighborGrid(tiles.width, tiles.height, 8),
    paths: new Pathfinder(tiles),
    flights: new Map<number, Flight>(),
    doomed: new Set<number>(),
    events: [] as GameEvent[],
  };
}

export type World = ReturnType<typeof createContext>;

/** A world with the level's tiles, and as yet no entities. */
export const createEmptyWorld = (level: Level, seed: number): World => createWorld(createContext(level, seed));

export function hashOf(world: World): string {
  const hasher = new Hasher();
  world.store.hashInto(hasher);
  world.tiles.hashInto(hasher);
  hasher.data([world.tick, world.dice.state(), world.squad, world.mission, world.pending, [...world.drawPiles]]);
  return hasher.digest();
}

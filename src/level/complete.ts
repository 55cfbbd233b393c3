import { type CheckedLevel, objectivesOf } from './checks/checkedLevel.ts';
import { type EntityData, LEVEL_VERSION, type Level } from './schema.ts';
import type { TileGrid } from './tileGrid.ts';

/** Gives an entity without an id the next free one of its kind: `rifleman-1`, `rifleman-2` and so on. */
export function idGiver(entities: readonly EntityData[]) {
  const taken = new Set(entities.map(({ id }) => id));
  const counts = new Map<string, number>();
  const nextId = (kind: string) => {
    let count = counts.get(kind) ?? 0;
    do count++;
    while (taken.has(`${kind}-${count}`));
    counts.set(kind, count);
    return `${kind}-${count}`;
  };
  return ({ kind, id = nextId(kind), at, ...rest }: EntityData) => ({ kind, id, at, ...rest });
}

/** Fills in all that a checked file may leave out. */
export function completeLevel(scene: CheckedLevel, map: TileGrid, defaultName: string): Level {
  const {
    name,
    briefing,
    theme,
    objectives,
    triggers = [],
    version,
    grid,
    map: _map,
    legend,
    entities,
    ...rest
  } = scene.file;
  const withId = idGiver([...scene.placed, ...scene.spawned]);
  return {
    version: LEVEL_VERSION,
    name: name?.trim() ? name : defaultName,
    ...(briefing !== undefined && { briefing }),
    ...(theme !== undefined && { theme }),
    grid: map.rows(),
    entities: scene.placed.map(withId),
    objectives: objectivesOf(scene),
    triggers: triggers.map((trigger) => ({
      ...trigger,
      do: trigger.do.map((action) => ('spawn' in action ? { ...action, spawn: withId(action.spawn) } : action)),
    })),
    ...rest,
  };
}

// Things, objectives, switches and keys as plain data.

import { type Catalog, thingNamed } from '../../content/catalog.ts';
import { COOP } from '../../content/rules.ts';
import type { Point } from '../../content/vocabulary.ts';
import { idOf, NOBODY, resolveStanding } from '../core/entities.ts';
import type { Template } from '../definitions.ts';
import { isCollected } from '../mission/conditions.ts';
import { isSwitchLive } from '../mission/doors.ts';
import { deadlineOf, hasFailed, isShown, leftToDo } from '../mission/objectives.ts';
import { type Player, steeredBy } from '../mission/player.ts';
import type { World } from '../world.ts';
import type { CarriedItem, ObjectiveView, PlayerView, SwitchView } from './frame.ts';

/** Only an item can have a name of its own. */
export function describeThing(
  catalog: Catalog,
  { kind, name }: Pick<Template, 'kind' | 'name'>,
): Omit<CarriedItem, 'id'> {
  const entry = thingNamed(catalog, kind);
  const ownName = catalog.items.byKind.get(kind) === entry ? name : undefined;
  return { name: ownName ?? entry?.name ?? kind, look: entry?.look ?? kind, picture: entry?.picture ?? kind };
}

/** Empty for a door that no key that is still to be found opens. */
export function keyNameFor(world: World, door: Point): string {
  const { tiles, level, script } = world;
  const key = level.locks?.find(({ at }) => tiles.cellAt(at) === tiles.cellAt(door))?.key;
  const template = key === undefined || isCollected(world, key) ? undefined : script.wantedTemplates.get(key);
  return template ? describeThing(world.catalog, template).name : '';
}

export const carriedItems = (world: World): CarriedItem[] =>
  world.script.wantedItems.flatMap(([id, template]) =>
    isCollected(world, id) ? { id, ...describeThing(world.catalog, template) } : [],
  );

export const switchViews = (world: World): SwitchView[] =>
  world.script.switches.map(({ at, text }, index) => ({
    at,
    text,
    on: world.progress.switchesOn[index] === 1,
    live: isSwitchLive(world, index),
  }));

export const objectiveViews = (world: World): ObjectiveView[] =>
  world.level.objectives.flatMap((objective, index) => {
    if (!isShown(world, index)) return [];
    const [left, failed, deadline] = [leftToDo(world, index), hasFailed(world, index), deadlineOf(world, index)];
    const ticksLeft = deadline === null ? null : Math.max(0, deadline - world.tick);
    return { objective, index, met: left === 0 && !failed, failed, left, ticksLeft };
  });

/** Whether a lock, or an objective that is shown and has not failed, asks for a pickup. */
export const isAskedFor = (world: World, id: string): boolean =>
  world.script.doorsByKey.has(id) ||
  (world.script.objectivesByPickup.get(id) ?? []).some((index) => isShown(world, index) && !hasFailed(world, index));

function pingOf(world: World, { ping }: Player): PlayerView['ping'] {
  if (!ping || world.tick >= ping.tick + COOP.pingTicks) return null;
  const unit = resolveStanding(world, ping.unit);
  if (unit === NOBODY) return ping.unit === NOBODY ? { ...ping, unit: null } : null;
  return { at: [world.Position.x[unit], world.Position.y[unit]], unit: idOf(world, unit), tick: ping.tick };
}

export const playerViews = (world: World): PlayerView[] =>
  world.players.flatMap((state, player) => {
    const unit = steeredBy(world, player);
    return unit === NOBODY ? [] : { player, unit: idOf(world, unit), ping: pingOf(world, state) };
  });

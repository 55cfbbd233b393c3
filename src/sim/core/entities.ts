import { addComponent, addEntity, getEntityComponents, query, removeComponent, removeEntity } from 'bitecs';
import type { Cue, GameEvent, Report } from '../events.ts';
import type { World } from '../world.ts';

/** No entity, and no reference: bitECS ids start at 1. */
export const NOBODY = 0;

const ID_BITS = 20;
const ID_MASK = (1 << ID_BITS) - 1;
const GENERATION_MASK = 0x3ff;

export function createEntity(world: World, ...components: object[]): number {
  const eid = addEntity(world);
  world.store.makeRoomFor(eid);
  for (const component of components) attach(world, eid, component);
  return eid;
}

export function attach(world: World, eid: number, component: object): void {
  addComponent(world, eid, component);
  world.rosters.delete(component);
}

export function detach(world: World, eid: number, component: object): void {
  removeComponent(world, eid, component);
  world.store.clear(component, eid);
  world.rosters.delete(component);
}

/**
 * The entities with a component, by id. bitECS's own order depends on who queried when, which would break replays.
 * The list is a snapshot, so entities can come and go while a system walks it.
 */
export function entitiesWith(world: World, component: object): Int32Array {
  let roster = world.rosters.get(component);
  if (!roster) {
    roster = new Int32Array(query(world, [component])).sort();
    world.rosters.set(component, roster);
  }
  return roster;
}

/** Takes effect at the end of the tick, so that no id is reused while a system still holds it. */
export function remove(world: World, eid: number): void {
  world.doomed.add(eid);
}

export function removalSystem(world: World): void {
  if (world.doomed.size === 0) return;
  for (const eid of world.doomed) {
    for (const component of getEntityComponents(world, eid)) {
      world.store.clear(component, eid);
      world.rosters.delete(component);
    }
    removeEntity(world, eid);
    world.Lifetime.generation[eid]++;
    const id = world.ids.get(eid);
    if (id === undefined) continue;
    world.byId.delete(id);
    world.ids.delete(eid);
  }
  world.doomed.clear();
}

/** A reference is an id and its generation. Components hold these, never bare ids. */
export function referenceTo(world: World, eid: number): number {
  return eid === NOBODY ? NOBODY : eid | ((world.Lifetime.generation[eid] & GENERATION_MASK) << ID_BITS);
}

/** The entity that a reference names, or `NOBODY` once it is gone. */
export function resolve(world: World, reference: number): number {
  const eid = reference & ID_MASK;
  return referenceTo(world, eid) === reference ? eid : NOBODY;
}

/** Like `resolve`, for a unit that must not be down. */
export function resolveStanding(world: World, reference: number): number {
  const eid = resolve(world, reference);
  return world.Standing.on[eid] ? eid : NOBODY;
}

export const idOf = (world: World, eid: number): string => world.ids.get(eid) ?? '';
export const idOrNull = (world: World, eid: number): string | null => world.ids.get(eid) ?? null;

export function emit(world: World, event: Report | Cue): void {
  world.events.push(Object.assign(event, { tick: world.tick }) satisfies GameEvent);
}

// Making, changing, finding and removing entities.
import type { Happening, SimEvent } from '../events.ts';
import type { World } from '../world.ts';
import type { Component, Term } from './registry.ts';

export { Not } from './registry.ts';

/** No entity, and no reference: bitECS ids start at 1. */
export const NOBODY = 0;

const ID_BITS = 20;
const ID_MASK = (1 << ID_BITS) - 1;
const GENERATION_MASK = 0x3ff;

/** The entities that match all of `terms`, by id. It is a snapshot, so they can come and go while a system walks it. */
export const query = (world: World, terms: readonly Term[]): Int32Array => world.registry.query(terms);

/** A new entity, whose components' values are all 0. */
export function createEntity(world: World, components: readonly Component[]): number {
  const eid = world.registry.addEntity();
  if (eid >= world.generations.length) {
    const grown = new Int32Array(eid * 2);
    grown.set(world.generations);
    world.generations = grown;
  }
  for (const component of components) attach(world, eid, component);
  return eid;
}

export function attach(world: World, eid: number, component: Component): void {
  if (component.has(eid)) return;
  world.store.makeRoom(component, eid);
  world.registry.add(eid, component);
}

export function detach(world: World, eid: number, component: Component): void {
  if (!component.has(eid)) return;
  world.store.clear(component, eid);
  world.registry.remove(eid, component);
}

/** Takes effect at the end of the tick, so that no id is reused while a system still holds it. */
export function remove(world: World, eid: number): void {
  world.pendingRemoval.push(eid);
}

export function expirySystem(world: World): void {
  const { Expires } = world;
  for (const eid of query(world, [Expires])) if (world.tick >= Expires.at[eid]) remove(world, eid);
}

/** About the entities that `remove` was called for. */
export function removalSystem(world: World): void {
  const { registry, store, pendingRemoval } = world;
  for (const eid of pendingRemoval) {
    const components = registry.componentsOf(eid);
    if (components.length === 0) continue;
    if (world.Identity.has(eid)) world.ids.delete(eid);
    for (const component of components) store.clear(component, eid);
    registry.removeEntity(eid, components);
    world.generations[eid]++;
  }
  pendingRemoval.length = 0;
}

/** bitECS reuses an id at once, so a component never holds one. A reference is an id and its generation. */
export function referenceTo(world: World, eid: number): number {
  return eid | ((world.generations[eid] & GENERATION_MASK) << ID_BITS);
}

/** The entity that a reference names, or `NOBODY` once it is gone. */
export function resolve(world: World, reference: number): number {
  const eid = reference & ID_MASK;
  return referenceTo(world, eid) === reference ? eid : NOBODY;
}

/** Like `resolve`, for a unit that must not be down. */
export function resolveStanding(world: World, reference: number): number {
  const eid = resolve(world, reference);
  return world.Standing.has(eid) ? eid : NOBODY;
}

export const idOf = (world: World, eid: number): string => world.ids.of(eid) ?? '';
export const idOrNull = (world: World, eid: number): string | null => world.ids.of(eid) ?? null;

export function emit(world: World, event: Happening): void {
  const stamped = event as SimEvent;
  stamped.tick = world.tick;
  world.events.push(stamped);
}

/** Remembers what `derive` made of a query's result, for as long as that result stands. */
export function memoize<Result>(derive: (world: World, entities: Int32Array) => Result) {
  const results = new WeakMap<Int32Array, Result>();
  return (world: World, entities: Int32Array): Result => {
    if (!results.has(entities)) results.set(entities, derive(world, entities));
    return results.get(entities) as Result;
  };
}

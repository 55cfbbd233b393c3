// Any entity's components as plain data, for tests and for the debug overlay.
import type { Point } from '../../content/vocabulary.ts';
import { idOrNull, NOBODY, query, referenceTo, resolve } from '../core/entities.ts';
import { length } from '../core/math.ts';
import type { Component } from '../core/registry.ts';
import { type FieldLayout, LIST, REFERENCE } from '../core/store.ts';
import type { ComponentValues, FieldValue } from '../state.ts';
import type { World } from '../world.ts';

/** An entity's id, or for a bullet, grenade or cloud, which have none, its number. */
export const labelOf = (world: World, eid: number): string => idOrNull(world, eid) ?? `#${eid}`;

function fieldOf(
  world: World,
  eid: number,
  component: Component,
  { name, type, width, labels }: FieldLayout,
): FieldValue {
  const column = world.store.tableOf(component).columns[name];
  if (type === LIST) return [...(column[eid] as readonly number[])];
  const values = Array.from({ length: width }, (_, index) => {
    const value = column[eid * width + index] as number;
    if (type !== REFERENCE) return value;
    return resolve(world, value) === NOBODY ? null : labelOf(world, resolve(world, value));
  });
  if (labels) return Object.fromEntries(labels.map((label, index) => [label, values[index]]));
  return width === 1 ? values[0] : values;
}

/** By name. A tag has no fields, and a reference to another entity is that entity's id. */
export function componentsOf(world: World, eid: number): ComponentValues {
  const owned = Object.entries(world.parts.components).filter(([, component]) => component.has(eid));
  return Object.fromEntries(
    owned.map(([name, component]) => [
      name,
      Object.fromEntries(
        world.store.tableOf(component).fields.map((field) => [field.name, fieldOf(world, eid, component, field)]),
      ),
    ]),
  );
}

/** A reference to the entity whose center is nearest a place, within `reach`; else to one whose cloud is there. */
export function entityAt(world: World, [x, y]: Point, reach: number): number | undefined {
  const { Position, Solid, Cloud } = world;
  const distanceTo = (eid: number) => length(Position.x[eid] - x, Position.y[eid] - y);
  const byDistance = [...query(world, [Position])].sort((a, b) => distanceTo(a) - distanceTo(b));
  const found =
    byDistance.find((eid) => distanceTo(eid) <= reach + (Solid.has(eid) ? Solid.radius[eid] : 0)) ??
    byDistance.find((eid) => Cloud.has(eid) && distanceTo(eid) <= Cloud.radius[eid]);
  return found === undefined ? undefined : referenceTo(world, found);
}

export interface Inspected {
  readonly label: string;
  readonly at: Point;
  readonly components: ComponentValues;
}

/** Undefined once the entity is gone. */
export function inspect(world: World, reference: number): Inspected | undefined {
  const eid = resolve(world, reference);
  if (!world.Position.has(eid)) return undefined;
  return {
    label: labelOf(world, eid),
    at: [world.Position.x[eid], world.Position.y[eid]],
    components: componentsOf(world, eid),
  };
}

import type { GrenadeSpec } from '../../content/catalog.ts';
import type { World } from '../world.ts';

export function grenadeCount({ Pouch }: World, unit: number, spec: GrenadeSpec): number {
  return Pouch.has(unit) ? (Pouch.counts[unit][Pouch.kinds[unit].indexOf(spec.index)] ?? 0) : 0;
}

/** In the order that they are readied. */
export const grenadesInStock = ({ Pouch, catalog }: World, unit: number): GrenadeSpec[] =>
  Pouch.has(unit) ? Pouch.kinds[unit].map((kind) => catalog.grenades.list[kind]) : [];

/** The kind that was picked, while it lasts; else the first in stock. */
export function readyGrenade({ Pouch, catalog }: World, unit: number): GrenadeSpec | null {
  if (!Pouch.has(unit)) return null;
  const kinds = Pouch.kinds[unit];
  return catalog.grenades.list[kinds.includes(Pouch.ready[unit] - 1) ? Pouch.ready[unit] - 1 : kinds[0]] ?? null;
}

export function pickGrenade(world: World, unit: number, spec: GrenadeSpec): void {
  if (grenadeCount(world, unit, spec) > 0) world.Pouch.ready[unit] = spec.index + 1;
}

export function addGrenades(world: World, unit: number, spec: GrenadeSpec, count: number): void {
  const { Pouch } = world;
  const had = grenadeCount(world, unit, spec);
  const place = Pouch.kinds[unit].findLastIndex((kind) => kind < spec.index) + 1;
  const replace = (list: readonly number[], value: number) =>
    list.toSpliced(place, Number(had > 0), ...(had + count > 0 ? [value] : []));
  Pouch.kinds[unit] = replace(Pouch.kinds[unit], spec.index);
  Pouch.counts[unit] = replace(Pouch.counts[unit], had + count);
}

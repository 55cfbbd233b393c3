import type { Catalog, FactionSpec } from '../../content/catalog.ts';
import type { Side } from '../../content/vocabulary.ts';
import type { World } from '../world.ts';
import { memoize, query } from './entities.ts';
import { inOrderOfAppearance } from './ids.ts';

/** The squad's index among the factions. */
export const SQUAD = 0;

/** 1 at `a * factions + b` where two are hostile. */
export const compileHostility = ({ factions: { list } }: Catalog): Uint8Array =>
  Uint8Array.from(list.flatMap(({ hostile }) => list.map(({ kind }) => Number(hostile.includes(kind)))));

export const areFactionsHostile = ({ hostility, catalog }: World, a: number, b: number): boolean =>
  hostility[a * catalog.factions.list.length + b] === 1;

/** By faction alone. Gas and grudges override it; see `canHarm`. */
export const isHostile = (world: World, a: number, b: number): boolean =>
  areFactionsHostile(world, world.Faction.index[a], world.Faction.index[b]);

export const factionOf = ({ catalog, Faction }: World, eid: number): FactionSpec =>
  catalog.factions.list[Faction.index[eid]];

export const sideOf = (world: World, eid: number): Side => factionOf(world, eid).side;

/** Whether a unit is no foe of a faction, and yet not on its side, so that it gets in the way of its bullets. */
export function isBystander(world: World, faction: number, unit: number): boolean {
  const isWithSquad = faction === SQUAD && world.Follows.has(unit);
  return world.catalog.factions.list[faction].side !== sideOf(world, unit) && !isWithSquad;
}

const foesByFaction = memoize((): Int32Array[] => []);

/** The standing units that are hostile to a faction. */
export function foesOf(world: World, faction: number): Int32Array {
  const units = query(world, [world.Faction, world.Standing]);
  const foes = foesByFaction(world, units);
  foes[faction] ??= units.filter((unit) => areFactionsHostile(world, faction, world.Faction.index[unit]));
  return foes[faction];
}

/** The survivors, down or not, in the level's order. */
export const squadOf = (world: World): Int32Array => inOrderOfAppearance(world, query(world, [world.Survivor]));

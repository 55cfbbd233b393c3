import { FACTIONS } from '../../content/factions.ts';
import type { Side } from '../../content/vocabulary.ts';
import type { World } from '../world.ts';
import { memoize, query } from './entities.ts';
import { inOrderOfAppearance } from './ids.ts';

/** The squad's index among the factions. */
export const SQUAD = 0;

export interface Factions {
  readonly names: readonly string[];
  /** 1 at `a * names.length + b` where two are hostile. */
  readonly hostility: Uint8Array;
}

export function compileFactions(factions = FACTIONS): Factions {
  const names = Object.keys(factions);
  const isFoe = (a: string, b: string) => factions[a].hostile.includes(b) || factions[b].hostile.includes(a);
  return { names, hostility: Uint8Array.from(names.flatMap((a) => names.map((b) => Number(isFoe(a, b))))) };
}

export const areFactionsHostile = ({ factions }: World, a: number, b: number): boolean =>
  factions.hostility[a * factions.names.length + b] === 1;

/** By faction alone. Gas and grudges override it; see `canHarm`. */
export const isHostile = (world: World, a: number, b: number): boolean =>
  areFactionsHostile(world, world.Faction.index[a], world.Faction.index[b]);

export const sideOf = (world: World, eid: number): Side =>
  areFactionsHostile(world, SQUAD, world.Faction.index[eid]) ? 'enemy' : 'squad';

const foesByFaction = memoize((world, units) =>
  world.factions.names.map((_, faction) =>
    units.filter((unit) => areFactionsHostile(world, faction, world.Faction.index[unit])),
  ),
);

/** The standing units that are hostile to a faction. */
export const foesOf = (world: World, faction: number): Int32Array =>
  foesByFaction(world, query(world, [world.Faction, world.Standing]))[faction];

/** The survivors, down or not, in the level's order. */
export const squadOf = (world: World): Int32Array => inOrderOfAppearance(world, query(world, [world.Survivor]));

import { CARE, SUPPORT } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { memoize, NOBODY, Not, query } from '../core/entities.ts';
import { spend } from '../core/work.ts';
import { NeighborGrid } from '../space/neighborGrid.ts';
import { distanceBetween, Found, hasClearLine } from '../space/neighbors.ts';
import type { World } from '../world.ts';

const CELL_TILES = 4;

/** The downed do not move, so they are filed once for as long as the same ones are down. */
const gridOf = memoize(({ Position, tiles }, downed) => {
  const grid = new NeighborGrid(tiles.width, tiles.height, CELL_TILES);
  grid.reset(downed.at(-1) ?? 0);
  for (const unit of downed) grid.add(unit, Position.x[unit], Position.y[unit]);
  return grid;
});

/** Finds the downed survivors that may be within `reach` of a unit, and some more. */
export function findPatients(world: World, unit: number, reach: number, found: Found): void {
  const { Position, Survivor, Standing } = world;
  const downed = query(world, [Survivor, Not(Standing)]);
  found.reset(downed.length);
  if (downed.length > 0) gridOf(world, downed).collect(Position.x[unit], Position.y[unit], reach, found);
  spend(world, found.count);
}

export const canRevive = (world: World, unit: number, patient: number): boolean =>
  !world.Standing.has(patient) &&
  distanceBetween(world, unit, patient) <= CARE.reviveReach &&
  hasClearLine(world, unit, patient, STOPS.gas);

export const canAid = (world: World, medic: number, ally: number): boolean =>
  world.Standing.has(ally) && world.Care.medkits[medic] > 0 && distanceBetween(world, medic, ally) <= SUPPORT.aidReach;

const beside = new Found();

/** The downed survivor that this one is beside. */
export function patientBeside(world: World, unit: number): number {
  findPatients(world, unit, CARE.reviveReach, beside);
  return beside.all().find((patient) => canRevive(world, unit, patient)) ?? NOBODY;
}

// Which mate goes to revive whom.
import { CARE, MATES } from '../../content/rules.ts';
import { findPatients } from '../body/patients.ts';
import { NOBODY } from '../core/entities.ts';
import { distanceBetween, Found, findNear } from '../space/neighbors.ts';
import { canReach } from '../space/routes.ts';
import type { World } from '../world.ts';

/** A mate considers no more of the downed than this, nearest first. */
const MOST_CONSIDERED = 4;

/** A mate that is free to walk wherever it is needed. */
export const isFollower = ({ Follows, Mate, Standing, PlayerControlled, Stationary }: World, unit: number): boolean =>
  Follows.has(unit) && Mate.has(unit) && Standing.has(unit) && !PlayerControlled.has(unit) && !Stationary.has(unit);

const patients = new Found();
const helpers = new Found();

function hasNearerHelper(world: World, patient: number, distance: number): boolean {
  findNear(world, world.Position.x[patient], world.Position.y[patient], distance, helpers);
  return helpers
    .all()
    .some(
      (other) =>
        isFollower(world, other) &&
        distanceBetween(world, other, patient) < distance &&
        canReach(world, other, world.Position.x[patient], world.Position.y[patient], CARE.reviveReach),
    );
}

/** The downed survivor that this mate should go to: one that no other mate is nearer to. */
export function patientFor(world: World, unit: number): number {
  const { Position } = world;
  const walk = world.Follows.has(unit) ? MATES.reviveWalk : CARE.reviveReach * 2;
  // Among many who are down the nearest are close by, and the rest need not be sorted.
  for (let reach = CARE.reviveReach * 2; ; reach *= 2.5) {
    findPatients(world, unit, Math.min(reach, walk), patients);
    if (patients.count >= MOST_CONSIDERED || reach >= walk) break;
  }
  const distanceTo = (patient: number) => distanceBetween(world, unit, patient);
  const nearest = patients.all().sort((a, b) => distanceTo(a) - distanceTo(b));
  const isMine = (patient: number) =>
    distanceTo(patient) <= walk &&
    canReach(world, unit, Position.x[patient], Position.y[patient], CARE.reviveReach) &&
    !hasNearerHelper(world, patient, distanceTo(patient));
  return nearest.subarray(0, MOST_CONSIDERED).find(isMine) ?? NOBODY;
}

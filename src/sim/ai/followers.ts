// Neutrals who go with the squad, such as a hostage.
import { CIVILIANS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { detach, query, resolve } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import { bodiesExposedTo, distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { halt, headFor, isUnderWay } from '../space/routes.ts';
import { isAggressive } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { RUN, setMode } from './modes.ts';
import { orderToFollow } from './orders.ts';
import { forEachOnBeat } from './thinking.ts';

function joinIfNear(world: World, unit: number): void {
  const { Position, Survivor, PlayerControlled } = world;
  const near = bodiesExposedTo(world, Position.x[unit], Position.y[unit], CIVILIANS.joinReach, STOPS.gas);
  if (isAggressive(world, unit) || !near.some((body) => Survivor.has(body))) return;
  const players = query(world, [PlayerControlled]);
  detach(world, unit, world.WaitsForSquad);
  // No noise draws it away from now on.
  detach(world, unit, world.Ears);
  world.Senses.mood[unit] = MOOD.calm;
  orderToFollow(world, unit, players.find((player) => near.includes(player)) ?? players[0]);
  announce(world, unit, 'join');
}

export function joiningSystem(world: World): void {
  const { WaitsForSquad, Senses, Standing } = world;
  forEachOnBeat(world, query(world, [WaitsForSquad, Senses, Standing]), joinIfNear);
}

/** It keeps close behind its leader, and waits while the squad has orders to hold. */
export function keepWithSquad(world: World, unit: number): void {
  const leader = resolve(world, world.Follows.leader[unit]);
  const distance = distanceBetween(world, unit, leader);
  const slack = isUnderWay(world, unit) ? CIVILIANS.followTo : CIVILIANS.followFrom;
  setMode(world, unit, MODE.following, distance > CIVILIANS.sprintFrom ? RUN : 1);
  const isThere = distance <= slack && hasClearLine(world, unit, leader, STOPS.gas);
  if (isThere || world.squad.order === 'hold' || world.Stationary.has(unit)) halt(world, unit);
  else headFor(world, unit, world.Position.x[leader], world.Position.y[leader]);
}

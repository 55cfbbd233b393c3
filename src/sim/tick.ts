import { elbowRoomSystem } from './ai/elbowRoom.ts';
import { enemyTacticsSystem } from './ai/enemyTactics.ts';
import { enemyTargetingSystem } from './ai/enemyTargeting.ts';
import { hazardNoticingSystem } from './ai/hazards.ts';
import { hearingSystem } from './ai/hearing.ts';
import { mateSystem } from './ai/mates.ts';
import { monsterTurnSystem } from './ai/monsterTactics.ts';
import { steeringSystem } from './ai/steering.ts';
import { careSystem } from './body/care.ts';
import { bleedingSystem } from './body/health.ts';
import { walkingSystem } from './body/walking.ts';
import { removalSystem } from './core/entities.ts';
import { gasCloudOverlapSystem } from './grenades/gasClouds.ts';
import { grenadePhysicsSystem } from './grenades/grenadePhysics.ts';
import { throwingSystem } from './grenades/throwing.ts';
import { aftermathSystem } from './mission/aftermath.ts';
import { objectiveSystem } from './mission/objectives.ts';
import { pickupSystem } from './mission/pickups.ts';
import { handoverSystem, playerSystem } from './mission/player.ts';
import { propSystem } from './mission/props.ts';
import { triggerSystem } from './mission/triggers.ts';
import { waveSystem } from './mission/waves.ts';
import { dashSystem } from './monsters/dashes.ts';
import { monsterAttackSystem } from './monsters/monsterAttack.ts';
import { movementSystem } from './space/movement.ts';
import { neighborSystem } from './space/neighbors.ts';
import { searchBudgetSystem } from './space/routes.ts';
import { separationSystem } from './space/separation.ts';
import { statusSystem } from './status/statuses.ts';
import { weaponSystem } from './weapons/firing.ts';
import { projectileSystem } from './weapons/projectiles.ts';
import type { World } from './world.ts';

/** One tick: every system, in order. */
const SYSTEMS = Object.entries({
  // Sense and decide. These end in each unit's Controls.
  statusSystem,
  searchBudgetSystem,
  hearingSystem,
  hazardNoticingSystem,
  enemyTargetingSystem,
  monsterTurnSystem,
  enemyTacticsSystem,
  mateSystem,
  steeringSystem,
  playerSystem,
  // Move.
  careSystem,
  walkingSystem,
  dashSystem,
  movementSystem,
  elbowRoomSystem,
  separationSystem,
  // Fight.
  throwingSystem,
  weaponSystem,
  grenadePhysicsSystem,
  propSystem,
  projectileSystem,
  monsterAttackSystem,
  gasCloudOverlapSystem,
  bleedingSystem,
  // Run the mission.
  pickupSystem,
  triggerSystem,
  waveSystem,
  aftermathSystem,
  handoverSystem,
  objectiveSystem,
  removalSystem,
  neighborSystem,
});

/** Told as each system finishes. The simulation knows no clock, so timing is the listener's business. */
export type Profiler = (system: string) => void;

export function runTick(world: World, profiler?: Profiler): void {
  for (const [name, system] of SYSTEMS) {
    system(world);
    profiler?.(name);
  }
  world.tick++;
}

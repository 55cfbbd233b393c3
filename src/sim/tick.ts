import { attackingSystem } from './ai/attacking.ts';
import { elbowRoomSystem } from './ai/elbowRoom.ts';
import {
  civilianTacticsSystem,
  monsterTacticsSystem,
  soldierTacticsSystem,
  stationaryTacticsSystem,
} from './ai/enemyTactics.ts';
import { enemyTargetingSystem } from './ai/enemyTargeting.ts';
import { joiningSystem } from './ai/followers.ts';
import { grenadierSystem, throwWindupSystem } from './ai/grenadier.ts';
import { hazardNoticingSystem } from './ai/hazards.ts';
import { hearingSystem, soundHuntingSystem } from './ai/hearing.ts';
import { mateSystem } from './ai/mates.ts';
import { monsterTurnSystem } from './ai/monsterTactics.ts';
import { steeringSystem } from './ai/steering.ts';
import { discoverySystem, maskingSystem, maskSupplySystem } from './ai/support.ts';
import { careSystem, injurySystem, treatmentSystem } from './body/care.ts';
import { bleedingSystem } from './body/health.ts';
import { strideSystem } from './body/stride.ts';
import { dodgeSystem, walkingSystem } from './body/walking.ts';
import { expirySystem, removalSystem } from './core/entities.ts';
import { startWork } from './core/work.ts';
import { fuseSystem } from './grenades/detonation.ts';
import { fireSystem } from './grenades/fire.ts';
import { gasCloudOverlapSystem } from './grenades/gasClouds.ts';
import { grenadePhysicsSystem } from './grenades/grenadePhysics.ts';
import { throwingSystem } from './grenades/throwing.ts';
import { aftermathSystem, spawnSystem } from './mission/aftermath.ts';
import { dialogueSystem } from './mission/dialogue.ts';
import { effectSystem } from './mission/effectRuns.ts';
import { objectiveSystem } from './mission/objectives.ts';
import { pickupSystem } from './mission/pickups.ts';
import { handoverSystem, playerSystem } from './mission/player.ts';
import { propSystem } from './mission/props.ts';
import { reflexSystem } from './mission/reflexes.ts';
import { strandingSystem } from './mission/stranding.ts';
import { triggerSystem } from './mission/triggers.ts';
import { waveSystem } from './mission/waves.ts';
import { dashSystem } from './monsters/dashes.ts';
import { openingSystem } from './monsters/decks.ts';
import { monsterAttackSystem } from './monsters/monsterAttack.ts';
import { cloudMapSystem } from './space/clouds.ts';
import { jamSystem } from './space/jams.ts';
import { movementSystem, shoveSystem } from './space/movement.ts';
import { neighborSystem } from './space/neighbors.ts';
import { searchBudgetSystem } from './space/routes.ts';
import { separationSystem } from './space/separation.ts';
import { statusSystem, statusTurnSystem } from './status/statuses.ts';
import { weaponHitSystem, weaponSystem } from './weapons/firing.ts';
import { projectileSystem } from './weapons/projectiles.ts';
import type { World } from './world.ts';

/** One tick: every system, in order. */
export const SYSTEMS = {
  // Sense and decide. These end in each unit's Controls.
  statusSystem,
  searchBudgetSystem,
  soundHuntingSystem,
  hearingSystem,
  discoverySystem,
  hazardNoticingSystem,
  enemyTargetingSystem,
  joiningSystem,
  maskSupplySystem,
  maskingSystem,
  openingSystem,
  monsterTurnSystem,
  soldierTacticsSystem,
  monsterTacticsSystem,
  stationaryTacticsSystem,
  civilianTacticsSystem,
  grenadierSystem,
  mateSystem,
  steeringSystem,
  attackingSystem,
  throwWindupSystem,
  playerSystem,
  // Heal and move.
  careSystem,
  treatmentSystem,
  injurySystem,
  walkingSystem,
  dodgeSystem,
  dashSystem,
  movementSystem,
  shoveSystem,
  elbowRoomSystem,
  separationSystem,
  jamSystem,
  strideSystem,
  // Fight.
  throwingSystem,
  weaponHitSystem,
  weaponSystem,
  grenadePhysicsSystem,
  propSystem,
  fuseSystem,
  projectileSystem,
  monsterAttackSystem,
  gasCloudOverlapSystem,
  fireSystem,
  statusTurnSystem,
  bleedingSystem,
  // Run the mission.
  pickupSystem,
  effectSystem,
  triggerSystem,
  dialogueSystem,
  waveSystem,
  strandingSystem,
  reflexSystem,
  aftermathSystem,
  spawnSystem,
  handoverSystem,
  objectiveSystem,
  // Tidy up.
  expirySystem,
  removalSystem,
  neighborSystem,
  cloudMapSystem,
};

export type SystemName = keyof typeof SYSTEMS;

const IN_ORDER = Object.keys(SYSTEMS) as SystemName[];

/** Told as each system finishes. The simulation knows no clock, so timing is the listener's business. */
export type Profiler = (system: string) => void;

export function runSystem(world: World, name: SystemName): void {
  startWork(world, name);
  SYSTEMS[name](world);
}

export function runTick(world: World, profiler?: Profiler): void {
  for (const name of IN_ORDER) {
    runSystem(world, name);
    profiler?.(name);
  }
  world.tick++;
}

// Numbers that belong to no one kind. Distances are in tiles and times in ticks.
import type { Zone } from './vocabulary.ts';
import { PIXELS_PER_TILE, TICKS_PER_TURN, toTicks } from './vocabulary.ts';

export const MOVEMENT = {
  sprintFactor: 1.45,
  healingFactor: 0.5,
  /** Tiles a second below which leg wounds cannot take a unit. */
  slowest: 1,
  dodgeFactor: 2.8,
  dodgeTicks: toTicks(0.25),
  dodgeRecharge: toTicks(1),
  sprintStepTicks: toTicks(0.3),
  /** The share of a shove that is left after each tick. */
  shoveKept: 0.86,
} as const;

/** Multiplies the weight that a body's size gives it, when bodies push each other. */
export const WEIGHT = { prop: 12, monster: 4, byAi: { on: 1, hold: 20, off: Infinity } } as const;
export const PROP_RADIUS = 0.36;
/** A prop that is pushed this long and moves less than `slack` is stuck. A path then counts its tile as `cost`. */
export const JAM = { ticks: toTicks(0.6), slack: 0.2, freedAt: 0.6, cost: 200 } as const;

export const NOISE = { throughWalls: 0.5, sprint: 5, glass: 14, crate: 8, grenadeLanding: 6, shout: 9 } as const;

export const AGGRESSION = {
  grudgeTicks: toTicks(10),
  /** How far a gassed enemy walks to find another. */
  huntWalk: 30,
  huntEvery: toTicks(1),
} as const;

export const SHOOTING = {
  /** At this skill a weapon has its own spread; each point less widens it by `spreadPerSkill` of that. */
  steadySkill: 70,
  spreadPerSkill: 0.035,
  tightestSpread: 0.6,
  widestDegrees: 90,
  maxRecoil: 1.6,
  /** The share of recoil that is left after each tick. */
  recoilKept: 0.965,
  switchTicks: toTicks(0.25),
  /** A pull of the trigger this soon before the gun is ready still fires it. */
  earlyPullTicks: toTicks(0.12),
  /** Bullets glance off a wall that they meet at less than this many degrees. */
  ricochetDegrees: 22,
  coverChance: 0.5,
  /** How close behind low cover a unit must be. */
  coverDepth: 1.3,
  meleeArc: 110,
} as const;

export const WEAPON_HIT = { spoilTicks: toTicks(0.5), onceEvery: TICKS_PER_TURN, disarmsFrom: 30 } as const;

export const CALLED_SHOT = {
  rechargeTicks: toTicks(12),
  ticksSavedPerPerception: 3,
  quickest: toTicks(5),
  /** One bullet is little to a monster, so a called one counts this many times toward the zone's wound. */
  monsterWoundFactor: 5,
} as const;

export const CARE = {
  medkitTicks: toTicks(0.9),
  medkitHp: 45,
  bindTicks: toTicks(3),
  reviveTicks: toTicks(2),
  reviveHp: 30,
  reviveReach: 1.4,
} as const;

export const THROWING = {
  range: 18,
  radius: 8 / PIXELS_PER_TILE,
  /** Tiles a second lost each second. */
  friction: 20,
  bounce: 0.4,
  kilograms: 0.6,
  /** An impact grenade is safe until it has flown this far. */
  armsAfter: 80 / PIXELS_PER_TILE,
  recoverTicks: toTicks(0.15),
} as const;

export const BLAST = {
  /** Survivors and monsters suffer this share of a flash's time. */
  hardenedFlashShare: 0.25,
  shardSpeed: 26,
  /** Times the grenade's radius. */
  shardRange: 1.5,
  shardRicochets: 3,
  /** Of the gap between two shards. */
  shardJitter: 0.4,
  /** Tiles a tick, at the center. */
  shove: 0.3,
  /** From a prop's destruction to its burst, so that a chain can be watched. */
  propDelay: toTicks(0.15),
  thrownPropDelay: toTicks(1.5),
} as const;

export const MAULING = {
  dodgeEvasion: 3,
  armorPerWound: 3,
  hpPerWound: 8,
  knockdownTicks: TICKS_PER_TURN,
  shove: 0.2,
  propShove: 0.45,
  noise: 12,
  /** Below this share of its HP a monster changes to its second deck. */
  badlyHurt: 0.45,
  /** It starts an attack once its target is within this share of the reach. */
  closeEnough: 0.8,
  /** Out of time to close in, it still strikes if its target is no farther than this beyond the reach. */
  nearMiss: 1,
  /** The share of its wind-up by which it leads a walking soldier. */
  lead: 0.8,
  lungeTicks: toTicks(0.25),
  dashWindupTicks: toTicks(0.45),
  chargeFactor: 2.6,
  chargeTicks: toTicks(1.1),
  leapRange: 8,
  leapTicks: toTicks(0.55),
  retreatRange: 9,
  /** It goes on drawing cards this long after it last saw its foe. */
  memoryTicks: toTicks(6),
  /** The pause between a card that chains and the next. */
  chainTicks: toTicks(0.15),
  /** Losing this share of its HP draws a reaction, and so does a survivor who stands, or moves evenly, this long. */
  reactionShare: 0.06,
  stillTicks: toTicks(2.5),
  evenTicks: toTicks(2.5),
  reactionEvery: toTicks(4),
  /** The share of its kind's armor that a monster keeps when a level gives it a deck with no opening. */
  unplatedArmor: 0.25,
  /** Losing a part stuns it this long. */
  breakTicks: toTicks(1.5),
} as const;

/** The cosines that part a body's sides, between the way that it faces and the way to an attacker. */
export const ASPECT = { frontFrom: 0.5, flankWithin: 0.6, rearFrom: -0.35, shieldArc: 130 } as const;

export const STRIDE = {
  /** How much of the difference from a survivor's velocity its average makes up each tick. */
  catchUp: 0.05,
  /** It moves evenly while its velocity is within this share of the average. */
  evenWithin: 0.4,
  /** A tick of jinking undoes this many of moving evenly, of which no more than `longestHabit` count. */
  jinkWorth: 4,
  longestHabit: toTicks(3.5),
  /** It circles a monster while it aims at it (a cosine), and its average lags to one side by this share. */
  aimsWithin: 0.8,
  curvesFrom: 0.15,
  /** It stands still until it is this far from where it stopped. */
  stillWithin: 1,
} as const;

export const MORALE = {
  shockOfWound: { minor: 20, moderate: 35, severe: 55 },
  shockOfFall: 25,
  shockOfOfficersFall: 60,
  /** How near a friend must fall, or an officer stand. */
  reach: 9,
  /** An officer nearby leaves this share of a shock, and makes it fade this many times as fast. */
  steadied: 0.5,
  rallyFactor: 3,
  fadePerSecond: 5,
  /** One who has broken runs until its shock is down to this share of its nerve. */
  ralliesAt: 0.5,
  routDistance: 6,
  routWalk: 25,
  /** One with a moderate wound or worse looks for cover this far off, and stays there at most this long. */
  coverWalk: 9,
  recoverTicks: toTicks(9),
  recoverEvery: toTicks(14),
} as const;

export const SUPPORT = {
  medicWalk: 16,
  aidReach: 1.3,
  aidTicks: toTicks(1.5),
  maskReach: 6,
  maskEvery: toTicks(1.2),
  /** An alert soldier steps away when this many allies are this near, so that one grenade cannot reach them all. */
  crowd: 2,
  crowdReach: 2.5,
  /** How far off a guard notices a body. */
  bodySight: 10,
} as const;

export const PICKUPS = {
  reach: 0.75,
  useReach: 1.2,
  switchReach: 1.6,
  exitReach: 0.7,
  magazinesPerAmmo: 2,
  maxSpare: 1_000_000_000,
  armor: { head: 1, torso: 2, arms: 1, legs: 1 } satisfies Record<Zone, number>,
  /** The most that pickups can add to a unit's own armor. */
  maxExtraArmor: 4,
  /** How long a gun dropped by an enemy from a wave lies there. */
  litterTicks: toTicks(30),
} as const;

export const SENSES = {
  /** Reaction time is `slowestReaction`, less `reactionPerPerception` for each point of perception. */
  slowestReaction: toTicks(0.85),
  reactionPerPerception: 0.36,
  quickestReaction: toTicks(0.15),
  /** A foe seen this recently needs no new reaction. */
  stillFresh: toTicks(1.5),
  /** A foe this close is felt, whichever way one faces. */
  touch: 0.25,
  /** After hearing something, a listener attends to it for this long. */
  earsBusy: toTicks(0.2),
  /** How long a lost foe is pursued, and then searched for. */
  pursueTicks: toTicks(45),
  searchTicks: toTicks(7),
  searchRadius: 5,
  grenadeReaction: toTicks(0.2),
  /** A mate takes this many times its reaction time to read marked ground. */
  markReaction: 1,
  /** How far outside a grenade's reach one wants to be. */
  safetyMargin: 0.4,
  /** Nobody notices a grenade from farther away than this. */
  grenadeNotice: 18,
} as const;

export const TACTICS = {
  strollFactor: 0.5,
  investigateFactor: 0.8,
  blindFactor: 0.4,
  patrolPause: toTicks(0.8),
  maneuverTicks: toTicks(3),
  coverWalk: 6,
  withdrawWalk: 70,
  fleeWalk: 45,
  /** The chance that a hit sends it into hiding, and for how long. */
  duckChance: 0.3,
  duckTicks: toTicks(1.4),
  strafeStep: 1.5,
  backOffStep: 3,
  flankDegrees: 50,
  /** It opens fire from this many times the range that it likes. */
  fireRangeFactor: 1.7,
  /** The laser stops tracking this long before the shot. */
  laserLock: toTicks(0.3),
  throwWindup: toTicks(0.5),
  /** A throw must land this near its target. */
  throwSlack: 2.5,
  /** How long after last seeing a foe one still throws, or fires blind, at where it was. */
  guessTicks: toTicks(2.5),
} as const;

export const MATES = {
  followFrom: 3,
  followTo: 2,
  sprintFrom: 7,
  /** Followers nearer to each other than this edge apart, by `elbowStep` a tick. */
  elbowRoom: 1.25,
  elbowStep: 0.015,
  /** They leave a downed survivor while a hostile enemy is this near, or the body is beyond `reviveWalk`. */
  reviveDanger: 4,
  reviveWalk: 16,
  medkitBelow: 0.35,
  /** They top up a magazine emptier than this in a lull. */
  reloadBelow: 0.5,
} as const;

export const CLOUD = {
  /** Tiles of smoke that one still sees through. */
  seeInto: 1.5,
  /** Nobody goes nearer than this to a cloud that they fear. */
  edge: 0.25,
  /** A path search counts a step through a feared cloud as this many. */
  dangerCost: 25,
  /** How often fire spreads, and the fire that a crate then becomes. */
  spreadEvery: toTicks(0.75),
  crateRadius: 1.2,
  crateTicks: toTicks(6),
} as const;

export const CIVILIANS = {
  /** A noise that carries less far than this frightens nobody. */
  frighteningNoise: 8,
  calmAfter: toTicks(7),
  /** How long it cowers before it thinks of running again. */
  cowerTicks: toTicks(1),
  /** It runs until it is this far off, or half that and out of sight. */
  safeDistance: 12,
  fleeWalk: 25,
  /** One that follows joins a survivor who comes this near, and then keeps this close. */
  joinReach: 2,
  followFrom: 1.9,
  followTo: 1.3,
  sprintFrom: 3.5,
  /** How near an exit someone who is escorted must be. */
  exitReach: 3,
} as const;

/** A line of dialogue lasts a while, and longer for each character. Lines past `waiting` are dropped. */
export const DIALOGUE = { leastTicks: toTicks(1.5), ticksPerCharacter: 3, waiting: 100 } as const;

export const lineTicks = (line: string): number => DIALOGUE.leastTicks + line.length * DIALOGUE.ticksPerCharacter;

export const COOP = {
  players: 4,
  /** The kinds that a player can bring to a squad that is too small. */
  guests: ['medic', 'gunner', 'scout', 'breacher', 'player'],
  /** What each player past the first adds, as a share of the soldiers, of each wave, and of a monster's HP. */
  perPlayer: 0.25,
  /** In mid-mission, nobody is added nearer than this to a survivor. */
  outOfSight: 16,
  pingTicks: toTicks(8),
  pingEvery: toTicks(0.5),
} as const;

/** Bounds that keep any level from exhausting memory. */
export const CAPS = {
  entities: 60_000,
  projectiles: 20_000,
  transientBodies: 400,
  clouds: 10_000,
  /** Under clouds that are feared or block sight. */
  cloudTiles: 20_000,
  /** Lists of effects that are under way or waiting. */
  effectRuns: 20_000,
  /** Of one severity on one zone. */
  wounds: 1000,
} as const;

/**
 * How much one system may do in one tick, and what things cost, in units of about one look at a neighbor. Ordinary
 * levels stay far below it.
 */
export const WORK = {
  perSystem: 40_000,
  perBody: 12,
  touch: 4,
  hit: 30,
  entity: 30,
  unit: 300,
  flightStep: 200,
} as const;

/** A wave comes in as this many batches, so that its enemies do not appear on top of each other. */
export const WAVES = { firstAfter: toTicks(3), growth: 1.3, batches: 40, batchEvery: toTicks(0.15) } as const;

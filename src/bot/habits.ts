// How the bot plays. Distances are in tiles and times in ticks.
import { toTicks } from '../content/vocabulary.ts';

/** The limits of a practiced person, so that the bot's results say something about one. */
export const REFLEXES = {
  thinkEvery: 3,
  lookEvery: 6,
  /** The range of its reaction times. */
  quickest: toTicks(0.17),
  slowest: toTicks(0.27),
  /** Now and then its eye is elsewhere, and it takes up to this much longer. */
  lapseChance: 0.15,
  longestLapse: toTicks(0.9),
  /** The chance of a lapse over a monster's mark while other enemies are at it too. */
  distractedChance: 0.35,
  /** It misplaces a mark by up to this many tiles, and its time by up to this share. */
  markError: 0.7,
  timingError: 0.3,
  /** Against a monster, its fingers stay on the same keys for this long. */
  keysHeld: toTicks(0.2),
  /** The share of the way to its mark that the crosshair moves in a tick. */
  aimEase: 0.2,
  /** How far off the hand is: this many tiles, and this many more for each tile of range. */
  aimError: 0.15,
  aimErrorPerTile: 0.035,
  aimErrorLasts: toTicks(0.3),
  /** It leads a moving target by between this share of the right amount and all of it. */
  leastLead: 0.5,
  throwError: 0.25,
  /** How often, it asks whether to steer another survivor. */
  leaderEvery: toTicks(1),
  clickEvery: 12,
  /** How far it takes in what the squad sees: as far as most survivors see. */
  viewRange: 22,
  /** It keeps track of this many enemies, the nearest. */
  attention: 32,
} as const;

export const FIGHTING = {
  farthestShot: 16,
  /** A gun suits the range at which its spread, in degrees, times the range is this. */
  spreadTimesRange: 34,
  farthestStand: 11,
  /** How far it wants to be from blades and from monsters. */
  bladeGap: 4.5,
  monsterGap: 7,
  sizingUp: toTicks(0.45),
  strafeTicks: toTicks(0.9),
  /** An enemy that was seen this recently is still about. */
  fresh: toTicks(2),
  /** A sighting this old says nothing any more. */
  stale: toTicks(25),
  /** It leaves alone an enemy that this long a fight has not downed, for a while. */
  patience: toTicks(25),
  /** Against a monster, only the time since it last had a shot worth taking counts. */
  monsterPatience: toTicks(30),
  truce: toTicks(15),
  /** Having lost its shot at an enemy that is no threat, it walks on for this long before turning to it again. */
  walkOnTicks: toTicks(1),
  /** Under this many guns it gives ground, if there is a hiding place within this walk. */
  outgunnedBy: 3,
  hidingWalk: 10,
  /** A share of a magazine. */
  reloadBelow: 0.6,
  /** A gun whose noise carries no farther than this is one to creep up with. */
  quiet: 5,
  /** How far it keeps from the edge of a blast or a mark. */
  safetyMargin: 0.7,
} as const;

export const MONSTERS = {
  /** It is in a bout with one that is this near, and was seen this recently. */
  boutRange: 15,
  inMind: toTicks(2),
  /** How far from one it likes to be, and the least room that it leaves to its edge. */
  standoff: 4.5,
  nearest: 1.6,
  jinkTicks: toTicks(0.7),
  /** It spends ammunition on one that is not open only if this share of a bullet would get through. */
  worthABullet: 0.3,
  /** How often it fires to give one that hunts by sound something to strike at. */
  baitEvery: toTicks(2.5),
} as const;

export const CALLS = {
  /** An opening this far along is gone before the bullet gets there. */
  tooLate: 0.75,
  /** An enemy is armored if a usual hit does less than this share of the gun's damage. */
  armoredBelow: 0.65,
  laming: 1.5,
} as const;

export const HEALING = {
  /** Shares of full HP at which it uses a medkit: at once, and for a small bleed in a lull. */
  below: 0.4,
  bleedingBelow: 0.7,
  /** HP a turn. */
  heavyBleeding: 5,
} as const;

export const ORDERS = {
  /** An order stands this long after its reason has gone. */
  lasts: toTicks(2),
  /** It calls up mates who hold once it is this far from them. */
  leash: 14,
} as const;

export const GRENADIER = {
  planEvery: toTicks(0.4),
  /** The fewest enemies that a grenade is worth; a monster counts as `monsterWorth`. */
  gasWorth: 3,
  otherWorth: 3,
  monsterWorth: 2,
  /** What a shield counts as for a grenade that stuns, and a medic or an officer for any. */
  shieldWorth: 2,
  supportWorth: 1.5,
  /** It throws a grenade that would reach it if there is shelter within this walk, and leaves this much fuse to get there. */
  duckWalk: 4,
  fuseToDuck: toTicks(1.5),
  /** How often it looks in its mates' pouches. */
  borrowEvery: toTicks(1.5),
  /** The same for a cloud that does harm, such as fire. */
  cloudWorth: 2,
  /** It lays smoke against this many guns, or one fewer when hurt, leading someone or short of time. */
  smokeWorth: 3,
  hurtBelow: 0.6,
  /** How far it walks to throw from hiding. */
  sneakWalk: 7,
  /** What is left of a cooked fuse when the grenade lands. */
  fuseToSpare: toTicks(0.5),
  /** From a burst, or a throw that was given up, to the next plan. */
  restTicks: toTicks(1.25),
  /** How long after gas bursts it expects the brawl to begin. */
  brawlStartsIn: toTicks(0.8),
  /** The longest that it watches one brawl. */
  watchTicks: toTicks(22),
} as const;

export const DARTS = {
  /** An enemy is worth a dart when these, and one for each other enemy within `company`, come to `leastWorth`. */
  worth: { monster: 3, masked: 2, heavy: 1 },
  leastWorth: 3,
  company: 9,
  /** Damage a second that makes a weapon heavy. */
  heavyDamage: 130,
  /** The share of the gun's range that it trusts. */
  sureRange: 0.85,
  /** From the shot until it expects the brawl to have begun. */
  takesHoldIn: toTicks(0.9),
} as const;

export const CLOUDS = {
  margin: 0.6,
  /** What a step through a harmful cloud adds to a walk. */
  toll: 25,
  /** The longest that it waits for one to clear. */
  patience: toTicks(12),
  /** A prop this near a fire is as good as lit. */
  spreadsTo: 2.5,
  waterWalk: 8,
} as const;

export const BYSTANDERS = {
  /** The room that a shot leaves one: this much, and this much more for each tile of range. */
  berth: 0.35,
  berthPerTile: 0.06,
  /** How far past its mark it looks for one. */
  overshoot: 8,
  /** How far one may move while a grenade is on its way. */
  drift: 1.5,
  brawlBerth: 4,
  /** It waits for a follower who is this far behind, and stands this near someone that it guards. */
  leash: 5,
} as const;

export const HURRY = {
  /** With less time left than this it sprints, and leaves alone whatever is not in its way. */
  below: toTicks(100),
  /** With less than this it fights on the run. */
  desperateBelow: toTicks(25),
  detour: 3,
} as const;

export const WALKING = {
  replanEvery: toTicks(0.75),
  /** What it costs to cross each, in whole tiles of floor; 0 where there is no way. */
  costs: { floor: 1, openDoor: 1, water: 2, door: 2, glass: 9, crate: 14, wall: 0, cover: 0, lockedDoor: 0 },
  propCost: 12,
  /** Having got nowhere for this long, it shakes itself loose. */
  stuckTicks: toTicks(0.8),
  shakeTicks: toTicks(0.3),
  /** The longest detours for a pickup and for a mate who is down. */
  lootWalk: 16,
  reviveWalk: 60,
  /** The same for an optional objective, and for a switch that it has no need of yet. */
  optionalWalk: 30,
  switchWalk: 9,
  /** With nowhere new to go, it tries the locked doors again this often. */
  retryDoorsEvery: toTicks(12),
  /** It gives up on a pickup that it has stood by for this long. */
  lootPatience: toTicks(2),
  /** A search of known ground counts what is in view this near: first quickly, then tile by tile. */
  sweepRanges: [9, 1.5],
  /** How far down a path it aims, and looks for a corner to cut. */
  lookAhead: 7,
} as const;

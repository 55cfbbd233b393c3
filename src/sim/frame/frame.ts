// All that the view, the panels, the sound and the bot may know of a game. Plain data, never bitECS.
// Distances are in tiles, directions are unit vectors, and times are in ticks.
import type {
  Catalog,
  CloudSpec,
  EntityCategory,
  FactionSpec,
  GrenadeSpec,
  PropSpec,
  WeaponSpec,
} from '../../content/catalog.ts';
import type { Penalties } from '../../content/injuries.ts';
import type { Mark, OpeningData, UnitKind } from '../../content/schema.ts';
import type { Outcome, Part, Point, Side, Status, Wound, Zone } from '../../content/vocabulary.ts';
import type { Level, Objective } from '../../level/schema.ts';
import type { AttackArea } from '../monsters/areas.ts';

export { isFromAspect } from '../body/guard.ts';
export type { AttackArea };

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface TileView {
  readonly width: number;
  readonly height: number;
  /** Goes up whenever a tile changes. */
  readonly version: number;
  /** An index in `TILE_KINDS`. Outside the grid is wall. */
  at(column: number, row: number): number;
  /** How far a ray gets, up to `max`, before a tile with any of `stops` (see `STOPS`). */
  reach(x: number, y: number, directionX: number, directionY: number, max: number, stops: number): number;
  isClear(fromX: number, fromY: number, toX: number, toY: number, stops: number): boolean;
}

/** A place now and one tick ago, to interpolate between. */
export interface Placed {
  /** Stays the same for as long as the thing exists. */
  readonly key: number;
  readonly x: number;
  readonly y: number;
  readonly previousX: number;
  readonly previousY: number;
}

export const MOODS = ['calm', 'suspicious', 'alert', 'fleeing', 'routed', 'wounded'] as const;
export type Mood = (typeof MOODS)[number];

export const ACTIVITIES = [
  ...(['none', 'reloading', 'swinging', 'aiming', 'cooking', 'healing', 'reviving', 'dodging', 'cowering'] as const),
  // A monster's:
  ...(['winding-up', 'charging', 'leaping', 'recovering'] as const),
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** The ticks left of each status that is on. The others are left out. `catalog.statuses` has what each is. */
export type Statuses = Readonly<Partial<Record<Status, number>>>;

/** The statuses that a unit is under, with the ticks left of each. */
export const statusesShown = ({ statuses }: Catalog, unit: Pick<UnitView, 'statuses'>) =>
  Object.entries(unit.statuses).flatMap(([kind, ticksLeft = 0]) => {
    const spec = statuses.byKind.get(kind);
    return spec ? { spec, ticksLeft } : [];
  });

/** Ask this instead of for `stun`, `blind` or `aggression` by name, and a level's own statuses count too. */
export const hasStatusThat = (
  catalog: Catalog,
  unit: Pick<UnitView, 'statuses'>,
  trait: 'helpless' | 'blind' | 'maddened',
): boolean => Object.keys(unit.statuses).some((kind) => catalog.statuses.byKind.get(kind)?.[trait]);

export type Opening = Pick<OpeningData, 'zone' | 'from'>;

export interface UnitView extends Placed {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly side: Side;
  readonly faction: FactionSpec;
  /** A neutral that has joined the squad, or would if a survivor came near. */
  readonly follower: 'waiting' | 'following' | null;
  readonly look: UnitKind['look'];
  /** What to draw in place of `look`, if `catalog.pictures` has it. */
  readonly picture: string;
  readonly radius: number;
  readonly monster: boolean;
  readonly facingX: number;
  readonly facingY: number;
  readonly down: boolean;
  /** Whether the squad sees it. Survivors, brawlers, their targets and anyone in a cloud are always seen. */
  readonly seen: boolean;
  /** What it holds; null once down. */
  readonly weapon: WeaponSpec | null;
  /** The width in degrees of the shield or plated face that it has up; 0 for none. */
  readonly guardArc: number;
  /** Set while a monster is `recovering` from a card that leaves it open. See `isFromAspect`. */
  readonly opening: Opening | null;
  /** The zones where a monster has a severe wound, and so has lost any part that it had there. */
  readonly broken: readonly Zone[];
  /** Set for one that hunts by sound: how near it feels a foe, and the noise that it is after. */
  readonly hearing: {
    readonly feels: number;
    readonly noise: { readonly at: Point; readonly age: number } | null;
  } | null;
  readonly masked: boolean;
  readonly limping: boolean;
  readonly bleeding: boolean;
  readonly statuses: Statuses;
  readonly mood: Mood;
  /** `aiming` is the sniper's laser, along its facing. */
  readonly activity: Activity;
  /** From 0 to 1 over the activity. */
  readonly progress: number;
  /** Where the enemy that a brawler is after stands; null for the sober. */
  readonly brawlTarget: Point | null;
}

export interface CarriedWeapon {
  readonly spec: WeaponSpec;
  readonly loaded: number;
  /** Infinity when it never runs out. */
  readonly spare: number;
  /** False for a two-handed weapon under `No 2H`. */
  readonly usable: boolean;
}

export interface UnitDetail extends UnitView {
  readonly hp: number;
  readonly maxHp: number;
  readonly armor: Readonly<Record<Zone, number>>;
  /** Damage that each zone's armor has stopped in this battle. */
  readonly absorbed: Readonly<Record<Zone, number>>;
  /** The shield or plated face that it has not lost. It is up while `guardArc` is more than 0. */
  readonly front: { readonly armor: number; readonly zones: readonly Zone[] } | null;
  /** The names of the parts that a monster can lose. */
  readonly parts: Readonly<Partial<Record<Zone, string>>>;
  /** It has a mask that it has yet to put on. */
  readonly carriesMask: boolean;
  readonly wounds: readonly Wound[];
  readonly penalties: Readonly<Penalties>;
  readonly pips: Readonly<Record<Part, number>>;
  /** Parts where a severe injury lasts. */
  readonly injured: readonly Part[];
  readonly marks: readonly Mark[];
  /** These three have wounds taken off. */
  readonly skill: number;
  readonly perception: number;
  readonly move: number;
  /** Degrees to either side, for the next shot. */
  readonly spread: number;
  readonly sight: number;
  readonly viewCone: number;
  readonly weapons: readonly CarriedWeapon[];
  /** Those in stock, in the order that they are readied. */
  readonly grenades: readonly { readonly spec: GrenadeSpec; readonly count: number }[];
  readonly readyGrenade: GrenadeSpec | null;
  /** Ticks left on the grenade in hand; null when there is none, or it has no fuse. */
  readonly fuse: number | null;
  readonly medkits: number;
  /** Ticks until each is ready again. */
  readonly dodgeRecharge: number;
  readonly calledShotRecharge: number;
  readonly calledShot: { readonly unit: string; readonly zone: Zone } | null;
  readonly order: 'follow' | 'hold' | 'go';
  /** Where it holds, or is going. */
  readonly orderedTo: Point | null;
  /** What the Use control would do here and now. At a locked door it does nothing, and `name` is the key's, if any. */
  readonly canUse: { readonly action: 'revive' | 'take' | 'switch' | 'locked'; readonly name: string } | null;
  /** The corners still ahead on its path. */
  readonly route: readonly Point[];
}

/** A prop, a pickup or an exit. */
export interface ThingView extends Placed {
  readonly id: string;
  readonly kind: string;
  readonly category: Exclude<EntityCategory, 'unit'>;
  readonly name: string;
  /** The `look` and `picture` of its prop, weapon, grenade or item; else its kind. */
  readonly look: string;
  readonly picture: string;
  readonly count: number;
  /** Whether an objective that is shown asks for it, or a lock does. */
  readonly wanted: boolean;
  /** Set on a prop that is about to go off. */
  readonly lit: { readonly ticksLeft: number; readonly effect: GrenadeSpec } | null;
}

export interface ProjectileView extends Placed {
  readonly directionX: number;
  readonly directionY: number;
  /** Null for a shard. */
  readonly weapon: WeaponSpec | null;
  readonly side: Side | null;
  /** Tiles flown since the muzzle or the last ricochet: the most that a tracer may trail. */
  readonly straight: number;
  readonly ricochets: number;
}

export interface GrenadeView extends Placed {
  readonly spec: GrenadeSpec;
  /** Null for one that bursts on impact. */
  readonly fuse: number | null;
  readonly side: Side;
  /** Where it will come to rest. */
  readonly landing: Point;
}

/** An item that the squad has picked up, and that the level asks about: a key, say. */
export type CarriedItem = Pick<ThingView, 'id' | 'name' | 'look' | 'picture'>;

export interface SwitchView {
  readonly at: Point;
  /** What it does, in the level's words; may be empty. */
  readonly text: string;
  /** Each use turns it over. */
  readonly on: boolean;
  /** Whether a trigger still waits for it. */
  readonly live: boolean;
}

export interface CloudView {
  readonly key: number;
  readonly spec: CloudSpec;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly age: number;
  readonly ticksLeft: number;
}

/** The card that a monster is playing this turn. */
export interface CardView {
  readonly unit: string;
  readonly name: string;
  readonly type: 'attack' | 'move';
  readonly dice: number;
  readonly damage: number;
  readonly age: number;
  /** Whether it was played out of turn, and whether the next will follow it at once. */
  readonly isReaction: boolean;
  readonly chains: boolean;
  /** What it will leave open, and the card after it. Only a keen survivor can read these. */
  readonly opens: Opening | null;
  readonly next: { readonly name: string; readonly type: 'attack' | 'move' } | null;
  /** Whether it has done all that it will. */
  readonly isSpent: boolean;
  /** Set while the monster moves for it. `to` is where a charge or a leap ends, and else where the foe is. */
  readonly course: { readonly style: 'stalk' | 'retreat' | 'charge' | 'leap'; readonly to: Point } | null;
  /** Set from the start of the wind-up until the strike. */
  readonly area: AttackArea | null;
  /** From 0 to 1 as the area fills. */
  readonly progress: number;
  /** Whether something flies to the area, and the prop if it is one. */
  readonly thrown: { readonly prop: PropSpec | null } | null;
}

export interface ThrowPreview {
  readonly spec: GrenadeSpec;
  /** From the hand, through each bounce, to where it goes off. */
  readonly path: readonly Point[];
  readonly endangersSquad: boolean;
}

export interface ObjectiveView {
  readonly objective: Objective;
  /** Its place among the level's. */
  readonly index: number;
  /** A `protect` is met for as long as it has not failed. */
  readonly met: boolean;
  readonly failed: boolean;
  /** Enemies, pickups, people or seconds still to go. */
  readonly left: number;
  /** Until it runs out of time; null if it never does. */
  readonly ticksLeft: number | null;
}

export interface Tally {
  readonly enemiesDown: number;
  /** Of those, how many other enemies downed. */
  readonly byInfighting: number;
  readonly enemiesStanding: number;
  readonly wave: number;
}

/** A player who steers a survivor. */
export interface PlayerView {
  readonly player: number;
  readonly unit: string;
  /** What they have lately marked. A mark on an enemy moves with it. */
  readonly ping: { readonly at: Point; readonly unit: string | null; readonly tick: number } | null;
}

export interface Frame {
  readonly level: Level;
  readonly catalog: Catalog;
  readonly seed: number;
  readonly tick: number;
  readonly outcome: Outcome;
  /** Why the mission was lost, as a sentence; else empty. */
  readonly lossReason: string;
  /** The level's own words for a win; else empty. */
  readonly winText: string;
  readonly tiles: TileView;
  /** The id of the steered survivor. A player who has none watches another's. */
  readonly steered: string;
  /** A replay lists none. */
  readonly players: readonly PlayerView[];
  readonly freeFire: boolean;
  readonly tally: Tally;
  /** The ids of the survivors, down or not, in the level's order. */
  readonly squad: readonly string[];
  /** The ids of the standing neutrals who have joined the squad. */
  readonly followers: readonly string[];
  unit(id: string): UnitView | undefined;
  detail(id: string): UnitDetail | undefined;
  /** Standing or down, seen or not. */
  unitsIn(area: Rect): UnitView[];
  thingsIn(area: Rect): ThingView[];
  projectilesIn(area: Rect): ProjectileView[];
  grenades(): GrenadeView[];
  /** Of a great many, those nearest the player. */
  clouds(): CloudView[];
  cards(): CardView[];
  /** Those that are shown. */
  objectives(): ObjectiveView[];
  switches(): SwitchView[];
  items(): CarriedItem[];
  /** Whether there is too much smoke between two places to see through. */
  isBehindSmoke(fromX: number, fromY: number, toX: number, toY: number): boolean;
  /** Whether a standing survivor has a clear line to the place, or it is in a cloud that reveals. */
  squadSees(x: number, y: number): boolean;
  /** What the steered survivor's ready grenade would do if thrown now; null with none. */
  previewThrow(aim: Point): ThrowPreview | null;
}

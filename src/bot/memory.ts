import { STOPS } from '../content/tiles.ts';
import type { Dice } from '../sim/core/dice.ts';
import { type CloudView, type Frame, hasStatusThat, type ThingView, type UnitView } from '../sim/frame/frame.ts';
import type { Agenda } from './agenda.ts';
import { apart, around, best, dot, type Spot, toward } from './geometry.ts';
import { FIGHTING, REFLEXES } from './habits.ts';

/** An enemy as the squad last saw it. */
export interface Foe extends Spot {
  x: number;
  y: number;
  view: UnitView;
  /** Whether it is in view now. */
  visible: boolean;
  helpless: boolean;
  maddened: boolean;
  /** Whether it is fighting someone other than the squad: maddened, with a grudge, or as a rival. */
  brawling: boolean;
  seenAt: number;
  /** When the bot has had time to react to it. */
  noticedAt: number;
  /** Ticks spent shooting at it. */
  foughtFor: number;
  /** Until then it is given up on: not hunted, not feared, and shot only if it attacks from close by. */
  ignoredUntil: number;
  /** Until then it is not worth breaking off a walk for, unless it attacks. */
  passedOverUntil: number;
}

/** An enemy that vanished is looked for from this near, since it may have just stepped behind something. */
const LOOK_FROM = 3;
/** It tracks this many times more enemies than it attends to, so that those at the edge are not forgotten at once. */
const TRACKED_PER_ATTENDED = 4;
/** The cosine of the angle within which a unit is facing another. */
const FACING = 0.95;

export const isBrawling = ({ brawling }: Foe): boolean => brawling;
export const isHostile = (foe: Foe): boolean => foe.view.mood === 'alert' && !isBrawling(foe) && !foe.helpless;
/** Running away, or off to see to a wound. */
export const isOutOfAction = ({ view }: Foe): boolean => view.mood === 'routed' || view.mood === 'wounded';
export const isGassable = ({ view, maddened }: Foe): boolean => !view.masked && !maddened;
/** One that was calm is likely still at its post. */
export const isStillThere = ({ view, seenAt }: Foe, tick: number): boolean =>
  tick - seenAt < (view.mood === 'calm' ? FIGHTING.stale : FIGHTING.fresh);
export const hasGun = ({ view }: Foe): boolean => view.weapon?.type === 'gun' && !view.monster;

/** The one that a unit is seen to be fighting: its mark in a brawl, or else the nearest rival that it faces. */
function opponentOf(unit: UnitView, standing: readonly UnitView[]): UnitView | undefined {
  const { brawlTarget, faction } = unit;
  if (brawlTarget) return standing.find(({ x, y }) => x === brawlTarget[0] && y === brawlTarget[1]);
  if (unit.mood !== 'alert' || faction.hostile.length < 2) return undefined;
  const facing = { x: unit.facingX, y: unit.facingY };
  const isFaced = (other: UnitView) =>
    faction.hostile.includes(other.faction.kind) && dot(facing, toward(unit, other)) > FACING;
  return best(standing.filter(isFaced), (other) => -apart(unit, other));
}

/** The units, things and clouds that the squad has seen, where it last saw them. */
export class Memory {
  readonly things = new Map<number, ThingView>();
  /** The nearest of the enemies that the bot has had time to notice, nearest first. */
  foes: Foe[] = [];
  /** The nearest of those who must not be hurt: neutrals, and whoever an objective protects. */
  bystanders: UnitView[] = [];
  private readonly spared = new Map<string, UnitView>();
  private cloudsSeen = new Set<number>();
  private readonly tracked = new Map<string, Foe>();
  private readonly noticedAt = new Map<string, number>();

  constructor(private readonly dice: Dice) {}

  private reaction(lapseChance = 0): number {
    const lapse = this.dice.chance(lapseChance) ? this.dice.between(0, REFLEXES.longestLapse) : 0;
    return this.dice.between(REFLEXES.quickest, REFLEXES.slowest) + lapse;
  }

  /** Whether there has been time to react to something. The first question starts the clock. */
  hasNoticed(what: string, tick: number, lapseChance: number = REFLEXES.lapseChance): boolean {
    const at = this.noticedAt.get(what) ?? tick + this.reaction(lapseChance);
    this.noticedAt.set(what, at);
    return tick >= at;
  }

  private see({ tick, catalog }: Frame, view: UnitView, brawling: boolean): void {
    const old = this.tracked.get(view.id);
    const noticedAt = old && tick - old.seenAt < FIGHTING.fresh ? old.noticedAt : tick + this.reaction();
    const [helpless, maddened] = [hasStatusThat(catalog, view, 'helpless'), hasStatusThat(catalog, view, 'maddened')];
    const sighting = {
      x: view.x,
      y: view.y,
      view,
      visible: true,
      helpless,
      maddened,
      brawling,
      seenAt: tick,
      noticedAt,
    };
    if (old) Object.assign(old, sighting);
    else this.tracked.set(view.id, { ...sighting, foughtFor: 0, ignoredUntil: 0, passedOverUntil: 0 });
  }

  private isGone(frame: Frame, me: Spot, foe: Foe): boolean {
    const unseenFor = frame.tick - foe.seenAt;
    // A brawler is seen through walls, so one that drops out of view has either fallen or sobered up.
    if (isBrawling(foe)) [foe.brawling, foe.view] = [false, { ...foe.view, brawlTarget: null, mood: 'suspicious' }];
    // A scout sees farther than the bot looks, and an enemy out there has not gone just because the bot stepped back.
    const inView = apart(me, foe) < REFLEXES.viewRange && frame.squadSees(foe.x, foe.y);
    if (unseenFor < FIGHTING.fresh / 2 || !inView) return false;
    return unseenFor > FIGHTING.stale || foe.view.mood !== 'alert' || apart(me, foe) < LOOK_FROM;
  }

  /** Tells foes from bystanders, anew each time, since a unit can change sides. */
  private sortOut(frame: Frame, seen: readonly UnitView[], { marked, charges }: Agenda): void {
    const standing = seen.filter(({ down }) => !down);
    for (const view of seen) {
      const isInPlay = !view.down && view.side !== 'squad';
      const opponent = isInPlay ? opponentOf(view, standing) : undefined;
      const isAttacking = opponent !== undefined && (opponent.side === 'squad' || charges.has(opponent.id));
      const isFoe = isInPlay && !charges.has(view.id) && (view.side === 'enemy' || isAttacking || marked.has(view.id));
      if (isFoe) this.see(frame, view, !isAttacking && (view.brawlTarget !== null || opponent !== undefined));
      else this.tracked.delete(view.id);
      if (isInPlay && !isFoe) this.spared.set(view.id, view);
      else this.spared.delete(view.id);
    }
  }

  private lookAtUnits(frame: Frame, me: Spot, agenda: Agenda): void {
    for (const foe of this.tracked.values()) foe.visible = false;
    for (const [id, unit] of this.spared)
      if (apart(me, unit) < REFLEXES.viewRange && frame.squadSees(unit.x, unit.y)) this.spared.delete(id);
    const near = frame.unitsIn(around(me, REFLEXES.viewRange));
    // A follower shows wherever it is.
    const behind = this.bystanders.flatMap(({ id, follower }) => (follower === 'following' && frame.unit(id)) || []);
    this.sortOut(
      frame,
      [...near, ...behind].filter(({ seen }) => seen),
      agenda,
    );
    const rank = (unit: UnitView) => (agenda.charges.has(unit.id) ? 0 : apart(me, unit));
    this.bystanders = [...this.spared.values()].sort((a, b) => rank(a) - rank(b)).slice(0, REFLEXES.attention);
    for (const [id, foe] of this.tracked) if (!foe.visible && this.isGone(frame, me, foe)) this.tracked.delete(id);
    const byDistance = [...this.tracked.values()].sort((a, b) => apart(me, a) - apart(me, b));
    for (const { view } of byDistance.slice(REFLEXES.attention * TRACKED_PER_ATTENDED)) this.tracked.delete(view.id);
    this.foes = byDistance.filter(({ noticedAt }) => frame.tick >= noticedAt).slice(0, REFLEXES.attention);
  }

  private lookAtThings(frame: Frame, me: Spot): void {
    for (const [key, thing] of this.things)
      if (apart(me, thing) < REFLEXES.viewRange && (thing.lit || frame.squadSees(thing.x, thing.y)))
        this.things.delete(key);
    for (const thing of frame.thingsIn(around(me, REFLEXES.viewRange)))
      if (frame.squadSees(thing.x, thing.y)) this.things.set(thing.key, thing);
  }

  /** The standing clouds that have been in view. Smoke hides its own middle, so a clear line to that is enough. */
  clouds(frame: Frame, me: Spot): CloudView[] {
    const isInView = (cloud: CloudView) =>
      frame.squadSees(cloud.x, cloud.y) ||
      (apart(me, cloud) < REFLEXES.viewRange && frame.tiles.isClear(me.x, me.y, cloud.x, cloud.y, STOPS.sight)) ||
      apart(me, cloud) < cloud.radius + 1;
    const known = frame.clouds().filter((cloud) => this.cloudsSeen.has(cloud.key) || isInView(cloud));
    this.cloudsSeen = new Set(known.map(({ key }) => key));
    return known;
  }

  look(frame: Frame, me: Spot, agenda: Agenda): void {
    this.lookAtUnits(frame, me, agenda);
    this.lookAtThings(frame, me);
    for (const [what, at] of this.noticedAt) if (frame.tick > at + FIGHTING.stale) this.noticedAt.delete(what);
  }
}

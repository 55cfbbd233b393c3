import type { Dice } from '../sim/core/dice.ts';
import type { Frame, ThingView, UnitView } from '../sim/frame/frame.ts';
import { apart, around, type Spot } from './geometry.ts';
import { FIGHTING, REFLEXES } from './habits.ts';

/** An enemy as the squad last saw it. */
export interface Foe extends Spot {
  x: number;
  y: number;
  view: UnitView;
  /** Whether it is in view now. */
  visible: boolean;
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

export const isBrawling = ({ view }: Foe): boolean => view.brawlTarget !== null;
export const isStunned = ({ view }: Foe): boolean => Boolean(view.statuses.stun);
export const isHostile = (foe: Foe): boolean => foe.view.mood === 'alert' && !isBrawling(foe) && !isStunned(foe);
export const isGassable = ({ view }: Foe): boolean => !view.masked && !view.statuses.aggression;
export const hasGun = ({ view }: Foe): boolean => view.weapon?.type === 'gun' && !view.monster;

/** The enemies and things that the squad has seen, where it last saw them. */
export class Memory {
  readonly things = new Map<number, ThingView>();
  /** The nearest of the enemies that the bot has had time to notice, nearest first. */
  foes: Foe[] = [];
  private readonly tracked = new Map<string, Foe>();
  private readonly noticedAt = new Map<string, number>();

  constructor(private readonly dice: Dice) {}

  private reaction(): number {
    return this.dice.between(REFLEXES.quickest, REFLEXES.slowest);
  }

  /** Whether there has been time to react to something. The first question starts the clock. */
  hasNoticed(what: string, tick: number): boolean {
    const at = this.noticedAt.get(what) ?? tick + this.reaction();
    this.noticedAt.set(what, at);
    return tick >= at;
  }

  private see(view: UnitView, tick: number): void {
    const old = this.tracked.get(view.id);
    const noticedAt = old && tick - old.seenAt < FIGHTING.fresh ? old.noticedAt : tick + this.reaction();
    const sighting = { x: view.x, y: view.y, view, visible: true, seenAt: tick, noticedAt };
    if (view.down) this.tracked.delete(view.id);
    else if (old) Object.assign(old, sighting);
    else this.tracked.set(view.id, { ...sighting, foughtFor: 0, ignoredUntil: 0, passedOverUntil: 0 });
  }

  private isGone(frame: Frame, me: Spot, foe: Foe): boolean {
    const unseenFor = frame.tick - foe.seenAt;
    // A brawler is seen through walls, so one that drops out of view has either fallen or sobered up.
    if (isBrawling(foe)) foe.view = { ...foe.view, brawlTarget: null, mood: 'suspicious' };
    // A scout sees farther than the bot looks, and an enemy out there has not gone just because the bot stepped back.
    const inView = apart(me, foe) < REFLEXES.viewRange && frame.squadSees(foe.x, foe.y);
    if (unseenFor < FIGHTING.fresh / 2 || !inView) return false;
    return unseenFor > FIGHTING.stale || foe.view.mood !== 'alert' || apart(me, foe) < LOOK_FROM;
  }

  private lookAtUnits(frame: Frame, me: Spot): void {
    for (const foe of this.tracked.values()) foe.visible = false;
    for (const view of frame.unitsIn(around(me, REFLEXES.viewRange)))
      if (view.seen && view.side === 'enemy') this.see(view, frame.tick);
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

  look(frame: Frame, me: Spot): void {
    this.lookAtUnits(frame, me);
    this.lookAtThings(frame, me);
    for (const [what, at] of this.noticedAt) if (frame.tick > at + FIGHTING.stale) this.noticedAt.delete(what);
  }
}

import { THROWING } from '../content/rules.ts';
import { TICKS_PER_SECOND, toTicks } from '../content/vocabulary.ts';
import { ahead, apart, COMPASS, type Spot } from './geometry.ts';
import { FIGHTING, GRENADIER, REFLEXES } from './habits.ts';
import { hasGun, isBrawling } from './memory.ts';
import type { Routes } from './routes.ts';
import type { Situation } from './situation.ts';
import { canThrowTo, isSafe, planThrow, type ThrowPlan } from './throwPlans.ts';

/** The hand has settled once the crosshair is this near its mark. */
const STEADY = 0.2;
/** A fuse with less than this left goes back in its pin. */
const LAST_MOMENT = toTicks(0.4);
/** A plan is given up if the pin is not out after the first of these, or the grenade not thrown after the second. */
const PIN_TIMEOUT = toTicks(1);
const PLAN_TIMEOUT = toTicks(5);

const flightTicks = (distance: number) => Math.sqrt((2 * distance) / THROWING.friction) * TICKS_PER_SECOND;

/** Carries a throw through, from the plan to the end of the brawl that it starts. */
export class Grenadier {
  private plan: ThrowPlan | undefined;
  private mark: Spot = { x: 0, y: 0 };
  private plannedAt = 0;
  private nextPlanAt = 0;
  private gasBurstsAt = -Infinity;
  private watchedFor = 0;
  private nextBorrowAt = 0;
  private borrowedUntil = -Infinity;
  private burstsAt = -Infinity;

  constructor(private readonly routes: Routes) {}

  /** Call once a thought. Says whether to keep out of it, because gas is about to burst or enemies are at each other. */
  watchBrawl({ tick, memory }: Situation): boolean {
    const brawling = memory.foes.some((foe) => foe.visible && isBrawling(foe));
    this.watchedFor = brawling
      ? this.watchedFor + REFLEXES.thinkEvery
      : Math.max(0, this.watchedFor - REFLEXES.thinkEvery);
    return tick < this.gasBurstsAt + GRENADIER.brawlStartsIn || (brawling && this.watchedFor < GRENADIER.watchTicks);
  }

  /** Whether the mates had better stay where they are: it is creeping to a throw, or the burst would hurt them. */
  needsRoom({ tick, threats }: Situation): boolean {
    return threats.length === 0 && (this.plan !== undefined || tick < this.burstsAt);
  }

  private consider(now: Situation): void {
    const { me, tick, threats, hands, dice } = now;
    const pressed = threats.length > 0 && apart(me, threats[0]) < FIGHTING.bladeGap / 2;
    if (tick < this.nextPlanAt || pressed || me.activity === 'healing' || me.activity === 'reviving') return;
    this.nextPlanAt = tick + GRENADIER.planEvery;
    this.plan = planThrow(now, this.routes);
    if (!this.plan) return this.borrow(now);
    this.plannedAt = tick;
    this.mark = ahead(this.plan.landing, dice.pick(COMPASS), dice.fraction() * REFLEXES.throwError);
    hands.command({ grenade: this.plan.spec.kind });
  }

  /** Takes over a mate who has the grenade for the job. */
  private borrow(now: Situation): void {
    const { me, mates, frame, tick, hands, marks } = now;
    if (tick < this.nextBorrowAt || marks.length > 0) return;
    this.nextBorrowAt = tick + GRENADIER.borrowEvery;
    const thrower = mates.find(({ id, down }) => {
      const mate = down ? undefined : frame.detail(id);
      const pouch = mate?.grenades.filter(({ spec }) => !me.grenades.some((own) => own.spec === spec)) ?? [];
      const others = [me, ...mates.filter((other) => other.id !== id)];
      return mate && pouch.length > 0 && planThrow({ ...now, me: mate, mates: others }, this.routes, pouch);
    });
    if (!thrower) return;
    hands.command({ select: thrower.id });
    this.nextPlanAt = this.borrowedUntil = tick + REFLEXES.slowest;
  }

  isBorrowing({ tick }: Situation): boolean {
    return tick <= this.borrowedUntil + REFLEXES.thinkEvery;
  }

  private abandon({ hands, me, tick }: Situation): void {
    this.plan = undefined;
    this.nextPlanAt = tick + GRENADIER.restTicks;
    if (me.activity === 'cooking') hands.press('reload');
  }

  private release({ me, tick }: Situation, { spec }: ThrowPlan): void {
    const burstsAt = tick + (me.fuse ?? flightTicks(apart(me, this.mark)));
    if (spec.outlook.maddens) [this.gasBurstsAt, this.watchedFor] = [burstsAt, 0];
    this.plan = undefined;
    this.burstsAt = burstsAt;
    this.nextPlanAt = burstsAt + GRENADIER.restTicks;
  }

  /** Says whether it is busy with a grenade. */
  act(now: Situation): boolean {
    const { me, hands, tick, threats, chart } = now;
    if (!this.plan) this.consider(now);
    const { plan, mark } = this;
    if (!plan) return false;

    const cooking = me.activity === 'cooking';
    const exposed = threats.some(
      (foe) => chart.isClear(me, foe) && (hasGun(foe) || apart(me, foe) < FIGHTING.farthestStand),
    );
    const inLine = canThrowTo(now, me, plan.landing);
    const walking = plan.approach !== null && !(exposed && inLine);
    const spare = plan.ducks ? GRENADIER.fuseToDuck : GRENADIER.fuseToSpare;
    const cooked = me.fuse === null || me.fuse < flightTicks(apart(me, mark)) + spare;
    const aimed = hands.crosshair !== null && apart(hands.crosshair, mark) < STEADY;
    const overdue = tick - this.plannedAt > (cooking || me.activity === 'dodging' ? PLAN_TIMEOUT : PIN_TIMEOUT);
    hands.mark = mark;
    if (walking) plan.approach?.follow(now);

    const tooLate = overdue || (me.fuse ?? Infinity) < LAST_MOMENT;
    const blocked = !inLine && (exposed || !walking);
    if (tooLate || blocked || !isSafe(now, plan.spec, plan.landing, plan.ducks)) this.abandon(now);
    else if (cooking && aimed && inLine && (cooked || exposed)) this.release(now, plan);
    else hands.press('throw');
    return true;
  }
}

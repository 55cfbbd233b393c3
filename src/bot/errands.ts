import { PICKUPS } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import type { ThingView } from '../sim/frame/frame.ts';
import { apart, type Spot, STILL, toward } from './geometry.ts';
import { REFLEXES, WALKING } from './habits.ts';
import { Walk } from './legs.ts';
import type { Routes } from './routes.ts';
import type { Situation } from './situation.ts';
import { isUpgrade } from './weapons.ts';

/** A pickup, an exit or a fallen mate. It may be off its tile's center. */
type Sought = Spot & { readonly key: number };

interface Errand {
  readonly walk: Walk;
  readonly object?: Sought;
  /** Whether its reason has gone before the end of the walk. */
  readonly isDone: () => boolean;
}

/** Enough spare magazines that more are not worth a walk. */
const WELL_STOCKED = 4;
/** An enemy behind low cover is hunted to within this range. */
const HUNT_TO = 5;

function isUseful({ me, frame, usesGas }: Situation, { category, kind }: ThingView): boolean {
  const weapon = frame.catalog.weapons.byKind.get(kind);
  const grenade = frame.catalog.grenades.byKind.get(kind);
  if (grenade) return usesGas || !grenade.outlook.maddens;
  if (!weapon) return category === 'supply';
  const carried = me.weapons.find(({ spec }) => spec === weapon);
  return carried ? carried.spare < weapon.magazine * WELL_STOCKED : isUpgrade(me, weapon);
}

/** Where to go when there is no fighting to do. */
export class Errands {
  private errand: Errand | undefined;
  private replanAt = 0;
  /** Ticks spent beside the errand's object without getting it. */
  private besideFor = 0;
  private sweeping = false;
  /** The keys of things that could not be had. */
  private readonly givenUp = new Set<number>();

  constructor(private readonly routes: Routes) {}

  interrupt(): void {
    this.errand = undefined;
    this.replanAt = 0;
  }

  private toCell(now: Situation, isGoal: (cell: number) => boolean): Errand | undefined {
    const path = this.routes.find(now, { isGoal });
    if (!path) return undefined;
    const walk = new Walk(path);
    return { walk, isDone: () => !isGoal(now.chart.cellOf(walk.goal)) };
  }

  private toNearest(now: Situation, objects: readonly Sought[], maxWalk = Infinity): Errand | undefined {
    const { chart, me } = now;
    const byCell = new Map(
      objects.filter((object) => apart(me, object) <= maxWalk).map((object) => [chart.cellOf(object), object]),
    );
    const path = byCell.size > 0 ? this.routes.find(now, { isGoal: (cell) => byCell.has(cell), maxWalk }) : null;
    if (!path) return undefined;
    const walk = new Walk(path);
    return { walk, object: byCell.get(chart.cellOf(walk.goal)), isDone: () => false };
  }

  /** Walks to where an enemy was last seen or, if there is no way there, to a place that overlooks one. */
  private hunt(now: Situation): Errand | undefined {
    const { chart, memory, tick, me } = now;
    const quarry = memory.foes.filter((foe) => tick >= foe.ignoredUntil);
    if (quarry.length === 0) return undefined;
    const cells = new Set(quarry.map((foe) => chart.cellOf(foe)));
    const direct = this.toCell(now, (cell) => cells.has(cell));
    if (direct) return direct;
    const overlooks = (place: Spot) => quarry.some((foe) => apart(place, foe) < HUNT_TO && chart.isClear(place, foe));
    return overlooks(me) ? undefined : this.toCell(now, (cell) => overlooks(chart.spotOf(cell)));
  }

  private explore(now: Situation): Errand | undefined {
    const { chart } = now;
    const { kinds } = chart.tiles;
    return (
      this.toCell(now, (cell) => kinds[cell] !== TILE.crate && chart.bordersUnknown(cell)) ??
      this.toCell(now, (cell) => chart.bordersUnknown(cell))
    );
  }

  /** Goes over known ground again, for enemies that have moved and for whatever a step sets off. */
  private sweep(now: Situation): Errand | undefined {
    const { chart, me } = now;
    this.sweeping = true;
    chart.sweepFrom(me);
    const errand = this.toCell(now, (cell) => chart.isUnswept(cell));
    if (errand) return errand;
    chart.startNewSweep();
    this.givenUp.clear();
    return undefined;
  }

  /** The first errand, in order of urgency, that there is a way to. */
  private choose(now: Situation): Errand | undefined {
    const { frame, memory, mates } = now;
    const open = new Set(frame.objectives().flatMap(({ objective, met }) => (met ? [] : objective.type)));
    const things = [...memory.things.values()].filter(({ key }) => !this.givenUp.has(key));
    const pickups = things.filter(({ category }) => category !== 'prop' && category !== 'exit');
    const mustSearch = open.has('eliminate') || open.has('collect');
    const exits = open.has('exit') && !mustSearch ? things.filter(({ category }) => category === 'exit') : [];
    const fallen = mates.filter(({ down, key }) => down && !this.givenUp.has(key));
    const useful = pickups.filter((thing) => isUseful(now, thing));
    const wanted = pickups.filter((thing) => thing.wanted);
    this.sweeping = false;
    return (
      this.toNearest(now, fallen, WALKING.reviveWalk) ??
      this.toNearest(now, useful, WALKING.lootWalk) ??
      this.toNearest(now, wanted) ??
      this.toNearest(now, exits) ??
      (open.has('eliminate') || open.size === 0 ? this.hunt(now) : undefined) ??
      this.explore(now) ??
      this.sweep(now)
    );
  }

  /** Revives, takes or steps onto what it came for. */
  private finish(now: Situation, object: Sought): void {
    const { me, hands, memory, mates } = now;
    const thing = memory.things.get(object.key);
    if (apart(me, object) > PICKUPS.exitReach / 2) hands.move = toward(me, object);
    if (me.canUse?.action === 'revive') {
      hands.move = STILL;
      hands.press('use');
    } else if (me.canUse && thing?.category === 'weapon' && hands.move === STILL && isUseful(now, thing))
      hands.tap('use');
    if (me.activity !== 'reviving' && thing?.category !== 'exit') this.besideFor += REFLEXES.thinkEvery;
    if (this.besideFor > WALKING.lootPatience) this.givenUp.add(object.key);
    const isThere = thing !== undefined || mates.some(({ key, down }) => key === object.key && down);
    if (isThere && !this.givenUp.has(object.key)) return;
    this.besideFor = 0;
    this.interrupt();
  }

  /** Takes a step. Returns where to look, and whether that is a crate or glass to shoot out of the way. */
  pursue(now: Situation): { look: Spot; shoot: boolean } | undefined {
    const { tick, me, chart } = now;
    if (this.sweeping) chart.sweepFrom(me);
    if (tick >= this.replanAt || this.errand?.isDone()) {
      this.errand = this.choose(now);
      this.replanAt = tick + WALKING.replanEvery;
    }
    if (!this.errand) return undefined;
    const { walk, object } = this.errand;
    if (object && apart(me, object) < PICKUPS.useReach && chart.isClear(me, object, STOPS.walking)) {
      this.finish(now, object);
      return undefined;
    }
    this.besideFor = 0;
    const obstacle = walk.follow(now);
    return { look: obstacle ?? walk.outlook, shoot: obstacle !== null };
  }
}

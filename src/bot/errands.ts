import { PICKUPS } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import type { ThingView } from '../sim/frame/frame.ts';
import { mustFall } from './agenda.ts';
import { isInHazard } from './clouds.ts';
import { apart, type Spot, STILL, toward } from './geometry.ts';
import { BYSTANDERS, HURRY, REFLEXES, WALKING } from './habits.ts';
import { Walk } from './legs.ts';
import { isOutOfAction } from './memory.ts';
import type { Routes } from './routes.ts';
import { isInHurry, type Situation } from './situation.ts';
import { isOutrunning, isUseful, placesFor, type Sought, wishesOf } from './wishes.ts';

interface Errand {
  readonly walk: Walk;
  readonly object?: Sought;
  /** Whether its reason has gone before the end of the walk. */
  readonly isDone: () => boolean;
}

/** An enemy behind low cover is hunted to within this range. */
const HUNT_TO = 5;
/** This near the middle of a tile beside a switch, it is in reach. */
const AT_SWITCH = 0.5;

/** Where to go when there is no fighting to do. */
export class Errands {
  private errand: Errand | undefined;
  private replanAt = 0;
  /** Ticks spent beside the errand's object without getting it. */
  private besideFor = 0;
  private sweeping = false;
  /** Where it last changed guns. What it put down there may be empty, which does not show. */
  private swappedAt: Spot | undefined;
  private news = '';
  private objectivesShown = 0;
  private retryDoorsAt = 0;
  /** The keys of things that could not be had, and of switches that it has used. */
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
      objects
        .filter((object) => apart(me, object) <= maxWalk)
        .flatMap((object) => placesFor(object).map((place) => [chart.cellOf(place), object] as const)),
    );
    const path = byCell.size > 0 ? this.routes.find(now, { isGoal: (cell) => byCell.has(cell), maxWalk }) : null;
    if (!path) return undefined;
    const walk = new Walk(path);
    return { walk, object: byCell.get(chart.cellOf(walk.goal)), isDone: () => false };
  }

  /** Walks to where an enemy was last seen or, if there is no way there, to a place that overlooks one. */
  private hunt(now: Situation): Errand | undefined {
    const { chart, memory, tick, me, agenda } = now;
    const quarry = memory.foes.filter(
      (foe) => tick >= foe.ignoredUntil && (!isOutOfAction(foe) || mustFall(agenda, foe.view.id)),
    );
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
    const errand = this.toCell(now, (cell) => chart.isUnswept(cell) && !isInHazard(now, chart.spotOf(cell)));
    if (errand) return errand;
    chart.startNewSweep();
    this.givenUp.clear();
    return undefined;
  }

  /** Stays by those that it must keep alive, when there is only time to pass. */
  private guard(now: Situation): Errand | undefined {
    const { agenda, memory, chart } = now;
    const charge = memory.bystanders.find(({ id }) => agenda.charges.has(id));
    if (!charge || agenda.open.size > 1 || !agenda.open.has('survive')) return undefined;
    const isBeside = (place: Spot) => apart(place, charge) < BYSTANDERS.leash && chart.isClear(place, charge);
    return this.toCell(now, (cell) => isBeside(chart.spotOf(cell)));
  }

  /** A key, a switch or a turn in the mission may have opened a door, and made other things worth another try. */
  private noteNews({ frame, agenda, chart }: Situation): void {
    const news = [agenda.count, frame.items().length, ...frame.switches().map(({ on }) => on)].join();
    if (news !== this.news) chart.doubtLocks();
    if (agenda.count !== this.objectivesShown) this.givenUp.clear();
    [this.news, this.objectivesShown] = [news, agenda.count];
  }

  private isCastOff(thing: ThingView): boolean {
    return thing.category === 'weapon' && this.swappedAt !== undefined && apart(thing, this.swappedAt) < PICKUPS.reach;
  }

  private retryDoors({ chart, tick }: Situation): undefined {
    if (tick < this.retryDoorsAt) return;
    this.retryDoorsAt = tick + WALKING.retryDoorsEvery;
    chart.doubtLocks();
  }

  /** The first errand, in order of urgency, that there is a way to. */
  private choose(now: Situation): Errand | undefined {
    const { open } = now.agenda;
    const { stragglers, fallen, useful, needed, optional, exits, keys, switches, items } = wishesOf(now);
    const fetch = (objects: readonly Sought[], maxWalk?: number) =>
      this.toNearest(
        now,
        objects.filter(({ key }) => !this.givenUp.has(key)),
        maxWalk,
      );
    const detour = (objects: readonly Sought[], maxWalk: number) =>
      fetch(objects, isInHurry(now) ? HURRY.detour : maxWalk);
    this.noteNews(now);
    this.sweeping = false;
    return (
      fetch(stragglers) ??
      detour(fallen, WALKING.reviveWalk) ??
      detour(
        useful.filter((thing) => !this.isCastOff(thing)),
        WALKING.lootWalk,
      ) ??
      detour(switches, WALKING.switchWalk) ??
      detour(optional, WALKING.optionalWalk) ??
      fetch(needed) ??
      fetch(exits) ??
      fetch(keys) ??
      (open.has('variable') && !open.has('eliminate') ? fetch(switches) : undefined) ??
      this.guard(now) ??
      (open.has('eliminate') || open.size === 0 ? this.hunt(now) : undefined) ??
      this.explore(now) ??
      fetch([...switches, ...items, ...optional]) ??
      this.retryDoors(now) ??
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
    } else if (
      me.canUse?.action === 'take' &&
      thing?.category === 'weapon' &&
      hands.move === STILL &&
      isUseful(now, thing)
    ) {
      hands.tap('use');
      this.swappedAt = me;
    }
    if (me.activity !== 'reviving' && thing?.category !== 'exit') this.besideFor += REFLEXES.thinkEvery;
    // An exit that ends nothing, with all else done, waits for something that is not shown yet.
    const isTooSoon = thing?.category === 'exit' && now.agenda.open.size === 0;
    if (this.besideFor > WALKING.lootPatience || isTooSoon) this.givenUp.add(object.key);
    const isThere = thing !== undefined || mates.some(({ key, down }) => key === object.key && down);
    if (isThere && !this.givenUp.has(object.key)) return;
    this.besideFor = 0;
    this.interrupt();
  }

  private useSwitch({ hands }: Situation, { key }: Sought): void {
    hands.press('use');
    this.givenUp.add(key);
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
    if (object?.isSwitch && apart(me, walk.goal) < AT_SWITCH) {
      this.useSwitch(now, object);
      return undefined;
    }
    if (isOutrunning(now)) return undefined;
    if (
      object &&
      !object.isSwitch &&
      apart(me, object) < PICKUPS.useReach &&
      chart.isClear(me, object, STOPS.walking)
    ) {
      this.finish(now, object);
      return undefined;
    }
    this.besideFor = 0;
    const obstacle = walk.follow(now);
    return { look: obstacle ?? walk.outlook, shoot: obstacle !== null };
  }
}

import type { ControlChange } from '../content/controls.ts';
import type { Dice } from '../sim/core/dice.ts';
import type { Frame, TileView, UnitDetail } from '../sim/frame/frame.ts';
import { readAgenda } from './agenda.ts';
import { isBystanderInLine } from './bystanders.ts';
import { heal, isFreeToRevive, pickLeader } from './care.ts';
import { Chart } from './chart.ts';
import { harms, isInHazard } from './clouds.ts';
import { cloudDangers, type Danger, dangersIn, evade, washOff } from './dangers.ts';
import { Duel } from './duel.ts';
import { Errands } from './errands.ts';
import { Footwork } from './footwork.ts';
import { ahead, apart, COMPASS, type Spot, toward } from './geometry.ts';
import { Grenadier } from './grenadier.ts';
import { Gunner, hasShot } from './gunner.ts';
import { FIGHTING, HURRY, REFLEXES, WALKING } from './habits.ts';
import { Hands } from './hands.ts';
import { canWalkTo, Unsticker, Walk } from './legs.ts';
import { type Foe, isHostile, Memory } from './memory.ts';
import { MonsterWatch } from './monsterWatch.ts';
import { Orders } from './orders.ts';
import { Routes } from './routes.ts';
import { takeShelter, wantsShelter } from './shelter.ts';
import { canShoot, isInHurry, type Situation, type Tools } from './situation.ts';
import { drawBestGun, quietGunFor, standoffOf, tendGuns } from './weapons.ts';

/** Within this of its gun's best range, footwork takes over from walking. */
const CLOSE_ENOUGH = 3;
const POINT_BLANK = 1;
const CORNER = 0.6;
/** A little more than a survivor walks between two thoughts. */
const NEXT_STEP = 0.4;

const isOccupied = ({ activity }: UnitDetail) => activity === 'reloading' || activity === 'healing';

/** The bot's priorities: what it does with its hands and legs, and which comes first. */
export class Player {
  private readonly chart: Chart;
  private readonly memory: Memory;
  private readonly routes: Routes;
  private readonly errands: Errands;
  private readonly grenadier: Grenadier;
  private readonly watch: MonsterWatch;
  private readonly duel = new Duel();
  private readonly orders = new Orders();
  private readonly hands = new Hands();
  private readonly gunner = new Gunner();
  private readonly footwork = new Footwork();
  private readonly unsticker = new Unsticker();
  private steered = '';
  private ticks = 0;

  constructor(
    { width, height }: TileView,
    private readonly dice: Dice,
    private readonly tools: Tools,
  ) {
    this.chart = new Chart(width, height);
    this.memory = new Memory(dice);
    this.watch = new MonsterWatch(this.memory, dice);
    this.routes = new Routes(this.chart);
    this.errands = new Errands(this.routes);
    this.grenadier = new Grenadier(this.routes);
  }

  play(frame: Frame): ControlChange | null {
    const me = this.ticks % REFLEXES.thinkEvery === 0 ? frame.detail(frame.steered) : undefined;
    if (me && !me.down) this.think(this.perceive(frame, me));
    this.ticks++;
    return this.hands.change();
  }

  private perceive(frame: Frame, me: UnitDetail): Situation {
    const { chart, memory, hands, dice, tools } = this;
    const { tick } = frame;
    const agenda = readAgenda(frame);
    if (me.id !== this.steered) this.errands.interrupt();
    if (me.id !== this.steered || this.ticks % REFLEXES.lookEvery === 0) {
      chart.survey(frame, me);
      memory.look(frame, me, agenda);
    }
    this.steered = me.id;
    const mates = frame.squad.flatMap((id) => (id === me.id ? [] : (frame.unit(id) ?? [])));
    const threats = memory.foes.filter(
      (foe) => isHostile(foe) && tick - foe.seenAt < FIGHTING.fresh && tick >= foe.ignoredUntil,
    );
    const props = [...memory.things.values()].filter(
      (thing) => thing.category === 'prop' && apart(me, thing) < REFLEXES.viewRange,
    );
    const hazards = memory.clouds(frame, me).filter((cloud) => harms(cloud, me));
    const isDistracted = me.activity === 'cooking' || threats.some((foe) => foe.visible && !foe.view.monster);
    const [marks, bout] = [this.watch.marks(frame, isDistracted), this.watch.bout(frame, me)];
    return { frame, tick, me, mates, threats, props, hazards, agenda, marks, bout, tools, chart, memory, hands, dice };
  }

  private think(now: Situation): void {
    const { grenadier, gunner, errands } = this;
    const dangers = dangersIn(now);
    const hurried = isInHurry(now);
    const waiting = (grenadier.watchBrawl(now) || gunner.isAwaitingDart(now)) && !hurried;
    let isOnErrand = false;
    now.hands.relax();
    gunner.chooseTarget(now, waiting || (hurried && !now.agenda.open.has('eliminate')));

    const isThrowing = grenadier.act(now);
    if (isThrowing || gunner.dart(now)) {
      errands.interrupt();
      if (now.bout && isHostile(now.bout.foe)) this.duel.step(now, now.bout, gunner.target, dangers);
    } else if (isFreeToRevive(now)) isOnErrand = this.carryOn(now);
    else if (gunner.attack(now)) this.fight(now, waiting, dangers);
    else if (waiting) this.lieLow(now);
    else isOnErrand = this.carryOn(now);
    this.leadSquad(now, waiting, isThrowing);

    // Danger comes last, since it overrides the legs and leaves the hands to go on.
    if (washOff(now, this.routes) || evade(now, [...dangers, ...cloudDangers(now, isOnErrand)], this.routes))
      errands.interrupt();
    this.unsticker.adjust(now);
  }

  private leadSquad(now: Situation, waiting: boolean, isThrowing: boolean): void {
    const { target } = this.gunner;
    const isCreeping = target !== undefined && quietGunFor(now, target) !== undefined;
    if (waiting || isThrowing) this.orders.ceaseFire();
    this.orders.give(now, {
      goesAlone: isCreeping || this.grenadier.needsRoom(now),
      attacks: !waiting && !isThrowing && target !== undefined && !isHostile(target) && !target.view.monster,
    });
    const isFree =
      !isThrowing && !this.grenadier.isBorrowing(now) && now.me.activity === 'none' && now.marks.length === 0;
    if (isFree && this.ticks % REFLEXES.leaderEvery === 0) pickLeader(now);
  }

  private fight(now: Situation, waiting: boolean, dangers: readonly Danger[]): void {
    const { me, agenda, bout } = now;
    const { target } = this.gunner;
    heal(now, false);
    const isDesperate = agenda.ticksLeft < HURRY.desperateBelow && !agenda.open.has('eliminate');
    if (isDesperate && this.errands.pursue(now)) return;
    this.errands.interrupt();
    if (wantsShelter(now, waiting) && takeShelter(now, this.routes)) return;
    if (bout && (bout.foe === target || apart(me, bout.foe) < FIGHTING.monsterGap)) {
      this.duel.step(now, bout, target, dangers);
      return;
    }
    const armed = me.weapons.some(canShoot);
    if (target && !armed && canWalkTo(now, target)) now.hands.move = toward(me, target);
    else if (target && me.weapon && (!armed || apart(me, target) > standoffOf(me.weapon) + CLOSE_ENOUGH))
      this.closeIn(now, target);
    else this.footwork.step(now, isOccupied(me) ? undefined : target);
  }

  /** Walks toward a far target, but does not give up a shot that it has for a way around. */
  private closeIn(now: Situation, target: Foe): void {
    const { me, hands } = now;
    const isGoal = (cell: number) => cell === now.chart.cellOf(target);
    const path = this.routes.find(now, { isGoal, maxWalk: 2 * REFLEXES.viewRange, inHaste: true });
    if (path) new Walk(path).follow(now);
    const inRange = me.weapons.some((weapon) => canShoot(weapon) && apart(me, target) < weapon.spec.range);
    if (!path || (inRange && !hasShot(now, ahead(me, hands.move, NEXT_STEP), target))) this.footwork.step(now, target);
  }

  /** Gets out of sight of a brawl, and uses the time. */
  private lieLow(now: Situation): void {
    const { hands, memory } = now;
    this.errands.interrupt();
    const hiding = takeShelter(now, this.routes, memory.foes);
    if (!hiding && now.threats.length > 0) this.footwork.step(now, undefined);
    if (memory.foes.length > 0) hands.mark = { x: memory.foes[0].x, y: memory.foes[0].y };
    if (!heal(now, now.threats.length === 0)) tendGuns(now);
  }

  /** Says whether it is on its way somewhere. */
  private carryOn(now: Situation): boolean {
    const { me, hands, threats } = now;
    const inLull = threats.length === 0;
    // Binding is slow, and best done before the next door.
    const hurried = isInHurry(now);
    if (heal(now, inLull && !hurried) && inLull) return false;
    const step = this.errands.pursue(now);
    if (step?.shoot) {
      drawBestGun(now, POINT_BLANK);
      // With a bystander behind a pane, it shoots at a corner of it.
      const spots = [step.look, ...COMPASS.map((way) => ahead(step.look, way, CORNER))];
      const isOnTile = (spot: Spot) => now.chart.cellOf(spot) === now.chart.cellOf(step.look);
      this.gunner.shootAt(now, spots.find((spot) => isOnTile(spot) && !isBystanderInLine(now, me, spot)) ?? step.look);
      return true;
    }
    if (step && ((hurried && !now.bout?.foe.view.hearing) || isInHazard(now, me))) hands.press('sprint');
    tendGuns(now);
    if (!inLull) hands.mark = { x: threats[0].x, y: threats[0].y };
    else if (step && apart(me, step.look) > 1)
      this.lookToward(now, ahead(me, toward(me, step.look), WALKING.lookAhead));
    return step !== undefined;
  }

  /** A hand moves the mouse now and then, not with every step. */
  private lookToward({ hands }: Situation, place: Spot): void {
    if (!hands.mark || apart(hands.mark, place) > WALKING.lookAhead / 3) hands.mark = place;
  }
}

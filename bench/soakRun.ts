// One run of the soak: a level, played by the bot or by chance, and watched for what must never happen.
import { Bot } from '../src/bot/bot.ts';
import { BUTTONS, type ControlChange } from '../src/content/controls.ts';
import { STOPS, TILE_KINDS } from '../src/content/tiles.ts';
import { type Outcome, type Point, toTicks, ZONES } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import { Dice } from '../src/sim/core/dice.ts';
import { tileOf } from '../src/sim/core/math.ts';
import type { GameEvent } from '../src/sim/events.ts';
import type { Frame } from '../src/sim/frame/frame.ts';
import { Game } from '../src/sim/game.ts';
import type { Driver } from './balancePlay.ts';
import { blunderWatch } from './soakBlunders.ts';

export interface SoakResult {
  readonly outcome: Outcome;
  readonly ticks: number;
  /** What went wrong, or null. */
  readonly fault: string | null;
}

export const SOAK_TICKS = toTicks(180);
const INSPECT_EVERY = 10;
/** A bot that treads no more than this many tiles in this long, and hits nobody, has stalled. */
const STALL = { tiles: 12, ticks: toTicks(40) };
/** A body may rest this deep in a wall, for rounding. */
const SKIN = 0.02;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Presses, aims and orders at random, several times a second. */
export function randomDriver(seed: number): Driver {
  const dice = new Dice(seed);
  return {
    decide(frame) {
      const me = dice.chance(0.06) ? frame.detail(frame.steered) : undefined;
      if (!me) return null;
      const nearby = (): Point => [me.x + dice.between(-20, 20), me.y + dice.between(-20, 20)];
      const change: ControlChange = { aim: dice.chance(0.05) ? [me.x, me.y] : nearby() };
      for (const button of BUTTONS) change[button] = dice.chance(button === 'throw' ? 0.03 : 0.25);
      if (dice.chance(0.4)) change.move = dice.chance(0.1) ? [0, 0] : [dice.between(-2, 2), dice.between(-2, 2)];
      const commands: ControlChange[] = [
        { select: dice.pick(frame.squad) },
        { grenade: dice.pick(frame.catalog.grenades.list).kind },
        { weapon: dice.pick(me.weapons)?.spec.kind },
        { order: dice.pick(['follow', 'hold'] as const) },
        { freeFire: dice.chance(0.5) },
        { goTo: nearby(), move: [0, 0] },
        { calledShot: { unit: dice.pick(frame.level.entities).id, zone: dice.pick(ZONES) } },
      ];
      return dice.chance(0.3) ? { ...change, ...dice.pick(commands) } : change;
    },
  };
}

/** The path to the first NaN in some data, or null. */
export function findNaN(value: unknown): string | null {
  if (typeof value !== 'object' || value === null) return Number.isNaN(value) ? '' : null;
  for (const key in value) {
    const path = findNaN(value[key as keyof typeof value]);
    if (path !== null) return `.${key}${path}`;
  }
  return null;
}

function isInWall({ tiles }: Frame, x: number, y: number, radius: number): boolean {
  for (let row = tileOf(y - radius); row <= tileOf(y + radius); row++)
    for (let column = tileOf(x - radius); column <= tileOf(x + radius); column++) {
      const gap = Math.hypot(Math.max(0, Math.abs(x - column) - 0.5), Math.max(0, Math.abs(y - row) - 0.5));
      if (gap < radius - SKIN && TILE_KINDS[tiles.at(column, row)].stops & STOPS.walking) return true;
    }
  return false;
}

/** Reads the components themselves, because a Frame's search by area would pass over whatever is at NaN. */
function inspectBodies({ world, frame }: Game): string | null {
  const { Position, Facing, Health, Solid, Unit, Standing, Airborne } = world;
  for (const id of world.ids.all()) {
    const eid = world.ids.entity(id) as number;
    const [x, y] = [Position.x[eid], Position.y[eid]];
    const ofUnit = Unit.has(eid) ? Facing.x[eid] + Facing.y[eid] + Health.hp[eid] : 0;
    if (!Number.isFinite(x + y + ofUnit)) return `${id} has a NaN`;
    if (Standing.has(eid) && !Airborne.has(eid) && isInWall(frame, x, y, Solid.radius[eid]))
      return `${id} is in a wall at [${x}, ${y}]`;
  }
  return null;
}

function inspectViews({ frame }: Game): string | null {
  const squad = frame.squad.map((id) => frame.detail(id));
  const path = findNaN({
    squad,
    grenades: frame.grenades(),
    cards: frame.cards(),
    clouds: frame.clouds(),
    objectives: frame.objectives(),
    bullets: frame.projectilesIn(EVERYWHERE),
  });
  return path && `NaN at frame${path}`;
}

/** Says after each tick whether the steered survivor has stopped getting anywhere. */
function stallWatch(frame: Frame): (events: readonly GameEvent[]) => boolean {
  const trodden = new Set<number>();
  let since = 0;
  const isWaitingItOut = () => frame.objectives().some(({ objective, met }) => objective.type === 'survive' && !met);
  return (events) => {
    const me = frame.tick % INSPECT_EVERY === 0 ? frame.unit(frame.steered) : undefined;
    if (me) trodden.add(tileOf(me.y) * frame.tiles.width + tileOf(me.x));
    const drewBlood = events.some(
      (event) =>
        (event.type === 'hit' || event.type === 'hurt') && event.hpLost > 0 && !frame.squad.includes(event.unit),
    );
    if (drewBlood || trodden.size > STALL.tiles || (me && isWaitingItOut())) {
      trodden.clear();
      since = frame.tick;
    }
    return frame.tick - since > STALL.ticks;
  };
}

export function soakRun(
  level: Level,
  seed: number,
  driver: Driver,
  { ticks = SOAK_TICKS, mayStall = false } = {},
): SoakResult {
  let game: Game | undefined;
  let fault: string | null = null;
  try {
    game = new Game(level, seed);
    const { frame } = game;
    const hasStalled = stallWatch(frame);
    const findBlunder = blunderWatch(game);
    while (!fault && frame.outcome === 'running' && frame.tick < ticks) {
      const change = driver.decide(frame);
      if (change) game.control(change);
      const events = game.step();
      const path = findNaN({ change, events });
      if (path) fault = `NaN at ${path.slice(1)}`;
      else if (!mayStall && hasStalled(events)) fault = `${frame.steered} has stalled`;
      else
        fault =
          inspectBodies(game) ??
          findBlunder(events) ??
          (frame.tick % (INSPECT_EVERY * 3) === 0 ? inspectViews(game) : null);
    }
  } catch (error) {
    fault = error instanceof Error ? (error.stack ?? error.message) : String(error);
  }
  return { outcome: game?.frame.outcome ?? 'running', ticks: game?.frame.tick ?? 0, fault };
}

export const soakByBot = (level: Level, seed: number, gas = true): SoakResult =>
  soakRun(level, seed, new Bot(seed, { gas }));
export const soakByChance = (level: Level, seed: number): SoakResult =>
  soakRun(level, seed, randomDriver(seed), { mayStall: true });

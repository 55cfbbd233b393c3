// What the AI must never be seen to do. Each watcher is asked after every tick, and names the blunder or returns null.
import { CARE, MATES, PICKUPS, SUPPORT } from '../src/content/rules.ts';
import { toTicks } from '../src/content/vocabulary.ts';
import { MODE, MOOD } from '../src/sim/ai/components.ts';
import { areAllies } from '../src/sim/ai/morale.ts';
import { isFollower } from '../src/sim/ai/rescue.ts';
import { ALL_AROUND, seesPlace } from '../src/sim/ai/sight.ts';
import { TASK } from '../src/sim/body/components.ts';
import { idOf, Not, query } from '../src/sim/core/entities.ts';
import { templateOf } from '../src/sim/core/ids.ts';
import type { GameEvent } from '../src/sim/events.ts';
import type { Frame, UnitDetail } from '../src/sim/frame/frame.ts';
import type { Game } from '../src/sim/game.ts';
import { distanceBetween } from '../src/sim/space/neighbors.ts';
import { canReach, isUnderWay } from '../src/sim/space/routes.ts';
import { isAggressive, isHelpless } from '../src/sim/status/statuses.ts';
import type { World } from '../src/sim/world.ts';

type Watcher = (events: readonly GameEvent[]) => string | null;

const LOOK_EVERY = 15;
/** How long each may go on. */
const PATIENCE = { pushing: toTicks(10), patrol: toTicks(20), revive: toTicks(15), body: toTicks(2) };
/** A shot or a throw is blamed on the player, or on the gas, for this long after either had the unit. */
const BLAME_LASTS = toTicks(6);
/** Within this many tiles of where it was, a unit has got nowhere. */
const NOWHERE = 1;

/** Reports the first unit of those that `suspects` gives, once it has been among them for `ticks` on end. */
function lasting(
  world: World,
  ticks: number,
  what: string,
  suspects: () => Iterable<number>,
  inPlace = false,
): Watcher {
  let since = new Map<number, { tick: number; x: number; y: number }>();
  return () => {
    const { tick, Position } = world;
    if (tick % LOOK_EVERY !== 0) return null;
    const before = since;
    since = new Map();
    for (const unit of suspects()) {
      const [x, y, old] = [Position.x[unit], Position.y[unit], before.get(unit)];
      const first = old && !(inPlace && Math.hypot(x - old.x, y - old.y) > NOWHERE) ? old : { tick, x, y };
      if (tick - first.tick > ticks) return `${idOf(world, unit)} ${what}, at [${x.toFixed(1)}, ${y.toFixed(1)}]`;
      since.set(unit, first);
    }
    return null;
  };
}

const isAble = (world: World, unit: number) => !isHelpless(world, unit) && world.WoundEffects.move[unit] > 0;

function pushing({ world }: Game): Watcher {
  const { Route, Standing, Solid, Fragile } = world;
  const touches = (unit: number, prop: number) =>
    distanceBetween(world, unit, prop) < Solid.radius[unit] + Solid.radius[prop] + NOWHERE / 4;
  const pushers = () =>
    query(world, [Route, Standing]).filter(
      (unit) =>
        isUnderWay(world, unit) && isAble(world, unit) && query(world, [Fragile]).some((prop) => touches(unit, prop)),
    );
  return lasting(world, PATIENCE.pushing, 'keeps pushing at a prop', pushers, true);
}

function frozenPatrols({ world }: Game): Watcher {
  const { Patrol, Standing, Senses, Stationary, Position } = world;
  const hasSomewhereToGo = (unit: number) =>
    templateOf(world, unit).patrol?.some(
      ([x, y]) =>
        Math.hypot(x - Position.x[unit], y - Position.y[unit]) > 3 * NOWHERE && canReach(world, unit, x, y, 0),
    );
  const patrols = () =>
    query(world, [Patrol, Senses, Standing, Not(Stationary)]).filter(
      (unit) => Senses.mood[unit] === MOOD.calm && isAble(world, unit) && hasSomewhereToGo(unit),
    );
  return lasting(world, PATIENCE.patrol, 'stands frozen on its patrol', patrols, true);
}

function leftDown({ world }: Game): Watcher {
  const { Survivor, Standing, Senses, Mind, Position } = world;
  const couldHelp = (mate: number, patient: number) =>
    isFollower(world, mate) &&
    isAble(world, mate) &&
    !Senses.sees[mate] &&
    Mind.mode[mate] !== MODE.fleeing &&
    distanceBetween(world, mate, patient) <= MATES.reviveWalk &&
    canReach(world, mate, Position.x[patient], Position.y[patient], CARE.reviveReach);
  // With several down, each must wait its turn.
  const isReviving = (unit: number) => world.Treating.task[unit] === TASK.reviving;
  const patients = () =>
    query(world, [Survivor, Not(Standing)]).filter(
      (patient) =>
        !query(world, [Survivor, world.Treating]).some(isReviving) &&
        query(world, [Survivor, Standing]).some((mate) => couldHelp(mate, patient)),
    );
  return lasting(world, PATIENCE.revive, 'is left down by a mate who is free', patients);
}

/** A body is news until an ally who is not calm has had it in view. */
function ignoredBodies({ world }: Game): Watcher {
  const { Unit, Standing, Lookout, Senses, Position, Eyes, Transient, Survivor } = world;
  const known = new Set<string>();
  const ignorers = () =>
    [...query(world, [Unit, Not(Standing), Not(Transient), Not(Survivor)])].flatMap((body) => {
      if (known.has(idOf(world, body))) return [];
      const near = [...query(world, [Lookout, Senses, Standing, Not(world.Civilian)])].filter(
        (guard) => areAllies(world, guard, body) && distanceBetween(world, guard, body) < SUPPORT.bodySight + NOWHERE,
      );
      const [x, y] = [Position.x[body], Position.y[body]];
      const isCalm = (guard: number) => Senses.mood[guard] === MOOD.calm && !isAggressive(world, guard);
      // One who is on the move may have glanced at it between two looks.
      if (near.some((guard) => !isCalm(guard) && seesPlace(world, guard, x, y, ALL_AROUND)))
        known.add(idOf(world, body));
      return near.filter(
        (guard) =>
          isCalm(guard) &&
          distanceBetween(world, guard, body) < SUPPORT.bodySight - NOWHERE &&
          seesPlace(world, guard, x, y, Eyes.halfCone[guard]),
      );
    });
  return lasting(world, PATIENCE.body, 'ignores a body in plain view', ignorers);
}

/** A mate's barrel must hurt no survivor, and anyone else's must not hurt whoever set it off. */
function barrels({ world, frame }: Game): Watcher {
  const effects = new Set(frame.catalog.props.list.map(({ explodes }) => explodes));
  const excusedAt = new Map<string, number>();
  return (events) => {
    excusedAt.set(frame.steered, frame.tick);
    for (const event of events) {
      if (event.type === 'status' && frame.catalog.statuses.byKind.get(event.status)?.maddened)
        excusedAt.set(event.unit, frame.tick);
      if (event.type !== 'hit' || event.source !== 'blast' || !effects.has(event.weapon) || event.by === null) continue;
      const culprit = world.ids.entity(event.by);
      const isFriend = event.by === event.unit || [event.by, event.unit].every((id) => frame.squad.includes(id));
      if (!isFriend || !culprit || world.Deck.has(culprit) || isAggressive(world, culprit)) continue;
      if (frame.tick - (excusedAt.get(event.by) ?? -Infinity) > BLAME_LASTS)
        return `${event.by} set off a barrel that hurt ${event.unit}`;
    }
    return null;
  };
}

/** A share of full HP. */
const HARDLY_HURT = 0.7;

const hardlyNeedsAKit = ({ hp, maxHp, wounds, pips }: UnitDetail) =>
  hp / maxHp >= HARDLY_HURT &&
  wounds.length < 3 &&
  wounds.every(({ severity }) => severity === 'minor') &&
  !Object.values(pips).some(Boolean);

function wastedMedkits({ world, frame }: Game): Watcher {
  let treating = new Set<number>();
  return () => {
    const before = treating;
    treating = new Set(query(world, [world.Treating, world.Survivor]));
    const waster = [...treating].find((unit) => {
      const isNew = !before.has(unit) && !world.PlayerControlled.has(unit) && world.Treating.task[unit] === TASK.medkit;
      return isNew && hardlyNeedsAKit(frame.detail(idOf(world, unit)) as UnitDetail);
    });
    return waster === undefined ? null : `${idOf(world, waster)} spends a medkit on a scratch`;
  };
}

/** All that a pickup could change in the squad. */
const holdingsOf = (frame: Frame) =>
  JSON.stringify(
    frame.squad.map((id) => {
      const { hp, armor, medkits, statuses, weapons, grenades } = frame.detail(id) as UnitDetail;
      const carried = [...weapons.map(({ spec, spare }) => [spec.kind, spare]), ...grenades.map(({ count }) => count)];
      return [hp, armor, medkits, Object.keys(statuses), carried];
    }),
  );

function wastedPickups({ world, frame }: Game): Watcher {
  const { Pickup, Position, Wanted } = world;
  /** A key or a prize is taken for its own sake, and an item may do things to the level. */
  const isForTheTaker = (kind: string) => {
    const effects = frame.catalog.items.byKind.get(kind)?.effects;
    return !effects || (effects.length > 0 && effects.every((effect) => 'heal' in effect || 'cure' in effect));
  };
  let near: string[] = [];
  let before = '';
  return (events) => {
    const taken = events.find(
      (event) => event.type === 'pickup' && near.includes(event.id) && isForTheTaker(event.kind),
    );
    const isSwap = events.some(({ type }) => type === 'drop');
    if (taken?.type === 'pickup' && !isSwap && holdingsOf(frame) === before)
      return `${taken.id} was used up for nothing`;
    const me = world.ids.entity(frame.steered) as number;
    const isNear = (pickup: number) => distanceBetween(world, me, pickup) < PICKUPS.useReach;
    near = Array.from(query(world, [Pickup, Position, Not(Wanted)]).filter(isNear), (pickup) => idOf(world, pickup));
    before = near.length > 0 ? holdingsOf(frame) : '';
    return null;
  };
}

const WATCHERS = [barrels, pushing, frozenPatrols, leftDown, wastedMedkits, ignoredBodies, wastedPickups];

export function blunderWatch(game: Game): Watcher {
  const watchers = WATCHERS.map((watch) => watch(game));
  return (events) => watchers.map((watcher) => watcher(events)).find((blunder) => blunder !== null) ?? null;
}

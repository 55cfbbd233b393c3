// What the bot knows of that is worth walking to, by how much it is wanted.
import type { Effect } from '../content/effects.ts';
import { outlookOf } from '../content/outlook.ts';
import type { ThingView, UnitView } from '../sim/frame/frame.ts';
import { ahead, apart, CROSS, type Spot } from './geometry.ts';
import { BYSTANDERS } from './habits.ts';
import type { Situation } from './situation.ts';
import { isUpgrade } from './weapons.ts';

/** A pickup, an exit, a unit or a switch. It may be off its tile's center. */
export type Sought = Spot & { readonly key: number; readonly isSwitch?: true };

/** Enough spare magazines that more are not worth a walk. */
const WELL_STOCKED = 4;

/** Where to stand to get at it. A switch is often on a wall. */
export const placesFor = (object: Sought): Spot[] =>
  object.isSwitch ? CROSS.map((side) => ahead(object, side, 1)) : [object];

export function isUseful({ me, frame: { catalog }, tools }: Situation, { category, kind }: ThingView): boolean {
  const weapon = catalog.weapons.byKind.get(kind);
  const grenade = catalog.grenades.byKind.get(kind);
  const item = catalog.items.byKind.get(kind);
  if (grenade) return tools.gas || !grenade.outlook.maddens;
  if (item) {
    const known = {
      statuses: catalog.statuses.byKind,
      clouds: catalog.clouds.byKind,
      grenades: catalog.grenades.byKind,
    };
    const isIdle = (effect: Effect) =>
      'heal' in effect ? me.hp >= me.maxHp : 'cure' in effect && !me.statuses[effect.cure];
    if (item.effects.length > 0 && item.effects.every(isIdle)) return false;
    return !outlookOf(item.effects, known).harmsSquad;
  }
  if (!weapon) return category === 'supply';
  const carried = me.weapons.find(({ spec }) => spec === weapon);
  return carried ? carried.spare < weapon.magazine * WELL_STOCKED : isUpgrade(me, weapon);
}

const laggards = ({ memory, agenda, me }: Situation) =>
  memory.bystanders.filter(
    (unit) => unit.follower === 'following' && agenda.charges.has(unit.id) && apart(me, unit) > BYSTANDERS.leash,
  );
const isMoving = ({ x, y, previousX, previousY }: UnitView) => x !== previousX || y !== previousY;

/** Whether someone that it leads is still catching up. */
export const isOutrunning = (now: Situation): boolean => laggards(now).some(isMoving);

/** Those that still do something, and whose tile the squad has seen. Their keys are negative, and so no entity's. */
const switchesKnown = ({ frame, chart }: Situation): Sought[] =>
  frame
    .switches()
    .flatMap(({ at: [x, y], live }, index) =>
      live && chart.isKnown({ x, y }) ? { x, y, key: -1 - index, isSwitch: true } : [],
    );

export function wishesOf(now: Situation) {
  const { memory, mates, agenda } = now;
  const { open, needed, optional } = agenda;
  const things = [...memory.things.values()];
  const pickups = things.filter(({ category }) => category !== 'prop' && category !== 'exit');
  const fetchable = [...pickups, ...memory.bystanders.filter(({ follower }) => follower === 'waiting')];
  const joined = new Set(memory.bystanders.flatMap(({ id, follower }) => (follower === 'waiting' ? [] : id)));
  const hasEveryone = !open.has('escort') || [...needed].every((id) => joined.has(id));
  const mayLeave =
    (open.has('exit') || open.has('escort')) && hasEveryone && !open.has('eliminate') && !open.has('collect');
  const marks = memory.foes.flatMap(({ view, ignoredUntil }) => (now.tick < ignoredUntil ? [] : view));
  return {
    stragglers: laggards(now).filter((unit) => !isMoving(unit)),
    fallen: mates.filter(({ down }) => down),
    useful: pickups.filter((thing) => isUseful(now, thing)),
    needed: fetchable.filter(({ id }) => needed.has(id)),
    optional: [...fetchable, ...marks].filter(({ id }) => optional.has(id)),
    exits: mayLeave ? things.filter(({ category }) => category === 'exit') : [],
    keys: pickups.filter(({ id, wanted }) => wanted && !optional.has(id)),
    switches: switchesKnown(now),
    items: pickups.filter(({ category }) => category === 'item'),
  };
}

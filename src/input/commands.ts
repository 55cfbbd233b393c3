import type { ControlChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Frame, UnitView } from '../sim/frame/frame.ts';
import { type Action, type Device, SURVIVOR_ACTIONS } from './actions.ts';

/** Tiles beyond an enemy's edge that still count as pointing at it. */
const POINTING_SLACK: Record<Device, number> = { keyboard: 0.45, gamepad: 0.9, touch: 0.9 };
/** Half the side of a square that holds the center of any unit under its middle. */
const POINTING_REACH = 3;
/** Tiles to either side of the survivor, about what the camera shows. */
const INSPECTING_REACH = 18;

const after = <Item>(items: readonly Item[], current: Item | undefined): Item | undefined =>
  items[(items.indexOf(current as Item) + 1) % items.length];

/** No player steers it. */
export const isMate = ({ steered, players }: Frame, id: string): boolean =>
  id !== steered && players.every(({ unit }) => unit !== id);

/** Whether the mates, and any neutrals who have joined, are following; an order goes to all of them, so any one that follows counts. */
export const matesFollow = (frame: Frame): boolean =>
  [...frame.squad, ...frame.followers].some((id) => {
    const mate = frame.detail(id);
    return isMate(frame, id) && mate?.down === false && mate.order === 'follow';
  });

/** The command that an action stands for just now, if it has one. */
export function commandFor(action: Action, frame: Frame): ControlChange | undefined {
  const survivor = frame.detail(frame.steered);
  if (!survivor) return undefined;
  const isStanding = (id: string) => frame.unit(id)?.down === false && (id === survivor.id || isMate(frame, id));
  const select = (id: string | undefined) => (id && id !== survivor.id && isStanding(id) ? { select: id } : undefined);
  const hasMates = frame.squad.length > 1;

  switch (action) {
    case 'grenade': {
      const ready = survivor.readyGrenade?.kind;
      const kinds = survivor.grenades.map(({ spec }) => spec.kind);
      const grenade = after(kinds, ready);
      return grenade === ready ? undefined : { grenade };
    }
    case 'weapon': {
      const held = survivor.weapon?.kind;
      const kinds = survivor.weapons.filter(({ usable }) => usable).map(({ spec }) => spec.kind);
      const weapon = after(kinds, held);
      return weapon === held ? undefined : { weapon };
    }
    case 'select':
      return select(after(frame.squad.filter(isStanding), survivor.id));
    case 'order':
      return hasMates || frame.followers.length > 0 ? { order: matesFollow(frame) ? 'hold' : 'follow' } : undefined;
    case 'freeFire':
      return hasMates ? { freeFire: !frame.freeFire } : undefined;
    default:
      return select(frame.squad[(SURVIVOR_ACTIONS as readonly Action[]).indexOf(action)]);
  }
}

/** An enemy, or a neutral who does not go with the squad. */
export const isOutsider = ({ side, follower }: UnitView): boolean => side !== 'squad' && follower !== 'following';

export const seenAround = (frame: Frame, [x, y]: Point, reach: number): UnitView[] =>
  frame.unitsIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }).filter(({ seen }) => seen);

/** The visible unit under a position: the nearest, and a standing one before a body. */
export function unitAt(frame: Frame, at: Point, device: Device = 'keyboard'): UnitView | undefined {
  const gap = (unit: UnitView) => Math.hypot(unit.x - at[0], unit.y - at[1]) - unit.radius;
  return seenAround(frame, at, POINTING_REACH)
    .filter((unit) => gap(unit) <= POINTING_SLACK[device])
    .sort((a, b) => Number(a.down) - Number(b.down) || gap(a) - gap(b))[0];
}

/** The visible, standing unit to read after `current`: the enemies outward from the survivor, and then the neutrals. */
export function nextEnemy(frame: Frame, current: string | null): string | undefined {
  const { x = 0, y = 0 } = frame.unit(frame.steered) ?? {};
  const distance = (unit: UnitView) => Math.hypot(unit.x - x, unit.y - y);
  const ids = seenAround(frame, [x, y], INSPECTING_REACH)
    .filter(({ side, down }) => side !== 'squad' && !down)
    .sort((a, b) => Number(a.side === 'neutral') - Number(b.side === 'neutral') || distance(a) - distance(b))
    .map(({ id }) => id);
  return after(ids, current ?? undefined);
}

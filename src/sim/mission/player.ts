// The way in: a change of controls from a person, the bot or a replay.
import { BUTTONS, type ControlChange } from '../../content/controls.ts';
import { ORDER } from '../ai/components.ts';
import { giveOrder, keepToOrderedPlace } from '../ai/mates.ts';
import { THINK_EVERY } from '../ai/thinking.ts';
import { callShot } from '../body/hits.ts';
import { strideOf } from '../body/walking.ts';
import { ENEMY } from '../core/components.ts';
import { NOBODY } from '../core/entities.ts';
import { clamp } from '../core/math.ts';
import { aimAt, releaseControls } from '../core/units.ts';
import { pickGrenade, replacePin } from '../grenades/throwing.ts';
import { followRoute, halt } from '../space/routes.ts';
import { drawWeapon, slotOfKind } from '../weapons/loadout.ts';
import type { World } from '../world.ts';

const FAR = 1e6;
/** Keeps a script's NaN or Infinity out of the world. */
const finite = (value: number) => clamp(value || 0, -FAR, FAR);

function takeOver(world: World, unit: number): void {
  const { squad } = world;
  if (unit === squad.steered) return;
  replacePin(world, squad.steered);
  releaseControls(world, squad.steered);
  halt(world, unit);
  world.Senses.sees[unit] = world.Mind.laserEndsAt[unit] = world.Mind.releaseAt[unit] = 0;
  // A Throw still held for the last survivor pulls no pin on this one.
  world.Pouch.mustLetGo[unit] = Number(squad.held.throw);
  squad.steered = unit;
}

function obeyCommands(world: World, change: ControlChange): void {
  const { squad } = world;
  const unit = squad.steered;
  if (change.reload) replacePin(world, unit);
  const grenade = change.grenade === undefined ? undefined : world.catalog.grenades.byKind.get(change.grenade);
  if (grenade) pickGrenade(world, unit, grenade);
  const slot = change.weapon === undefined ? undefined : slotOfKind(world, unit, change.weapon);
  if (slot !== undefined && slot !== world.Weapons.slot[unit]) drawWeapon(world, unit, slot);
  if (change.order) {
    squad.order = change.order;
    for (const mate of squad.members) giveOrder(world, mate, ORDER[change.order]);
  }
  squad.freeFire = change.freeFire ?? squad.freeFire;
  if (change.goTo) {
    giveOrder(world, unit, ORDER.go, finite(change.goTo[0]), finite(change.goTo[1]));
    halt(world, unit);
  }
  const target = change.calledShot ? (world.byId.get(change.calledShot.unit) ?? NOBODY) : NOBODY;
  if (change.calledShot && world.Standing.on[target] && world.Unit.side[target] === ENEMY)
    callShot(world, unit, target, change.calledShot.zone);
}

/** A command that cannot be obeyed, such as steering a survivor who is down, does nothing. */
export function applyControls(world: World, change: ControlChange): void {
  const { held, members } = world.squad;
  const selected = change.select === undefined ? NOBODY : (world.byId.get(change.select) ?? NOBODY);
  if (world.Standing.on[selected] && members.includes(selected)) takeOver(world, selected);
  if (change.move) held.move = [finite(change.move[0]), finite(change.move[1])];
  if (change.aim) held.aim = [finite(change.aim[0]), finite(change.aim[1])];
  for (const button of BUTTONS) held[button] = change[button] ?? held[button];
  obeyCommands(world, change);
}

/** Gives the steered survivor the player's controls. Sent somewhere, it walks there until the player moves it. */
export function playerSystem(world: World): void {
  const { Controls, Orders, squad } = world;
  const { held, steered } = squad;
  if (!world.Standing.on[steered]) return;
  for (const button of BUTTONS) Controls[button][steered] = Number(held[button]);
  if (held.aim) aimAt(world, steered, ...held.aim);
  else Controls.aiming[steered] = 0;
  [Controls.moveX[steered], Controls.moveY[steered]] = held.move;
  if (held.move[0] !== 0 || held.move[1] !== 0) {
    giveOrder(world, steered, ORDER[squad.order]);
    halt(world, steered);
  } else if (Orders.order[steered] === ORDER.go) {
    if (world.tick % THINK_EVERY === 0) keepToOrderedPlace(world, steered);
    followRoute(world, steered, 1, strideOf(world, steered));
  }
}

/** When the steered survivor goes down, control passes to another. */
export function handoverSystem(world: World): void {
  if (world.Standing.on[world.squad.steered]) return;
  const next = world.squad.members.find((unit) => world.Standing.on[unit]);
  if (next !== undefined) takeOver(world, next);
}

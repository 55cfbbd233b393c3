// The way in: a change of controls from a person, the bot or a replay. A player is apart from the survivor they steer.

import { BUTTONS, type Button, type ControlChange, type PlayerChange } from '../../content/controls.ts';
import { COOP } from '../../content/rules.ts';
import type { Point } from '../../content/vocabulary.ts';
import { putOutLaser } from '../ai/attacking.ts';
import { isGoing, keepToOrderedPlace, orderToFollow, orderToGo, orderToHold } from '../ai/orders.ts';
import { THINK_EVERY } from '../ai/thinking.ts';
import { callShot } from '../body/hits.ts';
import { strideOf } from '../body/walking.ts';
import { attach, detach, emit, NOBODY, query, referenceTo } from '../core/entities.ts';
import { isHostile, squadOf } from '../core/factions.ts';
import { clamp } from '../core/math.ts';
import { aimAt, releaseControls } from '../core/units.ts';
import { pickGrenade } from '../grenades/pouch.ts';
import { replacePin } from '../grenades/throwing.ts';
import { followRoute, halt } from '../space/routes.ts';
import { drawWeapon, slotOfKind } from '../weapons/loadout.ts';
import type { World } from '../world.ts';

export type Player = {
  readonly held: Record<Button, boolean> & { move: Point; aim: Point | null };
  useWasHeld: boolean;
  isPresent: boolean;
  /** A reference to the survivor that is kept for them while they are away. */
  kept: number;
  /** `unit` is a reference. */
  ping: { readonly at: Point; readonly unit: number; readonly tick: number } | null;
};

const FAR = 1e6;
/** Keeps a script's NaN or Infinity out of the world. */
const finite = ([x, y]: Point): Point => [clamp(x || 0, -FAR, FAR), clamp(y || 0, -FAR, FAR)];

export const steeredBy = (world: World, player: number): number =>
  query(world, [world.PlayerControlled]).find((unit) => world.PlayerControlled.player[unit] === player) ?? NOBODY;

/** Nobody steers it, and it is kept for nobody. */
export const isOpen = (world: World, unit: number): boolean =>
  world.Survivor.has(unit) &&
  !world.PlayerControlled.has(unit) &&
  world.players.every(({ kept }) => kept !== referenceTo(world, unit));

export const isFree = (world: World, unit: number): boolean => world.Standing.has(unit) && isOpen(world, unit);

export function letGo(world: World, unit: number, successor: number): void {
  const { Follows } = world;
  replacePin(world, unit);
  releaseControls(world, unit);
  detach(world, unit, world.PlayerControlled);
  detach(world, unit, world.RightOfWay);
  for (const mate of query(world, [Follows]))
    if (Follows.leader[mate] === referenceTo(world, unit)) orderToFollow(world, mate, successor);
}

export function takeOver(world: World, player: number, unit: number): void {
  const before = steeredBy(world, player);
  if (before !== NOBODY) letGo(world, before, unit);
  attach(world, unit, world.PlayerControlled);
  attach(world, unit, world.RightOfWay);
  world.PlayerControlled.player[unit] = player;
  if (world.Follows.has(unit)) orderToFollow(world, unit, unit);
  halt(world, unit);
  putOutLaser(world, unit);
  if (world.Senses.has(unit)) world.Senses.sees[unit] = 0;
  // A Throw still held for the last survivor pulls no pin on this one.
  world.Pouch.mustLetGo[unit] = Number(world.players[player].held.throw);
}

export function giveSquadOrder(world: World, unit: number, leader: number): void {
  if (world.squad.order === 'hold') orderToHold(world, unit);
  else orderToFollow(world, unit, leader);
}

/** Unlike held controls, commands act at once, even between ticks. */
function obeyCommands(world: World, unit: number, change: ControlChange): void {
  const { squad } = world;
  if (change.reload) replacePin(world, unit);
  const grenade = change.grenade === undefined ? undefined : world.catalog.grenades.byKind.get(change.grenade);
  if (grenade) pickGrenade(world, unit, grenade);
  const slot = change.weapon === undefined ? undefined : slotOfKind(world, unit, change.weapon);
  if (slot !== undefined && slot !== world.Weapons.slot[unit]) drawWeapon(world, unit, slot);
  if (change.order) {
    squad.order = change.order;
    for (const mate of squadOf(world))
      if (mate === unit || !world.PlayerControlled.has(mate)) giveSquadOrder(world, mate, unit);
  }
  squad.freeFire = change.freeFire ?? squad.freeFire;
  if (change.goTo) {
    orderToGo(world, unit, ...finite(change.goTo));
    halt(world, unit);
  }
  const target = (change.calledShot && world.ids.entity(change.calledShot.unit)) ?? NOBODY;
  if (change.calledShot && world.Standing.has(target) && isHostile(world, unit, target))
    callShot(world, unit, target, change.calledShot.zone);
}

function ping(world: World, player: Player, { at, unit }: NonNullable<PlayerChange['ping']>): void {
  if (player.ping && world.tick < player.ping.tick + COOP.pingEvery) return;
  const target = (unit === undefined ? undefined : world.ids.entity(unit)) ?? NOBODY;
  player.ping = {
    at: finite(at),
    unit: world.Unit.has(target) ? referenceTo(world, target) : NOBODY,
    tick: world.tick,
  };
  emit(world, { type: 'sound', sound: 'chime', at: null });
}

/** A command that cannot be obeyed, such as steering a survivor who is down or another player's, does nothing. */
export function applyControls(world: World, player: number, change: PlayerChange): void {
  if (!world.players[player]?.isPresent) return;
  const { held } = world.players[player];
  const selected = change.select === undefined ? NOBODY : (world.ids.entity(change.select) ?? NOBODY);
  if (isFree(world, selected)) takeOver(world, player, selected);
  if (change.move) held.move = finite(change.move);
  if (change.aim) held.aim = finite(change.aim);
  for (const button of BUTTONS) held[button] = change[button] ?? held[button];
  if (change.ping) ping(world, world.players[player], change.ping);
  const unit = steeredBy(world, player);
  if (unit !== NOBODY) obeyCommands(world, unit, change);
}

/** Gives each steered survivor its player's controls. Sent somewhere, it walks there until the player moves it. */
export function playerSystem(world: World): void {
  const { PlayerControlled, Controls, Standing } = world;
  for (const unit of query(world, [PlayerControlled, Controls, Standing])) {
    const { held } = world.players[PlayerControlled.player[unit]];
    for (const button of BUTTONS) Controls[button][unit] = Number(held[button]);
    if (held.aim) aimAt(world, unit, ...held.aim);
    else Controls.aiming[unit] = 0;
    [Controls.moveX[unit], Controls.moveY[unit]] = held.move;
    if (held.move[0] !== 0 || held.move[1] !== 0) {
      giveSquadOrder(world, unit, unit);
      halt(world, unit);
    } else if (isGoing(world, unit)) {
      if (world.tick % THINK_EVERY === 0) keepToOrderedPlace(world, unit);
      followRoute(world, unit, 1, strideOf(world, unit));
    }
  }
}

/** A player whose survivor is down, or who has none, passes to a free one. With none, they wait to be revived. */
export function handoverSystem(world: World): void {
  for (const [player, { isPresent }] of world.players.entries()) {
    if (!isPresent || world.Standing.has(steeredBy(world, player))) continue;
    const next = squadOf(world).find((survivor) => isFree(world, survivor));
    if (next !== undefined) takeOver(world, player, next);
  }
}

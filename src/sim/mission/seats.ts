// Players come and go in mid-mission, and the enemy grows with their number.
import { BUTTONS, type Button, type PlayerChange } from '../../content/controls.ts';
import { COOP } from '../../content/rules.ts';
import { MOOD } from '../ai/components.ts';
import { orderToFollow } from '../ai/orders.ts';
import { NOBODY, Not, query, referenceTo, resolve } from '../core/entities.ts';
import { sideOf, squadOf } from '../core/factions.ts';
import { templateOf } from '../core/ids.ts';
import { specOf } from '../core/units.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { giveSquadOrder, isFree, isOpen, letGo, type Player, steeredBy, takeOver } from './player.ts';
import { settle, spawn, spawnKind } from './spawning.ts';

const nothingHeld = (): Player['held'] => ({
  ...(Object.fromEntries(BUTTONS.map((button) => [button, false])) as Record<Button, boolean>),
  move: [0, 0],
  aim: null,
});

/** What the enemy is multiplied by, for the most players that there have been. */
export const oddsOf = ({ mission }: World): number => 1 + COOP.perPlayer * (mission.mostPlayers - 1);

/** Some of the soldiers who suspect nothing get a twin, and monsters get more HP. Whoever the level names stays one. */
function raiseOdds(world: World): void {
  const { Soldier, Senses, Standing, Transient, Position, Deck, Health } = world;
  const before = oddsOf(world);
  world.mission.mostPlayers++;
  const growth = oddsOf(world) / before;
  const isUnnoticed = (unit: number) =>
    world.tick === 0 || squadOf(world).every((survivor) => distanceBetween(world, unit, survivor) > COOP.outOfSight);
  const soldiers = query(world, [Soldier, Senses, Standing, Not(Transient)]).filter(
    (unit) =>
      sideOf(world, unit) === 'enemy' &&
      Senses.mood[unit] === MOOD.calm &&
      !templateOf(world, unit).name &&
      isUnnoticed(unit),
  );
  const twins = Math.round(soldiers.length * (growth - 1));
  for (let index = 0; index < twins; index++) {
    const unit = soldiers[Math.floor(((index + 0.5) * soldiers.length) / twins)];
    spawn(world, templateOf(world, unit), [Position.x[unit], Position.y[unit]]);
  }
  for (const monster of query(world, [Deck, Health, Standing])) {
    if (sideOf(world, monster) !== 'enemy') continue;
    Health.hp[monster] = Math.round(Health.hp[monster] * growth) || Health.hp[monster];
    Health.max[monster] = Math.max(Health.hp[monster], Math.round(Health.max[monster] * growth));
  }
}

/** A new survivor, beside one who stands. It is of the kind wished for, or else of one that the squad lacks. */
function bringGuest(world: World, wish: string): number {
  const squad = squadOf(world);
  const kinds = COOP.guests.filter((kind) => world.catalog.units.byKind.get(kind)?.side === 'squad');
  const isNew = (kind: string) => squad.every((unit) => specOf(world, unit).kind !== kind);
  const kind = kinds.find((guest) => guest === wish) ?? kinds.find(isNew) ?? kinds.at(0);
  const host = squad.find((unit) => world.Standing.has(unit));
  if (kind === undefined || host === undefined) return NOBODY;
  const guest = spawnKind(world, kind, [world.Position.x[host], world.Position.y[host]]);
  if (guest !== NOBODY) settle(world, guest);
  return guest;
}

function survivorFor(world: World, { wish, mayBring }: NonNullable<PlayerChange['join']>): number {
  const squad = squadOf(world);
  const wished = world.ids.entity(wish) ?? NOBODY;
  if (isOpen(world, wished)) return wished;
  const hasRoom = mayBring && squad.length < COOP.players;
  if (hasRoom && COOP.guests.some((kind) => kind === wish)) return bringGuest(world, wish);
  const found = squad.find((unit) => isFree(world, unit)) ?? squad.find((unit) => isOpen(world, unit));
  return found ?? (hasRoom ? bringGuest(world, wish) : NOBODY);
}

/** With no survivor to be had, the player watches until one is free. */
export function join(world: World, index: number, request: NonNullable<PlayerChange['join']>): void {
  const { players } = world;
  while (players.length <= index)
    players.push({ held: nothingHeld(), useWasHeld: false, isPresent: false, kept: NOBODY, ping: null });
  const player = players[index];
  if (player.isPresent) return;
  const isFirst = players.every(({ isPresent }) => !isPresent);
  const unit = resolve(world, player.kept) || survivorFor(world, request);
  Object.assign(player, { isPresent: true, kept: NOBODY });
  if (unit === NOBODY) return;
  takeOver(world, index, unit);
  if (isFirst) for (const mate of squadOf(world)) if (world.Follows.has(mate)) orderToFollow(world, mate, unit);
  if (query(world, [world.PlayerControlled]).length > world.mission.mostPlayers) raiseOdds(world);
}

export function leave(world: World, index: number, how: NonNullable<PlayerChange['leave']>): void {
  const [player, unit] = [world.players.at(index), steeredBy(world, index)];
  if (!player) return;
  const kept = how === 'for good' ? NOBODY : player.kept || referenceTo(world, unit);
  Object.assign(player, { held: nothingHeld(), isPresent: false, kept, ping: null });
  if (unit === NOBODY) return;
  const successor = query(world, [world.PlayerControlled]).find((other) => other !== unit) ?? unit;
  letGo(world, unit, successor);
  giveSquadOrder(world, unit, successor);
}

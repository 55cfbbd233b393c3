// How blows move a figure. It is only a look: the unit stays where the simulation has it.
import { STOPS } from '../../content/tiles.ts';
import type { TileView, UnitView } from '../../sim/frame/frame.ts';
import { easeOut, fading, shortestTurn } from '../maths.ts';
import type { Actor } from '../visibleEntities.ts';

export const FALL_MS = 380;
const FLINCH_MS = 240;
/** In tiles, for a person. What is larger moves less. */
const [FLINCH, THROW] = [0.17, 0.75];
const PERSON_RADIUS = 0.35;
/** A body reaches about this many times its radius beyond its middle. */
const BODY_LENGTH = 1.9;
/** The share of its HP under which a unit staggers. */
const SPENT = 0.25;

export const isSpent = ({ health }: Actor) => health <= SPENT;
const lightnessOf = ({ radius }: UnitView) => Math.min(1, PERSON_RADIUS / radius) ** 1.5;

/** From 0 as it goes down to 1 as it lies still. */
export const fallOf = ({ fellAt }: Actor, time: number) => easeOut((time - fellAt) / FALL_MS);

/** How far the blow that downs it carries it, short of any wall. A survivor lies where a mate can revive it. */
export function throwOf({ unit, blow, blowAt }: Actor, tiles: TileView, time: number): number {
  if (unit.side === 'squad' || time - blowAt > FLINCH_MS) return 0;
  const length = unit.radius * BODY_LENGTH;
  const wanted = THROW * lightnessOf(unit) + length;
  return Math.max(0, tiles.reach(unit.x, unit.y, Math.cos(blow), Math.sin(blow), wanted, STOPS.walking) - length);
}

const placement = { x: 0, y: 0, angle: 0, size: 1 };

/** Where to draw it, as it flinches, staggers or falls. The result is reused. */
export function placementOf(actor: Actor, time: number): Readonly<typeof placement> {
  const { unit, blow, blowAt, fellAt } = actor;
  let [pushed, turn, size] = [0, 0, 1];
  if (unit.down) {
    const fall = fallOf(actor, time);
    pushed = actor.thrownBy * fall;
    // A person topples head first along the blow, and grows to its full length as it does.
    if (!unit.monster && fellAt - blowAt <= FLINCH_MS && fellAt > 0)
      turn = blow - actor.angle + (1 - fall) * (unit.key % 2 ? 0.7 : -0.7);
    if (!unit.monster) size = 0.75 + fall * 0.25 + Math.sin(fall * Math.PI) * 0.22;
  } else {
    const flinch = Math.sin(fading(time - blowAt, FLINCH_MS) ** 2 * Math.PI * 0.8) * lightnessOf(unit);
    pushed = flinch * FLINCH;
    // A survivor's gun must keep pointing at the aim.
    if (unit.side !== 'squad') {
      turn = flinch * 0.35 * (shortestTurn(actor.angle, blow) < 0 ? -1 : 1);
      if (isSpent(actor)) turn += Math.sin(time / 260 + unit.key) * 0.14;
    }
  }
  placement.x = actor.x + Math.cos(blow) * pushed;
  placement.y = actor.y + Math.sin(blow) * pushed;
  placement.angle = actor.angle + turn;
  placement.size = size;
  return placement;
}

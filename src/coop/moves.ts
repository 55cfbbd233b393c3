// A change of controls as it travels. Held controls change on most ticks, so they are a few whole numbers.
import * as z from 'zod';
import { BUTTONS, type PlayerChange } from '../content/controls.ts';
import { type Point, ZONES } from '../content/vocabulary.ts';

const HUNDREDTHS = 100;
const FARTHEST = 100_000;
const [HAS_MOVE, HAS_AIM] = [1, 2];
/** Two bits for each button follow: whether it changes, and to what. */
const bitOf = (button: number) => 4 << (2 * button);

const place = z.number().min(-FARTHEST).max(FARTHEST);
const point = z.tuple([place, place]).readonly();
const name = z.string().max(130);

/** All that a page may send. Joining and leaving are the host's to say. */
const commandSchema = z
  .strictObject({
    select: name,
    grenade: name,
    weapon: name,
    order: z.enum(['follow', 'hold']),
    freeFire: z.boolean(),
    goTo: point,
    calledShot: z.strictObject({ unit: name, zone: z.enum(ZONES) }),
    ping: z.strictObject({ at: point, unit: name.optional() }),
  })
  .partial();

const heldSchema = z
  .array(
    z
      .int()
      .min(-FARTHEST * HUNDREDTHS)
      .max(FARTHEST * HUNDREDTHS),
  )
  .refine(
    ([flags, ...rest]) =>
      flags >= 0 && rest.length === 2 * (Number((flags & HAS_MOVE) > 0) + Number((flags & HAS_AIM) > 0)),
  );

/** From a page: the tick that it is meant for, and the change. */
export const moveSchema = z.tuple([z.int().min(0), z.union([heldSchema, commandSchema])]);

export type WireChange = readonly number[] | PlayerChange;
export type Move = readonly [tick: number, change: WireChange];
/** From the host: the tick before which it applies, and whose it is. */
export type OrderedMove = readonly [tick: number, change: WireChange, player: number];

// Adding 0 turns -0, which does not travel, into 0.
const toWhole = (value: number) => Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, value || 0)) * HUNDREDTHS) + 0;
const rounded = ([x, y]: Point): Point => [toWhole(x) / HUNDREDTHS, toWhole(y) / HUNDREDTHS];

/** Its held controls and its commands go apart, each only if it has any. Taking over a survivor comes first. */
export function toWire({ move, aim, select, ...rest }: PlayerChange): WireChange[] {
  const { grenade, weapon, order, freeFire, goTo, calledShot, ping } = rest;
  const flags = BUTTONS.reduce(
    (sum, button, index) => sum + (rest[button] === undefined ? 0 : bitOf(index) * (rest[button] ? 3 : 1)),
    (move ? HAS_MOVE : 0) + (aim ? HAS_AIM : 0),
  );
  const places = {
    goTo: goTo && rounded(goTo),
    ping: ping && { at: rounded(ping.at), ...(ping.unit && { unit: ping.unit }) },
  };
  const commands = Object.entries({ grenade, weapon, order, freeFire, calledShot, ...places }).filter(
    ([, value]) => value !== undefined,
  );
  return [
    ...(select === undefined ? [] : [{ select }]),
    ...(flags > 0 ? [[flags, ...[...(move ?? []), ...(aim ?? [])].map(toWhole)]] : []),
    ...(commands.length > 0 ? [Object.fromEntries(commands)] : []),
  ];
}

export function fromWire(wire: WireChange): PlayerChange {
  if (!Array.isArray(wire)) return wire as PlayerChange;
  const [flags, ...numbers]: number[] = wire;
  const nextPoint = () => numbers.splice(0, 2).map((whole) => whole / HUNDREDTHS) as [number, number];
  const change: PlayerChange = {};
  if (flags & HAS_MOVE) change.move = nextPoint();
  if (flags & HAS_AIM) change.aim = nextPoint();
  for (const [index, button] of BUTTONS.entries())
    if (flags & bitOf(index)) change[button] = (flags & (2 * bitOf(index))) > 0;
  return change;
}

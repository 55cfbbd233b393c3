// The track's own words for what it shows, apart from Frame so that Frame can change. Files hold these names, so
// fields may be added but never renamed. A field that is missing, or holds an unknown value, reads as its default.
import * as z from 'zod';
import { BEAST_LOOKS, HUMAN_LOOKS } from '../../content/schema.ts';
import { PARTS, SEVERITIES, ZONES } from '../../content/vocabulary.ts';

const bounded = (most: number, fallback = 0) => z.number().min(0).max(most).catch(fallback);
const number = z.number().catch(0);
const text = z.string().catch('');
const flag = z.boolean().catch(false);
const oneOf = <const Word extends string>(first: Word, ...rest: readonly Word[]) =>
  z.enum([first, ...rest]).catch(first);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const maybe = <Value extends z.ZodType>(value: Value) => z.nullable(value).catch(null);
function tally<Key extends string>(keys: readonly Key[]) {
  const each = <Value>(value: Value) => Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
  return z.object(each(bounded(1e12))).catch(each(0) as never);
}

export const point = z.tuple([z.number(), z.number()]).readonly();
const side = oneOf('enemy', 'squad');
const placed = { x: number, y: number };
/** The tick at which something ends; 0 when it is not on. */
const until = number;

const penalties = z.object({
  skill: number,
  perception: number,
  move: number,
  bleed: number,
  halfMove: flag,
  noRun: flag,
  noTwoHands: flag,
});

export const TABLES = {
  mission: z.object({
    outcome: oneOf('running', 'won', 'lost'),
    lossReason: text,
    steered: text,
    squad: listOf(z.string()),
    freeFire: flag,
    enemiesDown: number,
    byInfighting: number,
    enemiesStanding: number,
    wave: number,
    /** What is left of each objective. */
    left: listOf(z.number()),
  }),
  units: z.object({
    key: number,
    ...placed,
    kind: text,
    name: text,
    side,
    look: oneOf('rifleman', ...HUMAN_LOOKS, ...BEAST_LOOKS),
    radius: z.number().min(0.05).max(10).catch(0.3),
    monster: flag,
    facingX: number,
    facingY: number,
    down: flag,
    seen: flag,
    weapon: text,
    masked: flag,
    limping: flag,
    bleeding: flag,
    stun: until,
    blind: until,
    aggression: until,
    grudge: until,
    knockdown: until,
    mood: oneOf('calm', 'suspicious', 'alert', 'fleeing'),
    activity: oneOf(
      'none',
      ...(['reloading', 'swinging', 'aiming', 'cooking', 'healing', 'reviving', 'dodging'] as const),
      ...(['winding-up', 'charging', 'leaping'] as const),
    ),
    progress: number,
    /** The id of the enemy that a brawler is after. */
    victim: text,
  }),
  /** What a unit's diagram shows. */
  bodies: z.object({
    hp: number,
    maxHp: number,
    armor: tally(ZONES),
    absorbed: tally(ZONES),
    wounds: listOf(z.object({ zone: z.enum(ZONES), severity: z.enum(SEVERITIES) })),
    penalties: penalties.catch(penalties.parse({})),
    pips: tally(PARTS),
    injured: listOf(z.enum(PARTS)),
    skill: number,
    perception: number,
    move: number,
    sight: bounded(200),
    viewCone: bounded(360),
  }),
  /** What a survivor carries and has been told. A `spare` of -1 never runs out. */
  kits: z.object({
    spread: bounded(180),
    weapons: listOf(z.object({ kind: text, loaded: number, spare: number, usable: flag })),
    grenades: listOf(z.object({ kind: text, count: number })),
    readyGrenade: text,
    fuse: until,
    medkits: number,
    dodgeRecharge: until,
    calledShotRecharge: until,
    calledShot: maybe(z.object({ unit: z.string(), zone: z.enum(ZONES) })),
    order: oneOf('follow', 'hold', 'go'),
    orderedTo: maybe(point),
    route: listOf(point),
  }),
  things: z.object({
    key: number,
    ...placed,
    kind: text,
    category: oneOf('supply', 'prop', 'weapon', 'grenade', 'exit'),
    count: number,
    wanted: flag,
    lit: until,
    effect: text,
  }),
  projectiles: z.object({
    ...placed,
    heading: point.catch([1, 0]),
    weapon: text,
    side: maybe(z.enum(['squad', 'enemy'])),
    straight: number,
    ricochets: number,
  }),
  grenades: z.object({ ...placed, kind: text, fuse: until, side, landing: point.catch([0, 0]) }),
  clouds: z.object({ ...placed, radius: bounded(200), born: number, ends: until }),
  cards: z.object({
    name: text,
    type: oneOf('move', 'attack'),
    dice: bounded(100),
    damage: number,
    drawn: number,
    area: maybe(z.object({ at: point, toward: point, reach: bounded(200), arc: bounded(360), smashes: flag })),
    progress: number,
    thrown: flag,
    thrownLook: text,
  }),
};

export type TableName = keyof typeof TABLES;
export type RecordOf<Name extends TableName> = z.infer<(typeof TABLES)[Name]>;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Fields that run in a straight line from one stored value to the next. All others hold until they change. */
export const GLIDING: ReadonlySet<string> = new Set(['x', 'y', 'facingX', 'facingY', 'progress', 'straight']);

/** Numbers to two decimals, all the way down. */
export function rounded<Value>(value: Value): Value {
  if (typeof value === 'number') return (Math.round(value * 100) / 100) as Value;
  if (Array.isArray(value)) return value.map(rounded) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = rounded(copy[key]);
  return copy;
}

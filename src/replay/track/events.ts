// Events as a track stores them. When the game's own events change, this file is where old tracks are brought along.
import * as z from 'zod';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import { PARTS, SEVERITIES, ZONES } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import { rounded } from './columns.ts';
import { point } from './shown.ts';

const ACTS = [
  ...(['call-medic', 'rout', 'rally', 'mask-on'] as const),
  ...(['reload', 'reloaded', 'dry-fire', 'switch-weapon', 'disarmed', 'dodge', 'sprint-step', 'pull-pin'] as const),
  ...([
    'replace-pin',
    'mask-broken',
    'suspicious',
    'alert',
    'flee',
    'laser',
    'enraged',
    'called-shot',
    'join',
  ] as const),
];

export const tileNamed = (name: string): number =>
  Object.hasOwn(TILE, name) ? TILE[name as keyof typeof TILE] : TILE.floor;

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const of = <const Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

const effectCause = {
  by: text.nullable(),
  source: z.enum(['trigger', 'grenade', 'weapon', 'card', 'cloud', 'status', 'item', 'reflex']),
  kind: text,
};

const eventSchema = z.discriminatedUnion('type', [
  of('shot', { unit: text, weapon: text }),
  of('hit', {
    unit: text,
    by: text.nullable(),
    source: z.enum(['bullet', 'shard', 'melee', 'blast']),
    weapon: text.default(''),
    roll: number.nullable(),
    location: z.enum([...ZONES, 'weapon']),
    damage: number,
    absorbed: number,
    hpLost: number,
    wound: z.enum(SEVERITIES).nullable(),
    called: flag.optional(),
    met: z.enum(['opening', 'front']).nullable().default(null),
  }).transform(
    // In the first release, a called shot was the one bullet or blow that rolled no location.
    (hit) => ({ ...hit, called: hit.called ?? (hit.roll === null && hit.source !== 'blast') }),
  ),
  of('break', { unit: text, zone: z.enum(ZONES), part: text.nullable() }),
  of('bleed', { unit: text, hpLost: number }),
  of('hurt', { unit: text, ...effectCause, hpLost: number }),
  of('wound', { unit: text, ...effectCause, zone: z.enum(ZONES), severity: z.enum(SEVERITIES) }),
  of('throw', { unit: text, grenade: text }),
  of('explosion', { grenade: text, at: point, shards: number.max(1000) }),
  of('cloud', { kind: text.default('gas'), at: point, on: flag }),
  of('status', { unit: text, status: text, on: flag, against: text.optional() }),
  of('card', { unit: text, card: text }),
  of('maul', {
    unit: text,
    by: text,
    rolls: z.array(number),
    accuracy: number,
    evasion: number,
    hits: z.array(
      z.object({
        roll: number,
        part: z.enum(PARTS),
        stopped: number,
        before: number,
        after: number,
        result: z.enum(['none', 'knockdown', 'severe']),
      }),
    ),
    hpLost: number.default(0),
    log: z.array(text),
    injuries: z.array(text).optional(),
  }),
  of('down', { unit: text, by: text.nullable() }),
  of('revive', { unit: text, by: text }),
  of('heal', { unit: text, with: z.enum(['medkit', 'binding', 'effect']), by: text.optional() }),
  of('pickup', { unit: text, kind: text, count: number, id: text.default('') }),
  of('message', { text, by: text.optional() }),
  of('use', { unit: text, at: point }),
  of('change', { unit: text }),
  of('sound', { sound: text, at: point.nullable() }),
  of('objective', { index: number, news: z.enum(['shown', 'done', 'failed']) }),
  of('struck', { unit: text, at: point, toward: point, effect: z.enum(['blood', 'sparks']) }),
  of('impact', { at: point, normal: point, surface: z.enum(['wall', 'wood', 'metal', 'cover']), ricochet: flag }),
  of('swing', { unit: text, weapon: text }),
  of('act', { unit: text, act: z.enum(ACTS) }),
  of('clatter', { at: point }),
  of('tile', {
    at: point,
    was: text.transform(tileNamed),
    now: text.transform(tileNamed).optional(),
    broke: flag,
  }).transform(
    // In the first release a tile could only break or open.
    ({ now, ...tile }) => ({ ...tile, now: now ?? (tile.broke ? TILE.floor : TILE.openDoor) }),
  ),
  of('strike', { unit: text, at: point }),
  of('spawn', { unit: text }),
  of('drop', { unit: text, weapon: text }),
  of('checkpoint', {}),
  of('wave', { wave: number }),
]);

/** A new event or act fails the type check against this until the schema above has it. */
interface Storable {
  readonly type: z.input<typeof eventSchema>['type'];
  readonly act?: (typeof ACTS)[number];
}

export function storedEvent({ tick: _, ...event }: GameEvent): Storable {
  return rounded(
    event.type === 'tile' ? { ...event, was: TILE_KINDS[event.was].name, now: TILE_KINDS[event.now].name } : event,
  );
}

/** An event that today's game does not know is left out. */
export function readEvents(stored: readonly unknown[], tick: number): GameEvent[] {
  return stored.flatMap((item) => {
    const event = eventSchema.safeParse(item).data;
    return event ? { ...event, tick } : [];
  });
}

// All that an expedition has become, as plain data. It is saved whole, route and all, so a newer game goes on with it.
import * as z from 'zod';
import { LESSONS } from '../content/expedition/beasts.ts';
import { GEAR } from '../content/expedition/gear.ts';
import { INJURIES, MARKS } from '../content/expedition/injuries.ts';
import { DANGERS, STOP_KINDS, TIERS } from '../content/expedition/rules.ts';
import { ROLES, SQUADS } from '../content/expedition/squads.ts';
import { TRAITS } from '../content/expedition/traits.ts';
import { GRENADES } from '../content/grenades.ts';
import { MONSTERS } from '../content/monsters.ts';
import { SEVERITIES, THEMES, ZONES } from '../content/vocabulary.ts';

const keyOf = <Table extends object>(table: Table) => z.enum(Object.keys(table) as (keyof Table & string)[]);
const count = z.int().min(0).max(1_000_000);
const stock = z.int().min(0).max(999);
const name = z.string().min(1).max(60);
const listOf = <Item extends z.ZodType>(item: Item, most = 100) => z.array(item).max(most);

const survivorSchema = z.object({
  name,
  role: z.enum(ROLES),
  alive: z.boolean(),
  /** Whether it is among those who go on the next mission. */
  goes: z.boolean(),
  traits: listOf(keyOf(TRAITS), 20),
  gear: listOf(keyOf(GEAR), 6),
  injuries: listOf(keyOf(INJURIES), 5),
  marks: listOf(keyOf(MARKS), 10),
  /** Points of armor that need mending. */
  wear: z.record(z.enum(ZONES), stock),
  medkits: stock,
  grenades: z.partialRecord(keyOf(GRENADES), stock),
  wins: stock,
  kills: count,
});

const stopSchema = z.object({
  kind: z.enum(STOP_KINDS),
  name,
  theme: z.enum(THEMES),
  /** How many stops come before it. */
  step: stock,
  /** The places in the route of those that can follow it. */
  next: listOf(stock),
  danger: z.literal(DANGERS),
  /** Of its level and its dice. */
  seed: z.int().min(0),
  force: name,
  monster: keyOf(MONSTERS).optional(),
  supplies: stock,
  gear: keyOf(GEAR).optional(),
  recruit: survivorSchema.optional(),
});

const beastSchema = z.object({
  kind: keyOf(MONSTERS),
  wounds: listOf(z.object({ zone: z.enum(ZONES), severity: z.enum(SEVERITIES) }), 4),
  lessons: listOf(keyOf(LESSONS), 20),
  /** The first step at which it can be met again. */
  backAt: stock,
});

export const RESULTS = ['won', 'got away', 'pulled out', 'lost', 'rested'] as const;

const newsSchema = z.object({ who: name.optional(), isGood: z.boolean(), text: z.string().max(300) });

const visitSchema = z.object({
  stop: stock,
  result: z.enum(RESULTS),
  seconds: count,
  enemiesDown: count,
  byInfighting: count,
  monstersKilled: stock,
  news: listOf(newsSchema),
});

export const expeditionSchema = z
  .object({
    seed: z.int().min(0),
    /** From 1. */
    tier: z.int().min(1).max(TIERS.length),
    squad: keyOf(SQUADS),
    outcome: z.enum(['running', 'won', 'lost']),
    route: listOf(stopSchema).min(1),
    visits: listOf(visitSchema),
    /** The stop whose mission has begun. There is no way back to camp from it. */
    underWay: stock.nullable(),
    supplies: count,
    /** Everyone who has ever joined. */
    roster: listOf(survivorSchema).min(1),
    /** Gear that nobody wears. */
    stash: listOf(keyOf(GEAR)),
    /** Monsters that got away. */
    beasts: listOf(beastSchema),
  })
  .refine(({ route, visits, underWay }) => {
    const named = [underWay ?? 0, ...visits.map(({ stop }) => stop), ...route.flatMap(({ next }) => next)];
    return named.every((index) => index < route.length);
  }, 'it names a stop that is not on its route')
  .refine(
    ({ route }) =>
      route.every(
        ({ kind, recruit, next }) => (kind !== 'rescue' || recruit) && (kind === 'finale' || next.length > 0),
      ),
    'a stop on its route is not whole',
  )
  .refine(
    ({ outcome, roster }) => outcome !== 'running' || roster.some(({ alive, goes }) => alive && goes),
    'nobody is left to go',
  );

export type Expedition = z.infer<typeof expeditionSchema>;
export type Survivor = z.infer<typeof survivorSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type Beast = z.infer<typeof beastSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type News = z.infer<typeof newsSchema>;

/** An expedition is never changed in place: this gives a changed copy. */
export function changed(expedition: Expedition, change: (copy: Expedition) => void): Expedition {
  const copy: Expedition = JSON.parse(JSON.stringify(expedition));
  change(copy);
  return copy;
}

export const living = ({ roster }: Expedition): Survivor[] => roster.filter(({ alive }) => alive);
export const going = (expedition: Expedition): Survivor[] => living(expedition).filter(({ goes }) => goes);

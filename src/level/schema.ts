// The native level format. One schema gives the types, the validation and `level.schema.json`.

import * as z from 'zod';
import { atmosphereSchema } from '../content/atmosphere.ts';
import { EFFECT_FORMS, onUnit } from '../content/effects.ts';
import {
  added,
  amount,
  coordinate,
  count,
  flag,
  id,
  kindName,
  type Named,
  point,
  seconds,
  text,
} from '../content/fields.ts';
import { looksSchema, soundsSchema } from '../content/looks.ts';
import { contentSchema, factionsSchema, unitStatsSchema } from '../content/schema.ts';
import { THEMES } from '../content/vocabulary.ts';
import { placedPieceSchema } from './furniture.ts';
import { scenerySchema } from './scenery/schema.ts';

export const LEVEL_VERSION = 1;
export const LONGEST_TITLE = 200;

const ids = (names: Named, description: string) => z.array(id('The id of an entity.', names)).describe(description);

export const entitySchema = z.object({
  kind: kindName('entities', 'A unit, a prop, a pickup or "exit".'),
  id: id('A name for objectives, triggers and events to use.').optional(),
  at: point('[column, row], counted from 0.'),
  facing: amount(-3600, 3600, 'Degrees clockwise from east.').optional(),
  patrol: z.array(point('A place on the round.')).max(1000).describe('Places that it walks between.').optional(),
  count: count(1, 9999, 'How many a pickup holds.').optional(),
  ...unitStatsSchema.shape,
});

const ofAnyObjective = {
  text: text(LONGEST_TITLE, 'What the player is told to do, in place of the usual words.').optional(),
  id: added(id('A name for "reveal" to use.').optional()),
  optional: added(flag('The mission can be won without it.').optional()),
  hidden: added(flag('It is not shown, and does not start, until a trigger reveals it.').optional()),
  within: added(seconds('It fails unless it is met in this many seconds from being shown.').optional()),
};

export const objectiveSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('eliminate'),
    ids: ids('unit', 'Whom to down; all enemies if left out.').optional(),
    ...ofAnyObjective,
  }),
  z.object({ type: z.literal('exit'), ...ofAnyObjective }),
  z.object({ type: z.literal('survive'), seconds: seconds('How long to last.'), ...ofAnyObjective }),
  z.object({ type: z.literal('collect'), ids: ids('pickup', 'The pickups to take.'), ...ofAnyObjective }),
  z.object({
    type: z.literal('escort'),
    ids: ids('unit', 'Whom to bring to an exit. It fails if one goes down.'),
    ...ofAnyObjective,
  }),
  z.object({ type: z.literal('protect'), ids: ids('unit', 'It fails if one of these goes down.'), ...ofAnyObjective }),
  z.object({
    type: z.literal('variable'),
    variable: id('A variable that triggers must bring to a value.', 'variable'),
    atLeast: amount(-1e9, 1e9, 'That value; 1 if left out.').optional(),
    ...ofAnyObjective,
  }),
]);

/** Each form is told from the others by its first key. */
const SIMPLE_CONDITIONS = [
  z.object({ seconds: seconds('Time since the start.') }),
  z.object({
    enter: z
      .tuple([coordinate, coordinate, coordinate, coordinate])
      .describe('[column, row, width, height] of the tiles that a survivor steps on.'),
    unit: added(id('The unit that must step on them, in place of any survivor.', 'unit').optional()),
  }),
  z.object({ down: id('The unit that goes down.', 'unit') }),
  added(
    z.object({ hpBelow: amount(0, 1, 'A share of its HP that a unit falls below.'), unit: id('That unit.', 'unit') }),
  ),
  added(z.object({ status: kindName('statuses', 'A status that a unit has.'), unit: id('That unit.', 'unit') })),
  added(z.object({ joined: id('A neutral that is following the squad.', 'unit') })),
  added(z.object({ collect: id('The pickup that has been taken.', 'pickup') })),
  added(
    z.object({
      use: point('A switch: true for the moment that Use is pressed beside this tile.'),
      text: text(60, 'What the prompt says that it does.').optional(),
    }),
  ),
  added(
    z.object({
      spotted: z
        .union([z.literal(true), id('The id of a unit.', 'unit')])
        .describe('A survivor is in the sight of any enemy (true), or of the unit with this id.'),
    }),
  ),
  added(
    z.object({
      variable: id('A variable that has reached a value.', 'variable'),
      atLeast: amount(-1e9, 1e9, 'That value; 1 if left out.').optional(),
    }),
  ),
] as const;

export type SimpleCondition = z.infer<(typeof SIMPLE_CONDITIONS)[number]>;
export type Condition = SimpleCondition | { all: Condition[] } | { any: Condition[] } | { not: Condition };

const inner: z.ZodType<Condition> = z.lazy(() => conditionSchema);

export const conditionSchema = z.union([
  ...SIMPLE_CONDITIONS,
  added(z.object({ all: z.array(inner).min(1).describe('Conditions that all hold at once.') })),
  added(z.object({ any: z.array(inner).min(1).describe('Conditions of which at least one holds.') })),
  added(z.object({ not: inner.describe('A condition that does not hold.') })),
]);

/** A trigger has every effect, and two that hold a whole unit's stats. */
export const actionSchema = z.union([
  ...EFFECT_FORMS,
  z.object({ spawn: entitySchema.describe('An entity that appears.'), on: onUnit }),
  added(
    z.object({
      change: id('A standing unit that changes.', 'unit'),
      to: unitStatsSchema.describe('Its new stats. A survivor stays in the squad.'),
    }),
  ),
]);

export const triggerSchema = z.object({
  when: conditionSchema.describe('What sets it off.'),
  repeat: added(flag('It fires each time that the condition turns true, not just the first.').optional()),
  unlessDown: id('A unit whose going down calls the trigger off.', 'unit').optional(),
  do: z.array(actionSchema).describe('What happens, in order.'),
});

export const lockSchema = z.object({
  at: point('A door.'),
  key: id('The pickup that unlocks it. Without one, only an "open" effect does.', 'pickup').optional(),
});

export const wavesSchema = z.object({
  from: z.array(point('A place where enemies come in.')).min(1).max(1000).describe('Where waves come in.'),
  kinds: z
    .array(
      z.object({
        kind: kindName('units', 'A kind of enemy.'),
        weight: amount(0.001, 1000, 'How common it is, against the others.').optional(),
        fromWave: count(1, 10_000, 'The first wave that can hold it.').optional(),
      }),
    )
    .min(1)
    .max(100)
    .describe('What a wave is made of.'),
  everySeconds: amount(1, 3600, 'Time between waves.'),
  size: count(1, 10_000, 'Enemies in the first wave.'),
  growth: amount(1, 10, 'Each wave is this many times the last.').optional(),
  maxAlive: count(1, 10_000, 'No more come in while this many enemies stand.'),
  supplies: z.array(entitySchema).max(100).describe('Pickups that are laid out anew with each wave.').optional(),
});

export const namedMapSchema = z.object({
  path: text(1000, "The map's path from the level's folder."),
  walls: text(200, 'The layer that holds its walls.').optional(),
  level: text(200, 'Which level of an LDtk project to take.').optional(),
});

export const levelSchema = z.object({
  version: z.int().min(1).describe('The version of this format.').optional(),
  name: text(LONGEST_TITLE, "The level's title.").optional(),
  briefing: text(1000, 'A line or two, shown at the start.').optional(),
  theme: z.enum(THEMES).describe('How ground and walls look.').optional(),
  ...atmosphereSchema.shape,
  grid: z.array(z.string()).describe('Rows of tiles: . floor, # wall, + door, x crate, % glass, = low cover, ~ water.'),
  map: added(
    z
      .union([text(1000, 'Its path.'), namedMapSchema])
      .describe('In place of "grid": the path of a Tiled or LDtk file that gives the tiles and entities.')
      .optional(),
  ),
  legend: z
    .record(z.string(), z.union([entitySchema.shape.kind, entitySchema.omit({ at: true })]))
    .describe('Places an entity, on floor, wherever its character is in the grid.')
    .optional(),
  entities: z.array(entitySchema).describe('Units, props, pickups and exits.').optional(),
  objectives: z.array(objectiveSchema).describe('All but the optional must be met to win. [] is a sandbox.').optional(),
  triggers: z.array(triggerSchema).describe('What happens when.').optional(),
  locks: added(z.array(lockSchema).max(1000).describe('Doors that yield to nothing but their key.').optional()),
  waves: wavesSchema.describe('Endless, growing waves of enemies.').optional(),
  content: contentSchema.describe('Kinds added or changed for this level.').optional(),
  factions: added(factionsSchema.optional()),
  looks: added(looksSchema.optional()),
  sounds: added(soundsSchema.optional()),
  furniture: added(
    z
      .array(placedPieceSchema)
      .max(20_000)
      .describe('Looks over the tiles, later ones on top. If left out, rooms are furnished by theme.')
      .optional(),
  ),
  scenery: added(scenerySchema.describe("An imported map's own art.").optional()),
});

/** A level as a clean file holds it. */
export type LevelDocument = z.infer<typeof levelSchema>;
export type EntityData = z.infer<typeof entitySchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Lock = z.infer<typeof lockSchema>;
export type Waves = z.infer<typeof wavesSchema>;

/**
 * A checked level, ready to run: plain JSON data, and itself a valid document. The grid is a rectangle of tile
 * symbols, the legend has become entities, and every entity in `entities` has an id.
 */
export interface Level extends Omit<LevelDocument, 'legend' | 'map'> {
  version: number;
  name: string;
  entities: (EntityData & { id: string })[];
  objectives: Objective[];
  triggers: Trigger[];
}

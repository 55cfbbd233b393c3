// The native level format. One schema gives the types, the validation and `level.schema.json`.
import * as z from 'zod';
import { amount, contentSchema, count, kindName, text, unitStatsSchema } from '../content/schema.ts';
import { THEMES } from '../content/vocabulary.ts';

export const LEVEL_VERSION = 1;
export const LONGEST_TITLE = 200;

const coordinate = z.number().min(-100_000).max(100_000);
export const point = (description: string) => z.tuple([coordinate, coordinate]).describe(description);
export const id = (description: string) => z.string().min(1).max(120).describe(description);
const ids = (description: string) => z.array(id('The id of an entity.')).describe(description);
const seconds = (description: string) => amount(0, 1_000_000, description);

export const entitySchema = z.object({
  kind: kindName('entities', 'A unit, a prop, a pickup or "exit".'),
  id: id('A name for objectives, triggers and events to use.').optional(),
  at: point('[column, row], counted from 0.'),
  facing: amount(-3600, 3600, 'Degrees clockwise from east.').optional(),
  patrol: z.array(point('A place on the round.')).max(1000).describe('Places that it walks between.').optional(),
  count: count(1, 9999, 'How many a pickup holds.').optional(),
  ...unitStatsSchema.shape,
});

const worded = { text: text(LONGEST_TITLE, 'What the player is told to do, in place of the usual words.').optional() };

export const objectiveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('eliminate'), ids: ids('Whom to down; all enemies if left out.').optional(), ...worded }),
  z.object({ type: z.literal('exit'), ...worded }),
  z.object({ type: z.literal('survive'), seconds: seconds('How long to last.'), ...worded }),
  z.object({ type: z.literal('collect'), ids: ids('The pickups to take.'), ...worded }),
]);

export const conditionSchema = z.union([
  z.object({ seconds: seconds('Time since the start.') }),
  z.object({
    enter: z
      .tuple([coordinate, coordinate, coordinate, coordinate])
      .describe('[column, row, width, height] of the tiles that a survivor steps on.'),
  }),
  z.object({ down: id('The unit that goes down.') }),
]);

export const actionSchema = z.union([
  z.object({ explode: kindName('grenades', "That grenade's effect, at once."), at: point('Where.') }),
  z.object({ spawn: entitySchema.describe('An entity that appears.') }),
  z.object({ open: point('A door that opens, or any other tile that gives way.') }),
  z.object({ message: text(500, "Shown to the player. {throw}, {move} and the like become the player's own keys.") }),
  z.object({ checkpoint: z.literal(true).describe('A lost mission can be tried again from this moment.') }),
]);

export const triggerSchema = z.object({
  when: conditionSchema.describe('What sets it off, once.'),
  unlessDown: id('A unit whose going down calls the trigger off.').optional(),
  do: z.array(actionSchema).describe('What happens, in order.'),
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

export const levelSchema = z.object({
  version: z.int().min(1).describe('The version of this format.').optional(),
  name: text(LONGEST_TITLE, "The level's title.").optional(),
  briefing: text(1000, 'A line or two, shown at the start.').optional(),
  theme: z.enum(THEMES).describe('How ground and walls look.').optional(),
  grid: z.array(z.string()).describe('Rows of tiles: . floor, # wall, + door, x crate, % glass, = low cover, ~ water.'),
  legend: z
    .record(z.string(), z.union([entitySchema.shape.kind, entitySchema.omit({ at: true })]))
    .describe('Places an entity, on floor, wherever its character is in the grid.')
    .optional(),
  entities: z.array(entitySchema).describe('Units, props, pickups and exits.').optional(),
  objectives: z.array(objectiveSchema).describe('All must be met to win. [] is a sandbox.').optional(),
  triggers: z.array(triggerSchema).describe('Things that happen once.').optional(),
  waves: wavesSchema.describe('Endless, growing waves of enemies.').optional(),
  content: contentSchema.describe('Kinds added or changed for this level.').optional(),
});

/** A level as a clean file holds it. */
export type LevelDocument = z.infer<typeof levelSchema>;
export type EntityData = z.infer<typeof entitySchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Waves = z.infer<typeof wavesSchema>;

/**
 * A checked level, ready to run: plain JSON data, and itself a valid document. The grid is a rectangle of tile
 * symbols, the legend has become entities, and every entity in `entities` has an id.
 */
export interface Level extends Omit<LevelDocument, 'legend'> {
  version: number;
  name: string;
  entities: (EntityData & { id: string })[];
  objectives: Objective[];
  triggers: Trigger[];
}

// The form of `pack.json`.
import * as z from 'zod';
import { amount, text } from '../content/fields.ts';
import { contentSchema } from '../content/schema.ts';
import { LONGEST_TITLE, levelSchema } from '../level/schema.ts';
import { PACK_LIMITS } from './limits.ts';

export const PACK_VERSION = 1;
export const MANIFEST = 'pack.json';

const name = (description: string) => z.string().min(1).max(500).describe(description);

export const missionSchema = z.object({
  level: name("The path of its file, from the pack's folder."),
  par: amount(1, 100_000, 'A good time in seconds, for the rank.').optional(),
  parInfighting: amount(0, 1, 'A good share of the fallen enemies to have fallen to each other.').optional(),
  teaches: text(80, 'A few words on what is new in it, for the mission list and the briefing.').optional(),
  walls: name('For a Tiled or LDtk map, the layer that holds its walls.').optional(),
  ldtkLevel: name('For an LDtk project, the level to take.').optional(),
});

export const packSchema = z.object({
  version: z.int().min(1).describe('The version of this format.').optional(),
  name: text(LONGEST_TITLE, "The pack's title. A player's progress is saved under it.").optional(),
  description: text(500, 'A line or two for the mission list.').optional(),
  missions: z
    .array(z.union([missionSchema.shape.level, missionSchema]))
    .min(1)
    .max(PACK_LIMITS.missions)
    .describe('Its level files in order, like ["first.json", "second.json"].'),
  content: z
    .union([name('The path of a file of kinds.'), contentSchema])
    .describe('Kinds that all its missions share, or the path of a file of them.')
    .optional(),
  factions: levelSchema.shape.factions,
  looks: levelSchema.shape.looks,
  sounds: levelSchema.shape.sounds,
});

/** A pack as a clean `pack.json` holds it. */
export type PackDocument = z.infer<typeof packSchema>;
export type MissionEntry = z.infer<typeof missionSchema>;
export type Pars = Pick<MissionEntry, 'par' | 'parInfighting'>;

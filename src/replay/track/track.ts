// A track is what was seen of a run. It needs no simulation, so it plays under any rules.
import * as z from 'zod';
import { THEMES } from '../../content/vocabulary.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Packed } from '../packing.ts';

/** Each chapter stands alone, so a seek unpacks only one. This length is part of the file format. */
export const CHAPTER_TICKS = 300;

/** The least weighty first. */
export const MARK_KINDS = ['other', 'blast', 'infighting', 'wave', 'gas', 'monster', 'survivor'] as const;

const tick = z.int().min(0);
const kinds = z.array(z.looseObject({ kind: z.string() }));

/** What holds for the whole run. */
const settingSchema = z.object({
  name: z.string(),
  briefing: z.string().optional(),
  theme: z.enum(THEMES).optional().catch(undefined),
  atmosphere: z.unknown().optional(),
  seed: z.number(),
  grid: z
    .array(z.string().max(LIMITS.side))
    .min(1)
    .max(LIMITS.side)
    .refine((rows) => rows.every((row) => row.length === rows[0].length)),
  objectives: z.array(z.unknown()),
  waves: z.unknown().optional(),
  /** The kinds as they were then, in the form of a level's `content`. */
  weapons: kinds,
  grenades: kinds,
  props: kinds,
  // A file of the first release has none of these.
  items: kinds.default([]),
  statuses: kinds.default([]),
  clouds: kinds.default([]),
  factions: kinds.default([]),
  furniture: z.unknown().optional(),
  locks: z.unknown().optional(),
  looks: z.unknown().optional(),
  sounds: z.unknown().optional(),
  /** It is large, so a file holds it only once, in its level. */
  scenery: z.unknown().optional(),
});

/** A notable moment, for the timeline. */
const markSchema = z.object({ tick, kind: z.enum(MARK_KINDS).catch('other'), label: z.string() });

const outlineSchema = z.object({
  /** Its last tick. It begins on the last tick of the chapter before. */
  end: tick,
  marks: z.array(markSchema),
  /** Each tile that changed: the tick, the column, the row, and the name of what it became. */
  tiles: z.array(z.tuple([tick, z.int(), z.int(), z.string()])),
  /** Each line of dialogue, so that a seek finds all that was said without unpacking a chapter. */
  lines: z.array(z.object({ tick, text: z.string(), by: z.string() })).default([]),
});

export const indexSchema = z.object({ setting: settingSchema, chapters: z.array(outlineSchema) });

export type Setting = z.infer<typeof settingSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Chapter = z.infer<typeof outlineSchema> & { readonly data: Packed };

export interface Track {
  readonly setting: Setting;
  /** Grows while the track is being made. */
  readonly chapters: Chapter[];
}

/** The last tick that the track can show. */
export const endOf = ({ chapters }: Track): number => chapters.at(-1)?.end ?? 0;

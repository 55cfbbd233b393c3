// The parts of a Frame that last a whole run, to and from a track's setting.

import * as z from 'zod';
import { atmosphereOf, atmosphereSchema } from '../../content/atmosphere.ts';
import { type Catalog, compileCatalog } from '../../content/catalog.ts';
import { looksSchema, soundsSchema } from '../../content/looks.ts';
import {
  cloudSchema,
  factionSchema,
  grenadeSchema,
  itemSchema,
  propSchema,
  statusSchema,
  weaponSchema,
} from '../../content/schema.ts';
import { scenerySchema } from '../../level/scenery/schema.ts';
import {
  LEVEL_VERSION,
  type Level,
  levelSchema,
  lockSchema,
  type Objective,
  objectiveSchema,
  wavesSchema,
} from '../../level/schema.ts';
import { TileMap } from '../../sim/space/tileMap.ts';
import type { Recording } from '../recording.ts';
import { tileNamed } from './events.ts';
import type { Setting, Track } from './track.ts';

const SCHEMAS = {
  weapons: weaponSchema,
  grenades: grenadeSchema,
  props: propSchema,
  items: itemSchema,
  statuses: statusSchema,
  clouds: cloudSchema,
  factions: factionSchema,
};
type Group = keyof typeof SCHEMAS;
const GROUPS = Object.keys(SCHEMAS) as Group[];

export function settingOf({ level, seed }: Recording): Setting {
  const { name, briefing, theme, grid, objectives, waves, locks, looks, sounds, scenery, furniture } = level;
  const catalog = compileCatalog(level);
  const kindsOn = (group: Group) =>
    (catalog[group].list as readonly { kind: string; index: number; outlook?: unknown }[]).map(
      ({ index: _index, outlook: _outlook, ...kind }) => kind,
    );
  const kinds = Object.fromEntries(GROUPS.map((group) => [group, kindsOn(group)])) as Pick<Setting, Group>;
  const atmosphere = atmosphereOf(level);
  return {
    name,
    briefing,
    theme,
    atmosphere,
    seed,
    grid,
    objectives,
    waves,
    locks,
    looks,
    sounds,
    scenery,
    furniture,
    ...kinds,
  };
}

/** Keeps the fields that today's game understands. The catalog fills in the others. */
function understood(kinds: Setting['weapons'], { shape }: z.ZodObject) {
  const isUnderstood = ([field, value]: [string, unknown]) =>
    Object.hasOwn(shape, field) && shape[field].safeParse(value).success;
  return Object.fromEntries(
    kinds.map((kind) => {
      const fields = Object.fromEntries(Object.entries(kind).filter(isUnderstood));
      // In a file of the first release, which has no `picture`, a kind named `smoke` is the level's own.
      return [kind.kind, 'picture' in kind ? { ...fields, extends: kind.kind } : fields];
    }),
  );
}

export function catalogOf(setting: Setting): Catalog {
  const { factions, ...content } = Object.fromEntries(
    GROUPS.map((group) => [group, understood(setting[group], SCHEMAS[group])]),
  );
  const [looks, sounds] = [looksSchema.safeParse(setting.looks).data, soundsSchema.safeParse(setting.sounds).data];
  const catalog = compileCatalog({ content, factions, looks, sounds });
  // A level says only `look`, but a kind is stored with both that and the picture that it stands in for.
  for (const group of GROUPS)
    for (const { kind, picture } of setting[group])
      if (typeof picture === 'string') Object.assign(catalog[group].byKind.get(kind) ?? {}, { picture });
  return catalog;
}

const locksOf = (setting: Setting) => z.array(lockSchema).safeParse(setting.locks).data;

/** Undefined for each that today's game does not know. */
export const objectivesOf = (setting: Setting): (Objective | undefined)[] =>
  setting.objectives.map((objective) => objectiveSchema.safeParse(objective).data);

/** As much of a level as is drawn. It cannot be run. */
export function levelOf(setting: Setting): Level {
  const { name, briefing, theme, grid } = setting;
  const objectives = objectivesOf(setting).filter((objective) => objective !== undefined);
  const waves = wavesSchema.safeParse(setting.waves).data;
  return {
    version: LEVEL_VERSION,
    name,
    briefing,
    theme,
    ...atmosphereSchema.safeParse(setting.atmosphere).data,
    grid,
    objectives,
    waves,
    locks: locksOf(setting),
    scenery: scenerySchema.safeParse(setting.scenery).data,
    furniture: levelSchema.shape.furniture.safeParse(setting.furniture).data,
    entities: [],
    triggers: [],
  };
}

/** The tiles at any tick, reached by doing or undoing the changes in between. */
export class TileHistory {
  readonly tiles: TileMap;
  readonly #changes: { tick: number; index: number; kind: number }[] = [];
  /** What each change that has been made replaced. */
  readonly #replaced: number[] = [];
  #chaptersRead = 0;

  constructor(private readonly track: Track) {
    this.tiles = new TileMap(track.setting.grid);
    this.tiles.lock((locksOf(track.setting) ?? []).map(({ at }) => at));
  }

  goTo(tick: number): void {
    const { tiles, track } = this;
    const [changes, replaced] = [this.#changes, this.#replaced];
    for (; this.#chaptersRead < track.chapters.length; this.#chaptersRead++) {
      for (const [when, column, row, name] of track.chapters[this.#chaptersRead].tiles)
        if (tiles.contains(column, row))
          changes.push({ tick: when, index: tiles.indexOf(column, row), kind: tileNamed(name) });
    }
    while (changes[replaced.length]?.tick <= tick) {
      const { index, kind } = changes[replaced.length];
      replaced.push(tiles.kinds[index]);
      tiles.set(index, kind);
    }
    while (changes[replaced.length - 1]?.tick > tick)
      tiles.set(changes[replaced.length - 1].index, replaced.pop() ?? 0);
  }
}

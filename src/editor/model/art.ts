// A map's own art. It can be megabytes, so every step of undo shares it, and the live check goes without it.
import type { Point } from '../../content/vocabulary.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { shifted } from './cast.ts';
import { PACK, packOf } from './pack.ts';
import { setIn } from './paths.ts';

export const withoutArt = (level: LevelDocument): LevelDocument => setIn(level, ['scenery'], undefined);

/** In the other missions of its pack too. */
export function withoutAnyArt(level: LevelDocument): LevelDocument {
  const missions = packOf(level)?.missions.map((each) =>
    each.level ? { ...each, level: withoutArt(each.level) } : each,
  );
  return withoutArt(missions ? setIn(level, [PACK, 'missions'], missions) : level);
}

export function withArtShifted(level: LevelDocument, by: Point): LevelDocument {
  if (!level.scenery) return level;
  const origin = shifted(level.scenery.origin ?? [0, 0], by);
  return setIn(level, ['scenery', 'origin'], origin.some(Boolean) ? origin : undefined);
}

// The places that triggers, locks, waves and kinds name, which the map shows and lets an author drag.
import type { Point } from '../../content/vocabulary.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { isPlace, type Leaf, logicOf } from './leaves.ts';
import { type Path, startsWith } from './paths.ts';
import { remembered } from './remembered.ts';

export interface Mark {
  /** To its position, or its area. */
  readonly path: Path;
  readonly at: Point;
  /** The width and height of an area. */
  readonly size?: Point;
}

const findMarks = remembered((leaves: readonly Leaf[]) =>
  leaves.filter(isPlace).map(
    ({ path, value: [x, y, width, height] }): Mark => ({
      path,
      at: [x, y],
      size: width === undefined ? undefined : [width, height],
    }),
  ),
);

export const marksOf = (level: LevelDocument): readonly Mark[] => findMarks(logicOf(level));

/** The path of the trigger, lock, kind or the like that something is part of. */
export const ownerOf = (path: Path): Path => path.slice(0, path[0] === 'content' ? 3 : path[0] === 'waves' ? 1 : 2);

/**
 * An area is taken by its first tile, where its label is, so that what stands in it can still be selected. Of several
 * marks on one tile, it is that of the form which is open.
 */
export function markAt(level: LevelDocument, [x, y]: Point, opened: Path | null): Mark | undefined {
  const marks = marksOf(level).filter(({ at }) => Math.abs(at[0] - x) <= 0.5 && Math.abs(at[1] - y) <= 0.5);
  return marks.findLast(({ path }) => startsWith(opened, ownerOf(path))) ?? marks.at(-1);
}

export const middleOf = ({ at: [x, y], size: [width, height] = [1, 1] }: Mark): Point => [
  x + (width - 1) / 2,
  y + (height - 1) / 2,
];

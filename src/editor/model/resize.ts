import type { Point } from '../../content/vocabulary.ts';
import { LIMITS } from '../../level/limits.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { castOf, isFromLegend, moved, shifted, writeOutLegend } from './cast.ts';
import { type Box, WALL } from './grid.ts';
import { marksOf } from './marks.ts';
import { getIn, setIn } from './paths.ts';

function shiftEverything(level: LevelDocument, by: Point): LevelDocument {
  let result = setIn(
    level,
    ['entities'],
    level.entities?.map((entity) => moved(entity, by)),
  );
  for (const { path, at, size = [], entity } of marksOf(level)) {
    result = entity
      ? setIn(result, path.slice(0, -1), moved(entity, by))
      : setIn(result, path, [...shifted(at, by), ...size]);
  }
  for (const symbol of Object.keys(level.legend ?? {})) {
    const path = ['legend', symbol, 'patrol'];
    const patrol = getIn(level, path) as Point[] | undefined;
    result = setIn(
      result,
      path,
      patrol?.map((stop) => shifted(stop, by)),
    );
  }
  return result;
}

/**
 * Makes a box, which may reach past the grid, the whole grid. New ground is wall, as it was while it lay outside.
 * Everything stays on its tile; what that leaves off the grid is kept, for the checker to point out.
 */
export function resize(level: LevelDocument, { left, top, right, bottom }: Box): LevelDocument {
  const fitted = (length: number) => Math.max(1, Math.min(LIMITS.side, length));
  const [width, height] = [fitted(right - left + 1), fitted(bottom - top + 1)];
  const cutsLegend = castOf(level).some(
    ({ at: [x, y] }, index) =>
      isFromLegend(level, index) && (x < left || y < top || x >= left + width || y >= top + height),
  );
  const base = cutsLegend ? writeOutLegend(level) : level;
  const grid = Array.from({ length: height }, (_, y) => {
    const cells = [...(base.grid[top + y] ?? '')];
    return Array.from({ length: width }, (_, x) => cells[left + x] ?? WALL).join('');
  });
  return { ...(left === 0 && top === 0 ? base : shiftEverything(base, [-left, -top])), grid };
}

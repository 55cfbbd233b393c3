import type { Point } from '../../content/vocabulary.ts';
import { LIMITS } from '../../level/limits.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { withArtShifted } from './art.ts';
import { castOf, isFromLegend, shifted, writeOutLegend } from './cast.ts';
import { withFurnitureIn } from './furniture.ts';
import { type Box, WALL } from './grid.ts';
import { EDITED, isPlace, mapLeaves } from './leaves.ts';

const shiftEverything = (level: LevelDocument, by: Point): LevelDocument =>
  mapLeaves(EDITED, withArtShifted(level, by), (leaf) => {
    if (!isPlace(leaf)) return leaf.value;
    const [x, y, ...size] = leaf.value;
    return [...shifted([x, y], by), ...size];
  });

/**
 * Makes a box, which may reach past the grid, the whole grid. New ground is wall, as it was while it lay outside.
 * Everything stays on its tile; what that leaves off the grid is kept, for the checker to point out.
 * Only furniture is cut with its tiles.
 */
export function resize(level: LevelDocument, { left, top, right, bottom }: Box): LevelDocument {
  const fitted = (length: number) => Math.max(1, Math.min(LIMITS.side, length));
  const [width, height] = [fitted(right - left + 1), fitted(bottom - top + 1)];
  const cutsLegend = castOf(level).some(
    ({ at: [x, y] }, index) =>
      isFromLegend(level, index) && (x < left || y < top || x >= left + width || y >= top + height),
  );
  const kept = { left, top, right: left + width - 1, bottom: top + height - 1 };
  const base = withFurnitureIn(cutsLegend ? writeOutLegend(level) : level, kept);
  const grid = Array.from({ length: height }, (_, y) => {
    const cells = [...(base.grid[top + y] ?? '')];
    return Array.from({ length: width }, (_, x) => cells[left + x] ?? WALL).join('');
  });
  return { ...(left === 0 && top === 0 ? base : shiftEverything(base, [-left, -top])), grid };
}

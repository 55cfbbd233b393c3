import { COLORS, cssColor } from '../palette.ts';
import { type Easel, inTiles } from '../terrain/shapes.ts';
import { cellsWhere, type Site } from '../terrain/site.ts';
import { isMasonry } from '../terrain/walls.ts';
import { HOURS } from './hours.ts';

/** The shadows that walls cast on open ground. They are painted into the floor, so a frame pays nothing for them. */
export function paintSunShadows(easel: Easel, site: Site): void {
  const { shadow } = HOURS[site.time ?? 'day'];
  // A map's own art has its shadows drawn in.
  if (!shadow || site.share) return;
  const { east, south, alpha } = shadow;
  const [open, cast] = [new Path2D(), new Path2D()];
  for (const [column, row] of cellsWhere(site, (...cell) => site.rooms.at(...cell) === null))
    open.rect(column - 0.5, row - 0.5, 1, 1);
  for (const [column, row] of cellsWhere(site, (...cell) => isMasonry(site, ...cell))) {
    const [left, top, right, bottom] = [column - 0.5, row - 0.5, column + 0.5, row + 0.5];
    cast.moveTo(right, top);
    cast.lineTo(right + east, top + south);
    cast.lineTo(right + east, bottom + south);
    cast.lineTo(left + east, bottom + south);
    cast.lineTo(left, bottom);
    cast.lineTo(right, bottom);
  }
  inTiles(easel, (context) => {
    context.clip(open);
    Object.assign(context, { fillStyle: cssColor(COLORS.ink), globalAlpha: alpha }).fill(cast);
  });
}

import { TILE } from '../../content/tiles.ts';
import { COLORS } from '../palette.ts';
import { type Easel, type Edge, fillShape, shapeOf } from './shapes.ts';
import { cellsWhere, type Site } from './site.ts';

/** From the outside in: damp ground, a bank with a shaded north face, shallows and the deep. */
export function paintWater(easel: Easel, site: Site): void {
  const { bank, shore, deep } = site.theme.water;
  const isWet = (column: number, row: number) => site.tiles.at(column, row) === TILE.water;
  const cells = cellsWhere(site, isWet);
  if (cells.length === 0) return;
  const fill = (edge: Edge, color: number, alpha = 1) => fillShape(easel, shapeOf(cells, isWet, edge), color, alpha);
  fill({ inset: -0.24, radius: 0.6 }, COLORS.ink, 0.08);
  fill({ inset: -0.13, radius: 0.5 }, COLORS.ink, 0.3);
  fill({ inset: -0.1, radius: 0.48 }, bank);
  fill({ inset: 0.01, radius: 0.4 }, COLORS.ink, 0.5);
  fill({ inset: 0.04, north: 0.15, radius: 0.36 }, shore);
  fill({ inset: 0.12, north: 0.2, radius: 0.32 }, deep, 0.55);
  fill({ inset: 0.3, north: 0.36, radius: 0.2 }, deep);
}

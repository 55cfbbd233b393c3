import type { Pen } from '../paint/pen.ts';
import { cssColor } from '../palette.ts';

/** A canvas, and a pen that draws on it. */
export interface Easel {
  readonly pen: Pen;
  readonly context: CanvasRenderingContext2D;
}

/** Draws on the canvas itself, in the pen's tiles. */
export function inTiles({ pen, context }: Easel, draw: (context: CanvasRenderingContext2D) => void): void {
  context.save();
  context.setTransform(pen.scale, 0, 0, pen.scale, pen.originX, pen.originY);
  context.globalAlpha = 1;
  draw(context);
  context.restore();
}

export function fillShape(easel: Easel, shape: Path2D, color: number, alpha = 1, rule: CanvasFillRule = 'nonzero') {
  inTiles(easel, (context) =>
    Object.assign(context, { fillStyle: cssColor(color), globalAlpha: alpha }).fill(shape, rule),
  );
}

/** How far the edge of a mass of cells is drawn in on its north, south and other sides, and how round its corners are. */
export interface Edge {
  readonly inset: number;
  readonly north?: number;
  readonly south?: number;
  readonly radius: number;
}

const CLOCKWISE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Some cells of a mass as one shape. `has` says which cells are of the mass, and so where its edge runs. */
export function shapeOf(
  cells: readonly (readonly [number, number])[],
  has: (column: number, row: number) => boolean,
  { inset, north = inset, south = inset, radius }: Edge,
  shape = new Path2D(),
): Path2D {
  for (const [column, row] of cells) {
    let isFirst = true;
    const lineTo = (x: number, y: number) => {
      shape[isFirst ? 'moveTo' : 'lineTo'](x, y);
      isFirst = false;
    };
    for (const [dx, dy] of CLOCKWISE) {
      const [across, down] = [has(column + dx, row), has(column, row + dy)];
      const [outerX, outerY] = [column + dx / 2, row + dy / 2];
      const [x, y] = [outerX - dx * inset, outerY - dy * (dy < 0 ? north : south)];
      const isHollow = across && down && inset > 0 && !has(column + dx, row + dy);
      if (isHollow || (!across && !down)) {
        const ends = isHollow ? [outerX, y, x, outerY] : [x, y - dy * radius, x - dx * radius, y];
        const from = dx === dy ? 0 : 2;
        lineTo(ends[from], ends[from + 1]);
        shape.quadraticCurveTo(x, y, ends[2 - from], ends[3 - from]);
      } else lineTo(across ? outerX : x, down ? outerY : y);
    }
    shape.closePath();
  }
  return shape;
}

// The geometry of objects, in the map's pixels.
import type { Point } from '../../content/vocabulary.ts';

export interface Shape {
  /** The point that it turns around. */
  readonly origin: Point;
  /** Cosine and sine of its rotation. */
  readonly rotation: Point;
  /** Its corners before turning, from the origin. An ellipse or a capsule has those of the rectangle around it. */
  readonly corners: readonly Point[];
  readonly form: 'polygon' | 'ellipse' | 'capsule' | 'line' | 'point';
}

/** Cosine and sine by their Taylor series, since `Math.cos` differs between engines. */
export function rotationOf(degrees: number): Point {
  const quarters = Math.round(degrees / 90);
  const angle = (((degrees - quarters * 90) % 90) * Math.PI) / 180;
  let [cos, sin] = [0, 0];
  for (let power = 0, term = 1; power < 16; power += 2) {
    cos += term;
    sin += (term * angle) / (power + 1);
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  for (let turns = quarters & 3; turns > 0; turns--) [cos, sin] = [-sin, cos];
  return [cos, sin];
}

export const onMap = ({ origin, rotation: [cos, sin] }: Shape, [x, y]: Point): Point => [
  origin[0] + x * cos - y * sin,
  origin[1] + x * sin + y * cos,
];

export function rangeOf(points: readonly Point[], axis: 0 | 1): [least: number, most: number] {
  const first = points[0]?.[axis] ?? 0;
  return [
    points.reduce((least, point) => Math.min(least, point[axis]), first),
    points.reduce((most, point) => Math.max(most, point[axis]), first),
  ];
}

export function centerOf(shape: Shape): Point {
  const [[left, right], [top, bottom]] = [rangeOf(shape.corners, 0), rangeOf(shape.corners, 1)];
  return onMap(shape, [(left + right) / 2, (top + bottom) / 2]);
}

type Span = readonly [from: number, to: number];

/** In pixels: nearer than this to an edge is on it. */
export const EPSILON = 1e-6;

function polygonSpans(points: readonly Point[], y: number): Span[] {
  const crossings: number[] = [];
  points.forEach(([ax, ay], index) => {
    const [bx, by] = points[(index + 1) % points.length];
    if (ay < y !== by < y) crossings.push(ax + ((y - ay) / (by - ay)) * (bx - ax));
  });
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((from, index) => (index % 2 === 0 ? [[from, crossings[index + 1]] as const] : []));
}

function overlaps(first: readonly Span[], second: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (let a = 0, b = 0; a < first.length && b < second.length; ) {
    spans.push([Math.max(first[a][0], second[b][0]), Math.min(first[a][1], second[b][1])]);
    if (first[a][1] < second[b][1]) a++;
    else b++;
  }
  return spans;
}

function ellipseSpans(shape: Shape): (y: number) => Span[] {
  const [cos, sin] = shape.rotation;
  const [centerX, centerY] = centerOf(shape);
  const [along, across] = ([0, 1] as const).map((axis) => {
    const [least, most] = rangeOf(shape.corners, axis);
    return 4 / ((most - least) * (most - least));
  });
  const a = cos * cos * along + sin * sin * across;
  return (y) => {
    const down = y - centerY;
    const b = down * cos * sin * (along - across);
    const discriminant = b * b - a * (down * down * (sin * sin * along + cos * cos * across) - 1);
    if (!(discriminant > 0)) return [];
    return [[centerX + (-b - Math.sqrt(discriminant)) / a, centerX + (-b + Math.sqrt(discriminant)) / a]];
  };
}

/** A capsule is a rectangle with a circle at each end. */
function capsuleSpans(shape: Shape): (y: number) => Span[] {
  const [[left, right], [top, bottom]] = [rangeOf(shape.corners, 0), rangeOf(shape.corners, 1)];
  const side = Math.min(right - left, bottom - top);
  const [inX, inY] = right - left > side ? [side / 2, 0] : [0, side / 2];
  const part = (form: Shape['form'], x0: number, y0: number, x1: number, y1: number) =>
    spanFinder({
      ...shape,
      form,
      corners: [
        [x0, y0],
        [x1, y0],
        [x1, y1],
        [x0, y1],
      ],
    });
  const parts = [
    part('ellipse', left, top, left + side, top + side),
    part('polygon', left + inX, top + inY, right - inX, bottom - inY),
    part('ellipse', right - side, bottom - side, right, bottom),
  ];
  return (y) => parts.flatMap((spansAt) => spansAt(y));
}

/** Gives the stretches of a horizontal line that are inside a shape. A line along its edge has none. */
export function spanFinder(shape: Shape): (y: number) => Span[] {
  if (shape.form === 'ellipse') return ellipseSpans(shape);
  if (shape.form === 'capsule') return capsuleSpans(shape);
  const points = shape.form === 'polygon' ? shape.corners.map((corner) => onMap(shape, corner)) : [];
  return (y) => overlaps(polygonSpans(points, y - EPSILON), polygonSpans(points, y + EPSILON));
}

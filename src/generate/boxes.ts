// Tiles, and rectangles of them.

export type Tile = [x: number, y: number];

/** Floor tiles, without the walls around them. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const areaOf = ({ width, height }: Box): number => width * height;
export const centerOf = ({ x, y, width, height }: Box): Tile => [x + (width >> 1), y + (height >> 1)];

/** Clockwise from the top left: where a square of `size` tiles starts when it sits in each corner. */
export const cornersOf = ({ x, y, width, height }: Box, size = 1): Tile[] => [
  [x, y],
  [x + width - size, y],
  [x + width - size, y + height - size],
  [x, y + height - size],
];

export const tilesOf = ({ x, y, width, height }: Box): Tile[] =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: Math.max(0, width - 2 * by),
  height: Math.max(0, height - 2 * by),
});

export const boxAround = ([x, y]: Tile, by: number): Box => inset({ x, y, width: 1, height: 1 }, -by);
export const stepsApart = (a: Tile, b: Tile): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
export const contains = ({ x, y, width, height }: Box, at: Tile): boolean =>
  at[0] >= x && at[1] >= y && at[0] < x + width && at[1] < y + height;

/** The nearest of the eight compass points from one tile to another, in degrees. */
export function facingFrom(from: Tile, to: Tile): number {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const [east, south] = [
    Math.abs(x) * 2 < Math.abs(y) ? 0 : Math.sign(x),
    Math.abs(y) * 2 < Math.abs(x) ? 0 : Math.sign(y),
  ];
  return [225, 270, 315, 180, 0, 0, 135, 90, 45][(south + 1) * 3 + east + 1];
}

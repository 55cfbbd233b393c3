import { TILE } from '../../content/tiles.ts';
import { hash } from '../maths.ts';
import type { Rooms } from './rooms.ts';
import { forEachTile, isOnGrid, type Site, Sketch } from './sketch.ts';

const PASS = { top: 0, side: 1, wear: 2, rim: 3, outline: 4 } as const;
/** The height of the shaded south side. */
const SIDE = 0.32;
const OUTLINE = 0.05;
const RIM = 0.07;
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));

/** Whether a door or window runs north to south, judged by what it is set between. */
export function isUpright(rooms: Rooms, column: number, row: number): boolean {
  const holds = (dx: number, dy: number) => {
    const tile = rooms.original(column + dx, row + dy);
    return tile === TILE.door || tile === TILE.glass ? 3 : tile === TILE.wall ? 2 : Number(tile === TILE.crate);
  };
  return holds(0, -1) + holds(0, 1) > holds(-1, 0) + holds(1, 0);
}

/** Whether this is a wall with open ground beside it. Behind such walls lies solid rock, or the land beyond the level. */
export function isWallFace({ tiles }: Site, column: number, row: number): boolean {
  return (
    tiles.at(column, row) === TILE.wall && AROUND.some(([dx, dy]) => tiles.at(column + dx, row + dy) !== TILE.wall)
  );
}

function addWall(sketch: Sketch, site: Site, column: number, row: number): void {
  const { tiles, theme, seed } = site;
  const { top, rim, side, outline } = theme.wall;
  const ends = (dx: number, dy: number) => !isWallFace(site, column + dx, row + dy);
  const showsSide = (dx: number) =>
    !ends(dx, 0) && ends(dx, 1) && (tiles.at(column + dx, row + 1) !== TILE.wall || row + 1 >= tiles.height);
  const [x, y] = [column - 0.5, row - 0.5];
  const height = showsSide(0) ? 1 - SIDE : 1;
  sketch.rect(PASS.top, x, y, 1, height, top);
  if (showsSide(0)) {
    sketch.rect(PASS.side, x, y + height, 1, SIDE, side);
    sketch.sprite(theme.wallSide, column, y + height);
  } else if (ends(0, 1)) sketch.rect(PASS.outline, x, y + 1 - OUTLINE, 1, OUTLINE, outline);

  // Coping stones.
  if (hash(column, row, seed) < 0.3) sketch.rect(PASS.wear, x, y, 1, height, side, 0.09);
  if (!ends(-1, 0)) sketch.rect(PASS.wear, x, y, 0.03, height, side, 0.25);
  if (!ends(0, -1)) sketch.rect(PASS.wear, x, y, 1, 0.03, side, 0.25);

  if (ends(0, -1)) {
    sketch.rect(PASS.rim, x, y + OUTLINE, 1, RIM, rim);
    sketch.rect(PASS.outline, x, y, 1, OUTLINE, outline);
  }
  if (ends(-1, 0)) sketch.rect(PASS.rim, x + OUTLINE, y, RIM, height, rim);
  for (const dx of [-1, 1]) {
    const edge = dx < 0 ? x : x + 1 - OUTLINE;
    if (ends(dx, 0)) sketch.rect(PASS.outline, edge, y, OUTLINE, 1, outline);
    else if (showsSide(dx) && !showsSide(0)) sketch.rect(PASS.outline, edge, y + 1 - SIDE, OUTLINE, SIDE, outline);
    if (ends(dx, -1)) sketch.rect(PASS.outline, edge, y, OUTLINE, OUTLINE, outline);
  }
}

/** The inside of a thick wall: dark blocks, laid in courses. */
function addCore(sketch: Sketch, { theme, seed }: Site, column: number, row: number): void {
  const [x, y] = [column - 0.5, row - 0.5];
  sketch.rect(PASS.top, x, y, 1, 1, theme.wall.core);
  if (hash((column + row) >> 1, row, seed) < 0.3) sketch.rect(PASS.wear, x, y, 1, 1, theme.wall.top, 0.04);
  sketch.rect(PASS.rim, x, y, 1, OUTLINE, 0, 0.18);
  if ((column + row) % 2 === 0) sketch.rect(PASS.outline, x, y, OUTLINE, 1, 0, 0.18);
}

export function sketchWalls(site: Site): Sketch {
  const { tiles } = site;
  const sketch = new Sketch();
  forEachTile(site, (column, row) => {
    if (isWallFace(site, column, row)) addWall(sketch, site, column, row);
    else if (tiles.at(column, row) === TILE.wall && isOnGrid(site, column, row)) addCore(sketch, site, column, row);
  });
  return sketch;
}

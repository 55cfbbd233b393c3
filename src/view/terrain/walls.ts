import { FURNITURE } from '../../content/furniture/index.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Item } from '../furniture/items.ts';
import { fillWithGround, paintItem } from '../furniture/paintItems.ts';
import { hasPicture } from '../furniture/pictures.ts';
import { hash } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { Rooms } from './rooms.ts';
import { type Easel, type Edge, fillShape, shapeOf } from './shapes.ts';
import { cellsWhere, forEachCell, forEachTile, isOnGrid, isWall, type Site } from './site.ts';
import { Sketch } from './sketch.ts';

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

/** Whether this is a wall of the theme's with open ground beside it. Behind it lies a roof, rock or the land beyond the level. */
const isWallFace = (site: Site, column: number, row: number): boolean =>
  isWall(site, column, row) &&
  !site.isSurfaced(column, row) &&
  AROUND.some(([dx, dy]) => site.tiles.at(column + dx, row + dy) !== TILE.wall || site.pieceAt(column + dx, row + dy));

/** Whether any wall is drawn here. */
export const isMasonry = (site: Site, column: number, row: number): boolean =>
  isWall(site, column, row) &&
  (isOnGrid(site, column, row) || site.isSurfaced(column, row) || isWallFace(site, column, row));

function addWall(sketch: Sketch, site: Site, column: number, row: number): void {
  const { theme, seed } = site;
  const { top, rim, side, outline } = theme.wall;
  const ends = (dx: number, dy: number) => !isWallFace(site, column + dx, row + dy);
  const showsSide = (dx: number) => !ends(dx, 0) && ends(dx, 1) && !isMasonry(site, column + dx, row + 1);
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

/** The inside of thick walls, which lies a little lower than their faces. */
function paintCores(easel: Easel, site: Site): void {
  const isCore = (column: number, row: number) =>
    isMasonry(site, column, row) && !site.isSurfaced(column, row) && !isWallFace(site, column, row);
  const cells = cellsWhere(site, isCore);
  if (cells.length === 0) return;
  const { core, coreGround: kind } = site.theme.wall;
  const piece = FURNITURE.get(kind);
  const whole = shapeOf(cells, isCore, { inset: 0, radius: 0 });
  fillShape(easel, whole, core);
  if (piece && hasPicture(kind)) fillWithGround(easel, { kind, piece, turns: 0, x: 0, y: 0 }, whole);
  const edge = shapeOf(cells, isCore, { inset: 0.12, north: 0.28, south: 0.06, radius: 0 }, new Path2D(whole));
  fillShape(easel, edge, COLORS.ink, 0.28, 'evenodd');
}

/** Walls that a ground lies on, as one mass with an outline, a lit rim and a shaded side. */
function paintSurfaces(easel: Easel, site: Site): void {
  const isMass = (column: number, row: number) => isMasonry(site, column, row);
  const isCovered = (column: number, row: number) => isMass(column, row) && site.isSurfaced(column, row);
  const cellsOf = (item: Item) => {
    const cells: Point[] = [];
    forEachCell(site.area, item, (column, row) => isCovered(column, row) && cells.push([column, row]));
    return cells;
  };
  const grounds = site.items.filter(({ piece }) => piece.ground && piece.on === 'wall');
  if (grounds.length === 0) return;
  const cells = cellsWhere({ ...site, share: undefined }, isCovered);
  const within = (edge: Edge, shape?: Path2D) => shapeOf(cells, isMass, edge, shape);
  const [face, top] = [
    { inset: OUTLINE, radius: 0.2 },
    { inset: OUTLINE, south: SIDE, radius: 0.2 },
  ];
  fillShape(easel, within({ inset: 0, radius: 0.24 }), site.theme.wall.outline);
  fillShape(easel, within(face), site.theme.wall.top);
  for (const item of grounds) fillWithGround(easel, item, shapeOf(cellsOf(item), isMass, face));
  fillShape(easel, within(top, within(face)), COLORS.ink, 0.5, 'evenodd');
  const inner = { inset: OUTLINE + RIM, south: SIDE + RIM / 2, radius: 0.15 };
  fillShape(easel, within(inner, within(top)), COLORS.white, 0.16, 'evenodd');
}

/** All that is too tall to see past, but for doors and crates. */
export function paintWalls(easel: Easel, site: Site): void {
  paintCores(easel, site);
  paintSurfaces(easel, site);
  const sketch = new Sketch();
  forEachTile(site, (column, row) => isWallFace(site, column, row) && addWall(sketch, site, column, row));
  sketch.draw(easel.pen);
  for (const item of site.items) if (item.piece.on === 'wall' && !item.piece.ground) paintItem(easel, site, item);
}

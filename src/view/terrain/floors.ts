import type { Piece } from '../../content/furniture/piece.ts';
import { TILE } from '../../content/tiles.ts';
import { paintItem } from '../furniture/paintItems.ts';
import { paintSunShadows } from '../light/sunShadows.ts';
import { hash, pick, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { type Easel, fillShape, shapeOf } from './shapes.ts';
import { cellsWhere, forEachTile, isOnGrid, isWall, type Site } from './site.ts';
import { Sketch } from './sketch.ts';
import type { Flooring } from './themes.ts';
import { isMasonry, isUpright } from './walls.ts';
import { paintWater } from './water.ts';

const ART = artIn('tiles', ['splinters', 'shards', 'door-frame', 'glass']);
const PASS = { ground: 0, floor: 1, shade: 2, across: 3, down: 4, grit: 5 } as const;
const SEAM = 0.03;
const PATCH_SPACING = 5;

function addBlot(shape: Path2D, x: number, y: number, size: number, chance: (salt: number) => number): void {
  for (let step = 0; step <= 40; step++) {
    const angle = (step / 40) * TAU;
    const lobes = Math.sin(angle * 3 + chance(4) * TAU) * 0.16 + Math.sin(angle * 5 + chance(5) * TAU) * 0.08;
    const radius = size * (1 + lobes);
    shape[step ? 'lineTo' : 'moveTo'](x + Math.cos(angle) * radius * 1.3, y + Math.sin(angle) * radius * 0.85);
  }
}

/** Broad, uneven changes in the color of open ground. */
function paintPatches(easel: Easel, { area, theme, seed }: Site): void {
  if (theme.patches.length === 0) return;
  for (let row = Math.floor(area.top / PATCH_SPACING) - 1; row * PATCH_SPACING <= area.bottom + 3; row++) {
    for (let column = Math.floor(area.left / PATCH_SPACING) - 1; column * PATCH_SPACING <= area.right + 3; column++) {
      const chance = (salt: number) => hash(column, row, seed + salt);
      if (chance(1) < 0.3) continue;
      const shape = new Path2D();
      addBlot(
        shape,
        (column + chance(2)) * PATCH_SPACING,
        (row + chance(3)) * PATCH_SPACING,
        0.9 + chance(6) * 1.2,
        chance,
      );
      fillShape(easel, shape, pick(theme.patches, chance(7)));
    }
  }
}

/** Stains here and there, and floor that is worn pale in doorways. */
function paintWear(easel: Easel, site: Site): void {
  const [stains, worn] = [new Path2D(), new Path2D()];
  forEachTile(site, (column, row) => {
    const chance = (salt: number) => hash(column, row, site.seed + 20 + salt);
    if (site.rooms.original(column, row) === TILE.door) addBlot(worn, column, row, 0.9, chance);
    else if (chance(1) < 0.07) addBlot(chance(2) < 0.7 ? stains : worn, column, row, 0.35 + chance(3) * 0.55, chance);
  });
  fillShape(easel, stains, COLORS.ink, 0.05);
  fillShape(easel, worn, COLORS.white, 0.055);
}

function addSlab(sketch: Sketch, column: number, row: number, darkness: number): void {
  if (row % 2 === 0) sketch.rect(PASS.across, column - 0.5, row - 0.5, 1, SEAM, 0, darkness);
  if (column % 2 === 0) sketch.rect(PASS.down, column - 0.5, row - 0.5, SEAM, 1, 0, darkness);
}

function addFlooring(sketch: Sketch, { seed }: Site, column: number, row: number, { color, pattern }: Flooring): void {
  const [x, y] = [column - 0.5, row - 0.5];
  sketch.rect(PASS.floor, x, y, 1, 1, color);
  if (pattern === 'slabs') {
    addSlab(sketch, column, row, 0.16);
    if (hash(column >> 1, row >> 1, seed) < 0.35) sketch.rect(PASS.shade, x, y, 1, 1, 0, 0.045);
  } else if (pattern === 'tiles') {
    sketch.rect(PASS.across, x, y, 1, SEAM, 0, 0.12);
    sketch.rect(PASS.down, x, y, SEAM, 1, 0, 0.12);
    if ((column + row) % 2 === 0) sketch.rect(PASS.shade, x, y, 1, 1, COLORS.white, 0.06);
  } else {
    for (const half of [0, 1]) {
      const board = row * 2 + half;
      const along = column + Math.floor(hash(board, 0, seed) * 3);
      sketch.rect(PASS.across, x, y + half / 2, 1, SEAM, 0, 0.16);
      if (along % 3 === 0) sketch.rect(PASS.down, x, y + half / 2, SEAM, 0.5, 0, 0.16);
      if (hash(Math.floor(along / 3), board, seed) < 0.35) sketch.rect(PASS.shade, x, y + half / 2, 1, 0.5, 0, 0.06);
    }
  }
}

function addGrit(sketch: Sketch, { seed }: Site, column: number, row: number): void {
  for (const salt of [30, 33]) {
    const [x, y, size] = [0, 1, 2].map((part) => hash(column, row, seed + salt + part));
    const color = salt === 30 ? COLORS.ink : COLORS.white;
    sketch.rect(PASS.grit, column - 0.5 + x * 0.9, row - 0.5 + y * 0.9, 0.04 + size * 0.06, 0.04, color, 0.1);
  }
}

/** Floors darken toward whatever stands on them, and the light comes from the north-west. */
function paintShadows(easel: Easel, site: Site): void {
  const casts = (column: number, row: number) =>
    isMasonry(site, column, row) || (site.tiles.at(column, row) === TILE.crate && !site.pieceAt(column, row));
  const cells = cellsWhere(site, casts);
  const cast = new Path2D();
  cast.addPath(shapeOf(cells, casts, { inset: -0.02, radius: 0.2 }), { e: 0.17, f: 0.22 });
  fillShape(easel, cast, COLORS.ink, 0.17);
  for (const reach of [0.08, 0.2, 0.36])
    fillShape(easel, shapeOf(cells, casts, { inset: -reach, radius: 0.15 + reach }), COLORS.ink, 0.05);
}

function addClutter(
  sketch: Sketch,
  { rooms, theme, seed }: Site,
  column: number,
  row: number,
  isIndoors: boolean,
): void {
  const chance = (salt: number) => hash(column, row, seed + salt);
  const wallAt = (dx: number, dy: number) => rooms.original(column + dx, row + dy) === TILE.wall;
  // Litter gathers along walls.
  const gathering = !wallAt(0, 0) && (wallAt(0, -1) || wallAt(0, 1) || wallAt(-1, 0) || wallAt(1, 0)) ? 2.2 : 1;
  if (chance(11) > (isIndoors ? 0.04 : 0.085) * gathering) return;
  const sprite = pick(isIndoors ? theme.indoorClutter : theme.outdoorClutter, chance(12));
  const [x, y] = [column + (chance(13) - 0.5) * 0.3, row + (chance(14) - 0.5) * 0.3];
  sketch.sprite(sprite, x, y, (chance(15) - 0.5) * 0.7, 0.8 + chance(16) * 0.4);
}

function addFixture(sketch: Sketch, site: Site, column: number, row: number): void {
  const { tiles, rooms, theme, seed } = site;
  const tile = tiles.at(column, row);
  const original = rooms.original(column, row);
  const turn = isUpright(rooms, column, row) ? TAU / 4 : 0;
  const isDoorway = original === TILE.door || tile === TILE.lockedDoor || tile === TILE.openDoor;
  if (isDoorway) sketch.sprite(ART['door-frame'], column, row, turn);
  if (tile === TILE.glass) sketch.sprite(ART.glass, column, row, turn, 1.02);
  else if (tile === TILE.cover) {
    const joins = (dx: number, dy: number) =>
      tiles.at(column + dx, row + dy) === TILE.cover && !site.pieceAt(column + dx, row + dy);
    const runsDown = (joins(0, -1) || joins(0, 1)) && !joins(-1, 0) && !joins(1, 0);
    // At a corner, one more piece bridges to the run that leaves it.
    for (const dy of [-1, 1])
      if (!runsDown && joins(0, dy)) sketch.sprite(theme.cover, column, row + dy * 0.3, -TAU / 4, 1.04);
    sketch.sprite(theme.cover, column, row, runsDown ? -TAU / 4 : 0, 1.04);
  } else if (tile === TILE.floor && original !== TILE.floor) {
    sketch.sprite(original === TILE.glass ? ART.shards : ART.splinters, column, row, hash(column, row, seed) * TAU);
  }
}

function sketchGround(site: Site): Sketch {
  const { tiles, rooms, theme, seed } = site;
  const sketch = new Sketch();
  forEachTile(site, (column, row) => {
    const tile = tiles.at(column, row);
    const isOffGrid = !isOnGrid(site, column, row);
    const share = site.share?.(column, row);
    if ((isWall(site, column, row) && !isOffGrid) || share === 'fixture') return;
    if (share === 'whole') sketch.rect(PASS.ground, column - 0.5, row - 0.5, 1, 1, theme.ground);
    const room = isOffGrid ? null : tile === TILE.wall ? rooms.around(column, row) : rooms.at(column, row);
    if (room) addFlooring(sketch, site, column, row, pick(theme.floors, hash(room.style, 0, seed)));
    else if (theme.seams > 0) addSlab(sketch, column, row, theme.seams);
    addGrit(sketch, site, column, row);
    if (isOffGrid || (tile === TILE.floor && rooms.original(column, row) === tile))
      addClutter(sketch, site, column, row, room !== null);
  });
  return sketch;
}

/** All that lies below eye level, and so is darkened where the squad cannot see. */
export function paintFloors(easel: Easel, site: Site): void {
  const { left, top, right, bottom } = site.area;
  const paintItemsOn = (...tiles: Piece['on'][]) => {
    for (const item of site.items) if (tiles.includes(item.piece.on)) paintItem(easel, site, item);
  };
  if (!site.share) {
    easel.pen.rect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1, site.theme.ground, 1);
    paintPatches(easel, site);
  }
  sketchGround(site).draw(easel.pen);
  paintItemsOn('floor');
  if (!site.share) paintWear(easel, site);
  paintWater(easel, site);
  paintItemsOn('water');
  paintShadows(easel, site);
  paintSunShadows(easel, site);
  const fixtures = new Sketch();
  forEachTile(site, (column, row) => site.pieceAt(column, row) || addFixture(fixtures, site, column, row));
  fixtures.draw(easel.pen);
  paintItemsOn('cover', 'crate');
}

import { TILE } from '../../content/tiles.ts';
import { hash, pick, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { forEachTile, isOnGrid, type Site, Sketch } from './sketch.ts';
import type { Flooring } from './themes.ts';
import { isUpright, isWallFace } from './walls.ts';

const ART = artIn('tiles', ['splinters', 'shards', 'door-frame', 'glass']);
const PASS = { ground: 0, floor: 1, shade: 2, across: 3, down: 4, shore: 5, water: 6, shadow: 7 } as const;
const SEAM = 0.03;
const SHORE = 0.14;
const SHADOW = 0.26;
const PATCH_SPACING = 5;

export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly rim: number[];
  readonly color: number;
}

/** Broad, uneven changes in the color of open ground. */
export function patchesOf({ area, theme, seed, share }: Site): Patch[] {
  const patches: Patch[] = [];
  if (theme.patches.length === 0 || share) return patches;
  for (let row = Math.floor(area.top / PATCH_SPACING) - 1; row * PATCH_SPACING <= area.bottom + 2; row++) {
    for (let column = Math.floor(area.left / PATCH_SPACING) - 1; column * PATCH_SPACING <= area.right + 2; column++) {
      const chance = (salt: number) => hash(column, row, seed + salt);
      if (chance(1) < 0.3) continue;
      const x = (column + chance(2)) * PATCH_SPACING;
      const y = (row + chance(3)) * PATCH_SPACING;
      const rim = Array.from({ length: 41 }, (_, step) => {
        const angle = (step / 40) * TAU;
        const lobes = Math.sin(angle * 3 + chance(4) * TAU) * 0.16 + Math.sin(angle * 5 + chance(5) * TAU) * 0.08;
        const radius = (0.9 + chance(6) * 1.2) * (1 + lobes);
        return [x + Math.cos(angle) * radius * 1.3, y + Math.sin(angle) * radius * 0.85];
      });
      patches.push({ x, y, rim: rim.flat(), color: pick(theme.patches, chance(7)) });
    }
  }
  return patches;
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

function addWater(sketch: Sketch, { tiles, theme }: Site, column: number, row: number): void {
  const isDry = (dx: number, dy: number) => tiles.at(column + dx, row + dy) !== TILE.water;
  const [x, y] = [column - 0.5, row - 0.5];
  sketch.rect(PASS.shore, x, y, 1, 1, theme.water.deep);
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      if (!isDry(dx, dy)) continue;
      const [left, top] = [dx > 0 ? x + 1 - SHORE : x, dy > 0 ? y + 1 - SHORE : y];
      sketch.rect(PASS.water, left, top, dx ? SHORE : 1, dy ? SHORE : 1, theme.water.shore);
    }
  }
  if (isDry(0, -1)) sketch.rect(PASS.shadow, x, y, 1, 0.1, 0, 0.3);
  if (isDry(-1, 0)) sketch.rect(PASS.shadow, x, y, 0.05, 1, 0, 0.3);
}

/** The light comes from the north-west. */
function addShadow(sketch: Sketch, site: Site, column: number, row: number): void {
  const casts = (dx: number, dy: number) =>
    site.tiles.at(column + dx, row + dy) === TILE.crate || isWallFace(site, column + dx, row + dy);
  const [x, y] = [column - 0.5, row - 0.5];
  const [north, west, corner] = [casts(0, -1), casts(-1, 0), casts(-1, -1)];
  const inset = corner || west ? 0 : SHADOW / 2;
  if (north) sketch.rect(PASS.shadow, x + inset, y, 1 - inset, SHADOW, COLORS.ink, 0.24);
  else if (corner) sketch.rect(PASS.shadow, x, y, SHADOW, SHADOW, COLORS.ink, 0.24);
  if (west) sketch.rect(PASS.shadow, x, y + SHADOW, SHADOW, 1 - SHADOW, COLORS.ink, 0.24);
}

function addClutter(
  sketch: Sketch,
  { rooms, theme, seed }: Site,
  column: number,
  row: number,
  isIndoors: boolean,
): void {
  const chance = (salt: number) => hash(column, row, seed + salt);
  const isWall = (dx: number, dy: number) => rooms.original(column + dx, row + dy) === TILE.wall;
  // Litter gathers along walls.
  const gathering = !isWall(0, 0) && (isWall(0, -1) || isWall(0, 1) || isWall(-1, 0) || isWall(1, 0)) ? 2.2 : 1;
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
    const joins = (dx: number, dy: number) => tiles.at(column + dx, row + dy) === TILE.cover;
    const runsDown = (joins(0, -1) || joins(0, 1)) && !joins(-1, 0) && !joins(1, 0);
    // At a corner, one more piece bridges to the run that leaves it.
    for (const dy of [-1, 1])
      if (!runsDown && joins(0, dy)) sketch.sprite(theme.cover, column, row + dy * 0.3, -TAU / 4, 1.04);
    sketch.sprite(theme.cover, column, row, runsDown ? -TAU / 4 : 0, 1.04);
  } else if (tile === TILE.openDoor) {
    // It stands open against its frame.
    if (turn) sketch.sprite(theme.door, column, row - 0.42, -0.12, 0.85);
    else sketch.sprite(theme.door, column - 0.42, row, TAU / 4 + 0.12, 0.85);
  } else if (tile === TILE.floor && original !== TILE.floor) {
    sketch.sprite(original === TILE.glass ? ART.shards : ART.splinters, column, row, hash(column, row, seed) * TAU);
  }
}

/** All that lies below eye level, and so is darkened where the squad cannot see. */
export function sketchFloors(site: Site): Sketch {
  const { tiles, rooms, theme, seed } = site;
  const sketch = new Sketch();
  forEachTile(site, (column, row) => {
    const tile = tiles.at(column, row);
    const isOffGrid = !isOnGrid(site, column, row);
    if (tile === TILE.wall && !isOffGrid) return;
    const share = site.share?.(column, row);
    if (share === 'fixture' && tile !== TILE.water) return addFixture(sketch, site, column, row);
    if (share === 'whole') sketch.rect(PASS.ground, column - 0.5, row - 0.5, 1, 1, theme.ground);
    const room = rooms.at(column, row);
    if (tile === TILE.water) addWater(sketch, site, column, row);
    else if (room !== null) addFlooring(sketch, site, column, row, pick(theme.floors, hash(room, 0, seed)));
    else if (theme.seams > 0) addSlab(sketch, column, row, theme.seams);
    addShadow(sketch, site, column, row);
    if (isOffGrid || (tile === TILE.floor && rooms.original(column, row) === tile)) {
      addClutter(sketch, site, column, row, room !== null);
    } else addFixture(sketch, site, column, row);
  });
  return sketch;
}

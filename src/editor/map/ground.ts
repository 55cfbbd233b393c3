// The tiles: as the game draws them when close, and one pixel a tile from afar.
import { TILE, TILE_KINDS, TILE_OF_SYMBOL } from '../../content/tiles.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { furnishingOf } from '../../view/furniture/furnishing.ts';
import type { Furnished } from '../../view/furniture/items.ts';
import { seedOf } from '../../view/maths.ts';
import { blankContext } from '../../view/paint/atlas.ts';
import { COLORS } from '../../view/palette.ts';
import { drawDoor } from '../../view/terrain/doors.ts';
import { paintFloors } from '../../view/terrain/floors.ts';
import { Rooms } from '../../view/terrain/rooms.ts';
import { forEachTile, type Land, siteOf } from '../../view/terrain/site.ts';
import { THEME_ART, type ThemeArt } from '../../view/terrain/themes.ts';
import { isUpright, paintWalls } from '../../view/terrain/walls.ts';
import { type Box, boxOf, plainRows } from '../model/grid.ts';
import { remembered } from '../model/remembered.ts';
import type { OwnArt } from './ownArt.ts';
import type { MapPen } from './pen.ts';

const MOST_DETAILED_TILES = 4500;
/** Under this many pixels a tile, neither art nor grid lines can be made out. */
export const LEGIBLE_TILE = 7;

export const themeOf = (level: Pick<LevelDocument, 'theme'>): ThemeArt => THEME_ART[level.theme ?? 'compound'];

type Drawn = Furnished & Pick<LevelDocument, 'name'>;

const landOf = remembered(
  (
    grid: readonly string[],
    furniture: Drawn['furniture'],
    theme: Drawn['theme'],
    scenery: Drawn['scenery'],
    name: string,
  ): Land => {
    const [rooms, seed] = [new Rooms(grid), seedOf(name)];
    const tiles = { width: grid[0].length, height: grid.length, at: rooms.original.bind(rooms) };
    const furnishing = furnishingOf({ grid, furniture, theme, scenery }, rooms, seed);
    return { tiles, rooms, seed, theme: themeOf({ theme }), furnishing };
  },
);

/** The level's grid must hold only tiles. */
export function drawTiles(pen: MapPen, level: Drawn, area: Box, art?: OwnArt): void {
  const land = landOf(level.grid, level.furniture, level.theme, level.scenery, level.name ?? '');
  const { tiles, rooms, theme } = land;
  const hasArt = art?.drawClose(pen, area, theme.ground, tiles.at);
  const share: Land['share'] =
    art && hasArt ? (column, row) => art.themeShare(column, row, tiles.at(column, row)) : undefined;
  const site = siteOf({ ...land, share }, area);
  const easel = { pen, context: pen.context };
  pen.clipped(area.left - 0.5, area.top - 0.5, area.right - area.left + 1, area.bottom - area.top + 1, () => {
    paintFloors(easel, site);
    paintWalls(easel, site);
  });
  forEachTile(site, (column, row) => {
    const tile = tiles.at(column, row);
    if (tile === TILE.crate && !site.pieceAt(column, row)) pen.sprite(theme.crate, column, row);
    if (tile === TILE.door) drawDoor(pen, theme, column, row, isUpright(rooms, column, row));
  });
}

const colorsOf = ({ ground, wall, water }: ThemeArt) => ({
  floor: ground,
  wall: wall.outline,
  door: 0xe0a040,
  crate: 0x9c6430,
  glass: 0xbfeaff,
  cover: wall.top,
  water: water.deep,
  openDoor: ground,
  lockedDoor: 0xe0a040,
});

/** The whole level, a pixel to a tile, which is clear where a map's own art shows it. Only the rows that changed are drawn again. */
export class Overview {
  private readonly context = blankContext(1, 1);
  private rows: readonly string[] = [];
  private theme: ThemeArt | undefined;
  private art: OwnArt | undefined;

  of(rows: readonly string[], theme: ThemeArt, art?: OwnArt): HTMLCanvasElement {
    const { context } = this;
    const [width, height] = [rows[0].length, rows.length];
    if (
      theme !== this.theme ||
      art !== this.art ||
      width !== context.canvas.width ||
      height !== context.canvas.height
    ) {
      Object.assign(context.canvas, { width, height });
      this.rows = [];
    }
    const colors: number[] = [];
    for (const { symbol, name } of TILE_KINDS) if (symbol) colors[symbol.charCodeAt(0)] = colorsOf(theme)[name];
    const image = context.createImageData(width, 1);
    const pixels = new DataView(image.data.buffer);
    rows.forEach((row, y) => {
      if (row === this.rows[y]) return;
      for (let x = 0; x < width; x++) {
        const isShown = art?.themeShare(x, y, TILE_OF_SYMBOL.get(row[x]) ?? TILE.floor) === 'none';
        pixels.setUint32(x * 4, isShown ? 0 : colors[row.charCodeAt(x)] * 256 + 255);
      }
      context.putImageData(image, 0, y);
    });
    [this.rows, this.theme, this.art] = [rows, theme, art];
    return context.canvas;
  }
}

interface Looks {
  /** One for the plain tiles, and one for those that the art does not show. */
  readonly overviews: readonly [Overview, Overview];
  readonly art: OwnArt | undefined;
  readonly showsGrid: boolean;
}

export function drawGround(pen: MapPen, level: LevelDocument, view: Box, { overviews, art, showsGrid }: Looks): void {
  const whole = boxOf(level);
  const [left, top] = [Math.max(0, Math.floor(view.left)), Math.max(0, Math.floor(view.top))];
  const [right, bottom] = [
    Math.min(whole.right, Math.ceil(view.right)),
    Math.min(whole.bottom, Math.ceil(view.bottom)),
  ];
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (width <= 0 || height <= 0) return;
  const { context, scale, pixel } = pen;
  const isLegible = 1 / pixel >= LEGIBLE_TILE;
  if (isLegible && width * height <= MOST_DETAILED_TILES) {
    drawTiles(pen, { ...level, grid: plainRows(level) }, { left, top, right, bottom }, art);
  } else {
    const corner = pen.project(left - 0.5, top - 0.5);
    const draw = (picture: HTMLCanvasElement) => {
      Object.assign(context, { globalAlpha: 1, imageSmoothingEnabled: scale < 2 });
      context.drawImage(picture, left, top, width, height, ...corner, width * scale, height * scale);
    };
    // The plain tiles stand in for art that is not painted yet.
    draw(overviews[0].of(plainRows(level), themeOf(level)));
    if (art) {
      art.drawFromAfar(pen, { left, top, right, bottom }, themeOf(level).ground);
      draw(overviews[1].of(plainRows(level), themeOf(level), art));
    }
    context.imageSmoothingEnabled = true;
  }
  if (!showsGrid || !isLegible) return;
  for (let x = left; x <= right; x++) pen.rect(x - 0.5, top - 0.5, pixel, height, COLORS.ink, 0.13);
  for (let y = top; y <= bottom; y++) pen.rect(left - 0.5, y - 0.5, width, pixel, COLORS.ink, 0.13);
}

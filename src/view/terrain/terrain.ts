import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { touches } from '../furniture/items.ts';
import { keyTo } from '../insignia.ts';
import { covers, grown, hash, isNear, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import type { Surface } from '../paint/surface.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { OwnArt } from '../scenery/ownArt.ts';
import { showsAll } from '../view.ts';
import type { BakedTerrain } from './bakedTerrain.ts';
import { drawDoor, drawOpenDoor } from './doors.ts';
import { drawLockedDoor } from './locks.ts';
import { forEachTile, type Land, siteOf } from './site.ts';
import { THEME_ART, type ThemeArt } from './themes.ts';
import { isUpright } from './walls.ts';

const RIPPLE = art('tiles/ripple');
/** Tiles surveyed beyond the screen, so that the camera can move a while before the next survey. */
const SLACK = 4;
const UNSEEN = 0x9092a6;

/** Lists the tiles that are not baked: those that move, and those that are lit when the squad sees any side. */
function survey(land: Land, area: Rect, frame: Frame, baked: BakedTerrain) {
  const site = siteOf(land, area);
  const afloat = site.items.filter(({ piece }) => piece.on === 'water');
  const water: Point[] = [];
  const crates: Point[] = [];
  const pieces: { x: number; y: number; surface: Surface; from: Rect; to: Rect }[] = [];
  const doors: { x: number; y: number; tile: number; upright: boolean; key: string | undefined }[] = [];
  forEachTile(site, (x, y) => {
    const tile = site.tiles.at(x, y);
    const item = site.pieceAt(x, y);
    const cell = { left: x, top: y, right: x, bottom: y };
    if (tile === TILE.water) {
      if (hash(x, y, site.seed) < 0.45 && !afloat.some((other) => touches(other, cell))) water.push([x, y]);
    } else if (tile === TILE.crate && item) {
      const surface = baked.surfaceOf(item);
      const side = surface.context.canvas.width / item.width;
      const [left, top] = [(x - item.x) * side, (y - item.y) * side];
      pieces.push({ x, y, surface, from: { left, top, right: left + side, bottom: top + side }, to: grown(cell, 0.5) });
    } else if (tile === TILE.crate) crates.push([x, y]);
    else if (tile === TILE.door || tile === TILE.openDoor || tile === TILE.lockedDoor) {
      const key = tile === TILE.lockedDoor ? keyTo(frame, [x, y]) : undefined;
      doors.push({ x, y, tile, upright: isUpright(site.rooms, x, y), key });
    }
  });
  return { land, area, version: frame.tiles.version, water, crates, pieces, doors };
}

const seesAnySide = (frame: Frame, x: number, y: number) =>
  frame.squadSees(x - 0.55, y) ||
  frame.squadSees(x + 0.55, y) ||
  frame.squadSees(x, y - 0.55) ||
  frame.squadSees(x, y + 0.55);

/** The tiles of one level. Only those around the screen are ever looked at. */
export class Terrain {
  readonly theme: ThemeArt;
  private surveyed: ReturnType<typeof survey> | undefined;

  constructor(
    frame: Frame,
    private readonly ownArt?: OwnArt,
    private readonly baked?: BakedTerrain,
  ) {
    this.theme = THEME_ART[frame.level.theme ?? 'compound'];
    baked?.begin(frame);
  }

  /** The color under everything. A map's own art ends at its edge, and there is nothing beyond. */
  get backdrop(): number {
    return this.ownArt?.art || this.ownArt?.isLoading ? COLORS.ink : this.theme.ground;
  }

  /** Call before the frame is drawn, since it makes textures. */
  prepare(frame: Frame, bounds: Rect, tileSize: number, zoom: number): void {
    const { baked, surveyed } = this;
    if (this.ownArt?.isLoading) return;
    baked?.prepare(frame, bounds, tileSize, zoom, this.ownArt?.art);
    if (!baked?.land) return;
    const isFresh = surveyed?.version === frame.tiles.version && surveyed.land === baked.land;
    if (isFresh && covers(surveyed.area, grown(bounds, 1))) return;
    const { left, top, right, bottom } = grown(bounds, SLACK);
    const area = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    this.surveyed = survey(baked.land, area, frame, baked);
  }

  drawGround(context: RenderContext): void {
    const { pen, bounds, time } = context;
    if (!this.surveyed) return;
    this.ownArt?.drawGround(context);
    this.baked?.floors.draw(pen);
    for (const { x, y, tile, upright } of this.surveyed.doors)
      if (tile === TILE.openDoor && isNear(bounds, x, y, 1)) drawOpenDoor(pen, this.theme, x, y, upright);
    for (const [x, y] of this.surveyed.water) {
      const phase = time / 900 + hash(x, y, 1) * TAU;
      const alpha = 0.16 + Math.cos(phase) * 0.14;
      if (isNear(bounds, x, y, 1))
        pen.sprite(RIPPLE, x + Math.sin(phase) * 0.1, y + hash(x, y, 2) * 0.4 - 0.2, 0, 1, alpha);
    }
  }

  /** Whatever stops sight. Its own shadow would hide it, so it goes over the darkness. */
  drawWalls(context: RenderContext): void {
    const { pen, frame, options, bounds, visible } = context;
    if (!this.surveyed) return;
    const { crates, pieces, doors } = this.surveyed;
    this.ownArt?.drawWalls(context);
    this.baked?.walls.draw(pen);
    const isSeen = (x: number, y: number) => showsAll(options) || seesAnySide(frame, x, y);
    const tintAt = (x: number, y: number) => (isSeen(x, y) ? COLORS.white : UNSEEN);
    for (const { x, y, tile, upright, key } of doors) {
      if (tile === TILE.openDoor || !isNear(bounds, x, y, 1)) continue;
      if (tile === TILE.door) drawDoor(pen, this.theme, x, y, upright, tintAt(x, y));
      else drawLockedDoor(pen, x, y, upright, key === undefined ? undefined : visible.keys.get(key), tintAt(x, y));
    }
    for (const [x, y] of crates) if (isNear(bounds, x, y, 1)) pen.sprite(this.theme.crate, x, y, 0, 1, 1, tintAt(x, y));
    // These are baked into the floor too, where the darkness dims those that are not seen.
    for (const { x, y, surface, from, to } of pieces)
      if (isNear(bounds, x, y, 1) && isSeen(x, y)) pen.blit(surface, from, to, 1);
  }
}

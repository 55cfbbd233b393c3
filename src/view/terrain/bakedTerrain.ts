import { TILE } from '../../content/tiles.ts';
import type { Level } from '../../level/schema.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { furnishingOf } from '../furniture/furnishing.ts';
import type { Item } from '../furniture/items.ts';
import { bitmapOf, hasPicture, picturesLoaded } from '../furniture/pictures.ts';
import { grown, seedOf } from '../maths.ts';
import type { Stage } from '../paint/stage.ts';
import type { Surface } from '../paint/surface.ts';
import type { MapArt } from '../scenery/mapArt.ts';
import { BakedLayer, type Baker } from './bakedLayer.ts';
import { paintFloors } from './floors.ts';
import { Rooms } from './rooms.ts';
import type { Easel } from './shapes.ts';
import { cellsWhere, isOnGrid, type Land, NEIGHBORHOOD, type Site, siteOf } from './site.ts';
import { THEME_ART } from './themes.ts';
import { isMasonry, paintWalls } from './walls.ts';

const SAME_LOOK = ['grid', 'furniture', 'theme', 'time', 'name', 'scenery'] as const;

/** Doors are drawn afresh on each frame, so one that opens changes no painting. */
const asBaked = (tile: number) => (tile === TILE.openDoor || tile === TILE.lockedDoor ? TILE.door : tile);

/** The floors, walls and furniture of the level on show. It outlasts a run, so that a retry or a seek paints little. */
export class BakedTerrain {
  /** Below the darkness, and above it. */
  readonly floors = new BakedLayer(this.bakerOf(paintFloors, asBaked, (site) => cellsWhere(site, () => true)));
  readonly walls = new BakedLayer(
    this.bakerOf(
      paintWalls,
      (tile) => Number(tile === TILE.wall),
      (site) =>
        cellsWhere(site, (column, row) => isMasonry(site, column, row) || !!site.pieceAt(column, row)?.standsFree),
    ),
  );
  /** A new one whenever its look may have changed. */
  land: Land | undefined;
  private level: Level | undefined;
  private mapArt: MapArt | undefined;
  private atlasFrame: unknown;
  private readonly pieces = new Map<string, Surface>();
  private tileSize = 0;

  constructor(private readonly stage: Stage) {
    picturesLoaded.listen(() => {
      this.land &&= { ...this.land };
      this.floors.repaintDrafts();
      this.walls.repaintDrafts();
    });
  }

  begin({ level, tiles }: Frame): void {
    const { land } = this;
    if (land && SAME_LOOK.every((field) => level[field] === this.level?.[field])) {
      this.land = { ...land, tiles };
      this.floors.recheck();
      this.walls.recheck();
      return;
    }
    const rooms = new Rooms(level.grid);
    // By name, so that a level keeps its look from one attempt to the next.
    const seed = seedOf(level.name);
    const theme = THEME_ART[level.theme ?? 'compound'];
    [this.level, this.mapArt] = [level, undefined];
    this.land = { tiles, rooms, theme, time: level.time, seed, furnishing: furnishingOf(level, rooms, seed) };
    for (const { kind } of level.furniture ?? []) hasPicture(kind);
    this.repaint();
  }

  /** Paints what the frame will need. Textures must not change while one is being drawn. */
  prepare({ tiles }: Frame, bounds: Rect, tileSize: number, zoom: number, mapArt: MapArt | undefined): void {
    const { land } = this;
    const [atlasFrame] = this.stage.atlas.frames;
    if (land && (mapArt !== this.mapArt || atlasFrame !== this.atlasFrame || tileSize !== this.tileSize)) {
      const share: Land['share'] =
        mapArt &&
        ((column, row) =>
          isOnGrid(land, column, row)
            ? mapArt.themeShare(
                column,
                row,
                this.land?.tiles.at(column, row) ?? TILE.wall,
                land.rooms.original(column, row),
              )
            : 'none');
      [this.mapArt, this.atlasFrame, this.tileSize, this.land] = [mapArt, atlasFrame, tileSize, { ...land, share }];
      this.repaint();
    }
    this.floors.update(tiles, bounds, tileSize, zoom);
    this.walls.update(tiles, bounds, tileSize, zoom);
  }

  /** A piece by itself, to be drawn over the darkness. */
  surfaceOf(item: Item): Surface {
    const key = `${item.kind} ${item.turns}`;
    let surface = this.pieces.get(key);
    if (!surface) {
      const { canvas } = bitmapOf(item, this.tileSize);
      surface = this.stage.makeSurface(canvas.width, canvas.height, false);
      surface.context.drawImage(canvas, 0, 0);
      surface.upload();
      this.pieces.set(key, surface);
    }
    return surface;
  }

  private repaint(): void {
    this.floors.free();
    this.walls.free();
    for (const surface of this.pieces.values()) surface.free();
    this.pieces.clear();
  }

  /** `lookOf` tells apart the tiles that a layer paints differently, and `extentOf` lists those near which it paints. */
  private bakerOf(
    paint: (easel: Easel, site: Site) => void,
    lookOf: (tile: number) => number,
    extentOf: (site: Site) => (readonly [number, number])[],
  ): Baker {
    return {
      stateOf: (cells) => {
        const { left, top, right, bottom } = grown(cells, NEIGHBORHOOD);
        let state = '';
        for (let row = top; row <= bottom; row++)
          for (let column = left; column <= right; column++) state += lookOf(this.land?.tiles.at(column, row) ?? 0);
        return state;
      },
      paint: (cells, scale) => {
        // Things in the tiles next to a chunk reach into it.
        const site = this.land && siteOf(this.land, grown(cells, 1));
        if (!site) return undefined;
        const used =
          site.share && site.items.length > 0
            ? [
                [cells.left, cells.top],
                [cells.right, cells.bottom],
              ]
            : extentOf(site);
        const [columns, rows] = [0, 1].map((axis) => used.map((cell) => cell[axis]));
        const area = {
          left: Math.max(cells.left, Math.min(...columns) - 1) - 0.5,
          top: Math.max(cells.top, Math.min(...rows) - 1) - 0.5,
          right: Math.min(cells.right, Math.max(...columns) + 1) + 0.5,
          bottom: Math.min(cells.bottom, Math.max(...rows) + 1) + 0.5,
        };
        if (used.length === 0) return undefined;
        const surface = this.stage.makeSurface(
          (area.right - area.left) * scale,
          (area.bottom - area.top) * scale,
          false,
        );
        const { context } = surface;
        const pen = Object.assign(this.stage.penOn(context), {
          scale,
          originX: -area.left * scale,
          originY: -area.top * scale,
        });
        paint({ pen, context }, site);
        return { surface, area };
      },
    };
  }
}

import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { keyTo } from '../insignia.ts';
import { covers, grown, hash, isNear, seedOf, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { MapArt } from '../scenery/mapArt.ts';
import type { OwnArt } from '../scenery/ownArt.ts';
import { showsAll } from '../view.ts';
import { patchesOf, sketchFloors } from './floors.ts';
import { drawLockedDoor } from './locks.ts';
import { Rooms } from './rooms.ts';
import { forEachTile, isOnGrid, type Site } from './sketch.ts';
import { THEME_ART, type ThemeArt } from './themes.ts';
import { isUpright, sketchWalls } from './walls.ts';

const RIPPLE = art('tiles/ripple');
/** Tiles sketched beyond the screen, so that the camera can move a while before the next sketch. */
const SLACK = 4;
const UNSEEN = 0x9092a6;

function survey(site: Site, frame: Frame, mapArt: MapArt | undefined) {
  const water: Point[] = [];
  const blocks: Point[] = [];
  const locks: { at: Point; key: string | undefined }[] = [];
  forEachTile(site, (column, row) => {
    const tile = site.tiles.at(column, row);
    if (tile === TILE.water && hash(column, row, site.seed) < 0.45) water.push([column, row]);
    if (tile === TILE.crate || tile === TILE.door) blocks.push([column, row]);
    if (tile === TILE.lockedDoor) locks.push({ at: [column, row], key: keyTo(frame, [column, row]) });
  });
  const { area, tiles } = site;
  return {
    area,
    mapArt,
    version: tiles.version,
    water,
    blocks,
    locks,
    patches: patchesOf(site),
    floors: sketchFloors(site),
    walls: sketchWalls(site),
  };
}

const seesAnySide = (frame: Frame, x: number, y: number) =>
  frame.squadSees(x - 0.55, y) ||
  frame.squadSees(x + 0.55, y) ||
  frame.squadSees(x, y - 0.55) ||
  frame.squadSees(x, y + 0.55);

/** The tiles of one level. Only those around the screen are ever looked at. */
export class Terrain {
  readonly theme: ThemeArt;
  readonly rooms: Rooms;
  private readonly seed: number;
  private surveyed: ReturnType<typeof survey> | null = null;

  constructor(
    { level }: Frame,
    private readonly ownArt?: OwnArt,
  ) {
    this.theme = THEME_ART[level.theme ?? 'compound'];
    this.rooms = new Rooms(level.grid);
    // By name, so that a level keeps its look from one attempt to the next.
    this.seed = seedOf(level.name);
  }

  /** The color under everything. A map's own art ends at its edge, and there is nothing beyond. */
  get backdrop(): number {
    return this.ownArt?.art || this.ownArt?.isLoading ? COLORS.ink : this.theme.ground;
  }

  drawGround(context: RenderContext): void {
    const { pen, frame, bounds, time } = context;
    if (this.ownArt?.isLoading) return;
    this.ownArt?.drawGround(context);
    const { patches, floors, water } = this.around(frame, bounds);
    for (const { x, y, rim, color } of patches) if (isNear(bounds, x, y, 3.5)) pen.fan(x, y, rim, color, 1);
    floors.draw(pen, grown(bounds, 0.5));
    for (const [x, y] of water) {
      const phase = time / 900 + hash(x, y, 1) * TAU;
      const alpha = 0.16 + Math.cos(phase) * 0.14;
      if (isNear(bounds, x, y, 1))
        pen.sprite(RIPPLE, x + Math.sin(phase) * 0.1, y + hash(x, y, 2) * 0.4 - 0.2, 0, 1, alpha);
    }
  }

  /** Whatever stops sight. Its own shadow would hide it, so it goes over the darkness. */
  drawWalls(context: RenderContext): void {
    const { pen, frame, options, bounds, visible } = context;
    if (this.ownArt?.isLoading) return;
    this.ownArt?.drawWalls(context);
    const { walls, blocks, locks } = this.around(frame, bounds);
    walls.draw(pen, grown(bounds, 0.5));
    const tintAt = (x: number, y: number) => (showsAll(options) || seesAnySide(frame, x, y) ? COLORS.white : UNSEEN);
    for (const { at, key } of locks) {
      const insignia = key === undefined ? undefined : visible.keys.get(key);
      if (isNear(bounds, ...at, 1)) drawLockedDoor(pen, ...at, isUpright(this.rooms, ...at), insignia, tintAt(...at));
    }
    for (const [x, y] of blocks) {
      if (!isNear(bounds, x, y, 1)) continue;
      const tint = tintAt(x, y);
      if (frame.tiles.at(x, y) === TILE.crate) pen.sprite(this.theme.crate, x, y, 0, 1, 1, tint);
      else if (isUpright(this.rooms, x, y)) pen.stretched(this.theme.door, x, y - 0.48, TAU / 4, 1.09, 1.8, 1, tint);
      else pen.stretched(this.theme.door, x - 0.48, y, 0, 1.09, 1.8, 1, tint);
    }
  }

  private around(frame: Frame, bounds: Rect): ReturnType<typeof survey> {
    const { tiles } = frame;
    const { rooms, theme, seed, surveyed } = this;
    const mapArt = this.ownArt?.art;
    const isFresh = surveyed?.version === tiles.version && surveyed.mapArt === mapArt;
    if (isFresh && covers(surveyed.area, grown(bounds, 1))) return surveyed;
    const { left, top, right, bottom } = grown(bounds, SLACK);
    const area = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    const site = { tiles, rooms, theme, seed, area };
    const share: Site['share'] =
      mapArt &&
      ((column, row) =>
        isOnGrid(site, column, row)
          ? mapArt.themeShare(column, row, tiles.at(column, row), rooms.original(column, row))
          : 'none');
    this.surveyed = survey({ ...site, share }, frame, mapArt);
    return this.surveyed;
  }
}

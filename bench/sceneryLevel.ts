// A map with its own art, of any size, that looks the same wherever the camera is.
import { packCells, packGrid, packPlaced } from '../src/level/scenery/packing.ts';
import { LEVEL_VERSION, type Level } from '../src/level/schema.ts';

const PIXELS = 16;
const TILE = { ground: 1, wall: 5, flowers: 6, water: 7 };

function sheetUrl(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS * 8, height: PIXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (let tile = 0; tile < 8; tile++)
    Object.assign(context, { fillStyle: `hsl(${tile * 45} 30% 50%)` }).fillRect(tile * PIXELS, 0, PIXELS, PIXELS);
  return canvas.toDataURL();
}

/** Four layers of cells, one of them animated, and a placed tile for every 16 cells. */
export function sceneryLevel(side: number): Level {
  const isWall = (x: number, y: number) => y % 8 === 3 && x % 8 < 5;
  const cells = (tileAt: (x: number, y: number) => number) => ({
    size: [side, side] as [number, number],
    data: packCells(Uint32Array.from({ length: side * side }, (_, at) => tileAt(at % side, Math.floor(at / side)))),
  });
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? '#' : '.')).join(''),
  );
  const placed = Array.from({ length: (side / 4) ** 2 }, (_, at) => ({
    tile: TILE.flowers,
    x: (at % (side / 4)) * 4 * PIXELS,
    y: Math.floor(at / (side / 4)) * 4 * PIXELS,
    ...{ acrossX: 14, acrossY: 8, downX: -8, downY: 14, opacity: 1 },
  }));
  return {
    version: LEVEL_VERSION,
    name: 'Scenery',
    grid,
    entities: [{ kind: 'player', id: 'walker', at: [side / 2 - 8, side / 2] }],
    objectives: [],
    triggers: [],
    scenery: {
      tileSize: [PIXELS, PIXELS],
      grid: packGrid(grid),
      images: [sheetUrl()],
      sheets: [{ first: 1, image: 0, tileSize: [PIXELS, PIXELS] }],
      animations: [{ tile: TILE.water, frames: [0, 1].map((step) => [TILE.water + step, 200]) }],
      layers: [
        cells((x, y) => TILE.ground + ((x + y) % 4)),
        cells((x, y) => (x % 8 > 5 && y % 8 > 5 ? TILE.water : 0)),
        { ...cells((x, y) => ((x ^ y) % 4 === 0 ? TILE.flowers : 0)), opacity: 0.5 },
        { ...cells((x, y) => (isWall(x, y) ? TILE.wall : 0)), depicts: 'wall' },
        { data: packPlaced(placed) },
      ],
    },
  };
}

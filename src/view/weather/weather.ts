// Each flake or drop follows from its place and the time, so nothing is stepped or kept.
import type { Weather } from '../../content/atmosphere.ts';
import { TILE } from '../../content/tiles.ts';
import { clamp, hash, TAU } from '../maths.ts';
import type { Pen } from '../paint/pen.ts';
import { art } from '../paint/sprites.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Rooms } from '../terrain/rooms.ts';

const [FLAKE, WISP, RING] = ['weather/flake', 'light/pool', 'marks/ring'].map(art);
/** Particles belong to squares of this many tiles a side. */
const CELL = 4;
/** Seen from farther away than this many squares, they would be specks. */
const MAX_CELLS = 260;
const WATER = 0xcfe0f4;
const SAND = 0xf0dcb4;

interface Fall {
  readonly perCell: number;
  /** How long one lasts. */
  readonly ms: number;
  /** How far one travels, in tiles. */
  readonly way: readonly [east: number, south: number];
  /** `age` runs from 0 to 1 on its way to `x, y`, and `chance` is its own steady number. */
  draw(pen: Pen, x: number, y: number, age: number, chance: number, isGentle: boolean): void;
}

/** Fades in and out, so that nothing pops. */
const swell = (age: number) => Math.min(1, Math.sin(clamp(age) * Math.PI) * 1.6);

function drawRipple(pen: Pen, x: number, y: number, age: number, size: number): void {
  if (age > 0) pen.sprite(RING, x, y, 0, size * (0.2 + age * 0.8), swell(age) * (1 - age) * 0.55, WATER);
}

const FALLS: Readonly<Record<Exclude<Weather, 'none'>, Fall>> = {
  snow: {
    perCell: 3,
    ms: 4200,
    way: [1.6, 2.2],
    draw(pen, x, y, age, chance) {
      const sway = Math.sin((age + chance) * TAU) * 0.22;
      const left = 1 - age;
      const size = (0.45 + chance * 0.55) * (0.7 + left * 0.6);
      pen.sprite(FLAKE, x - this.way[0] * left + sway, y - this.way[1] * left, 0, size, swell(age) * 0.9);
    },
  },
  rain: {
    perCell: 5,
    ms: 950,
    way: [0.7, 2.6],
    draw(pen, x, y, age, _chance, isGentle) {
      const [east, south] = this.way;
      const left = 1 - age * 2;
      if (left > 0 && !isGentle)
        pen.stretched(
          FLAKE,
          x - east * left,
          y - south * left,
          Math.atan2(south, east),
          5,
          0.22,
          swell(left) * 0.55,
          WATER,
        );
      drawRipple(pen, x, y, -left, 0.42);
    },
  },
  dust: {
    perCell: 2,
    ms: 3600,
    way: [5, 0.7],
    draw(pen, x, y, age, chance) {
      const left = 1 - age;
      const [nowX, nowY] = [x - this.way[0] * left, y - this.way[1] * left + Math.sin((age + chance) * TAU) * 0.15];
      if (chance < 0.3) pen.stretched(WISP, nowX, nowY, 0.14, 1.6 + age, 0.3, swell(age) * 0.16, SAND);
      else pen.stretched(FLAKE, nowX, nowY, 0.14, chance * 0.8, 0.3, swell(age) * 0.6, SAND);
    },
  },
  drips: {
    perCell: 1,
    ms: 3400,
    way: [0, 0],
    draw(pen, x, y, age) {
      const left = 1 - age * 8;
      if (left > 0) pen.stretched(FLAKE, x, y - left * 1.1, 0, 0.4, 0.9, swell(left) * 0.7, WATER);
      for (const lag of [0.125, 0.2]) drawRipple(pen, x, y, (age - lag) * 3, 0.8);
    },
  },
};

/** Only drips fall indoors, each always on the same spot. */
export function drawWeather(context: RenderContext, weather: Weather, rooms: Rooms): void {
  const { pen, frame, bounds, time, lowQuality, flashes, reducedMotion } = context;
  const isDrips = weather === 'drips';
  if (weather === 'none' || reducedMotion || (frame.level.time === 'dark' && !isDrips)) return;
  const fall = FALLS[weather];
  const [east, south] = fall.way;
  const [left, right] = [Math.floor(bounds.left / CELL), Math.floor((bounds.right + east) / CELL)];
  const [top, bottom] = [Math.floor(bounds.top / CELL), Math.floor((bounds.bottom + south) / CELL)];
  if ((right - left) * (bottom - top) > MAX_CELLS) return;
  const isOpen = (x: number, y: number) => rooms.at(Math.round(x), Math.round(y)) === null;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let n = lowQuality ? (row + column) & 1 : fall.perCell; n > 0; n--) {
        const chance = hash(column, row, n);
        const rounds = time / (fall.ms * (0.8 + chance * 0.4)) + hash(column, row, -n);
        const salt = (isDrips ? 0 : Math.floor(rounds)) * 8 + n;
        const x = (column + hash(column, salt, row)) * CELL;
        const y = (row + hash(salt, row, column)) * CELL;
        const falls = isDrips
          ? frame.tiles.at(Math.round(x), Math.round(y)) !== TILE.wall
          : isOpen(x, y) && isOpen(x - east, y - south) && isOpen(x - east / 2, y - south / 2);
        if (falls) fall.draw(pen, x, y, rounds % 1, chance, !flashes);
      }
    }
  }
}

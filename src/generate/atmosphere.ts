import type { Atmosphere, Lamp, Time, Weather } from '../content/atmosphere.ts';
import { TILE } from '../content/tiles.ts';
import type { Theme } from '../content/vocabulary.ts';
import type { TileGrid } from '../level/tileGrid.ts';
import { Dice } from '../sim/core/dice.ts';
import { centerOf, type Tile } from './boxes.ts';
import type { Space } from './floorPlan.ts';

/** These have dice of their own, so that they change nothing else in a level. */
const OWN_STREAM = 0x51f15eed;
const OUTDOORS: readonly Time[] = ['day', 'day', 'day', 'dawn', 'dusk', 'dusk', 'night', 'night'];
const CHOICES: Readonly<Record<Theme, { times: readonly Time[]; weathers: readonly Weather[]; lamp: string }>> = {
  compound: { times: OUTDOORS, weathers: ['none', 'none', 'rain'], lamp: '#ffd9a0' },
  desert: { times: OUTDOORS, weathers: ['none', 'dust', 'dust'], lamp: '#ffc888' },
  lab: { times: ['day', 'night', 'dark', 'dark'], weathers: ['none', 'drips'], lamp: '#d8ecff' },
  snow: { times: OUTDOORS, weathers: ['none', 'snow', 'snow'], lamp: '#ffdcb0' },
};
/** The share of rooms whose lamp is on. */
const LIT = 0.8;
const YARD_LAMP_RADIUS = 7;

/** A room has a lamp overhead, and a yard one on its north wall and one on its south. */
function lampsIn(space: Space, map: TileGrid, dice: Dice): Lamp[] {
  const { x, y, width, height } = space;
  if (space.shape !== 'yard') {
    const radius = Math.min(9, Math.ceil(Math.max(width, height) * 0.6) + 2);
    return dice.chance(LIT) ? [{ at: centerOf(space), radius }] : [];
  }
  const quarter = width >> 2;
  const places: Tile[] = [
    [x + quarter, y - 1],
    [x + width - 1 - quarter, y + height],
  ];
  return places.flatMap((at) => (map.tileAt(at) === TILE.wall ? { at, radius: YARD_LAMP_RADIUS } : []));
}

export function chooseAtmosphere(seed: number, theme: Theme, spaces: readonly Space[], map: TileGrid): Atmosphere {
  const dice = new Dice(seed ^ OWN_STREAM);
  const { times, weathers, lamp: color } = CHOICES[theme];
  const [time, weather] = [dice.pick(times), dice.pick(weathers)];
  if (time === 'day') return { time, weather };
  const lamps = spaces.flatMap((space) => lampsIn(space, map, dice)).map((lamp) => ({ ...lamp, color }));
  return { time, lamps, weather };
}

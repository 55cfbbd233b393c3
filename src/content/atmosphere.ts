// A level's light, weather and background sound. They are only a look, so nothing in the simulation reads them.
import * as z from 'zod';
import { added, amount, hexColor, point } from './fields.ts';
import type { Theme } from './vocabulary.ts';

export const TIMES = ['day', 'dawn', 'dusk', 'night', 'dark'] as const;
export const WEATHERS = ['none', 'snow', 'rain', 'dust', 'drips'] as const;
export const AMBIENCES = ['wind', 'yard', 'town', 'water', 'machines', 'cave', 'wilds'] as const;
export type Time = (typeof TIMES)[number];
export type Weather = (typeof WEATHERS)[number];
export type Ambience = (typeof AMBIENCES)[number];

export const USUAL_LAMP = { color: '#ffd9a0', radius: 7 } as const;

export const lampSchema = z.object({
  at: point('Where it hangs. On a wall, it lights the ground beside that wall.'),
  color: hexColor(`Its color, as "#rrggbb"; "${USUAL_LAMP.color}" if left out.`).optional(),
  radius: amount(1, 20, `How many tiles it lights; ${USUAL_LAMP.radius} if left out.`).optional(),
});

export const atmosphereSchema = z.object({
  time: added(z.enum(TIMES).describe('The time of day. "dark" is indoors, with lamps only.').optional()),
  lamps: added(z.array(lampSchema).max(1000).describe('Lights that stay where they are.').optional()),
  weather: added(z.enum(WEATHERS).describe('What falls or blows. Left out, it follows the theme.').optional()),
  ambience: added(z.enum(AMBIENCES).describe('The sound of the place. Left out, it follows the theme.').optional()),
});

export type Lamp = z.infer<typeof lampSchema>;
export type Atmosphere = z.infer<typeof atmosphereSchema>;

const OF_THEME: Readonly<Record<Theme, { weather: Weather; ambience: Ambience }>> = {
  compound: { weather: 'none', ambience: 'yard' },
  desert: { weather: 'dust', ambience: 'wind' },
  lab: { weather: 'none', ambience: 'machines' },
  snow: { weather: 'snow', ambience: 'wind' },
};

/** A level's atmosphere, with all that it leaves out filled in. */
export function atmosphereOf(level: Atmosphere & { readonly theme?: Theme }): Required<Atmosphere> {
  const usual = OF_THEME[level.theme ?? 'compound'];
  const { time = 'day', lamps = [], weather = usual.weather, ambience = usual.ambience } = level;
  return { time, lamps, weather, ambience };
}

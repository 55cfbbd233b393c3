/** What a player can tune. The view and the sound read the current values on every frame. */
export interface Settings {
  /** These three run from 0 to 1. */
  masterVolume: number;
  effectsVolume: number;
  musicVolume: number;
  /** Multiplies screen shake, from 0 to 1. */
  shake: number;
  /** Off, bright flashes are dimmed and a flashbang darkens the screen instead of whitening it. */
  flashes: boolean;
  blood: boolean;
  hudScale: number;
  /** `auto` drops to `low` when frames are slow. */
  quality: 'auto' | 'high' | 'low';
  gameSpeed: number;
  /** Patterns as well as colors on the body diagram. */
  patterns: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  masterVolume: 0.8,
  effectsVolume: 1,
  musicVolume: 0.5,
  shake: 1,
  flashes: true,
  blood: true,
  hudScale: 1,
  quality: 'auto',
  gameSpeed: 1,
  patterns: false,
};

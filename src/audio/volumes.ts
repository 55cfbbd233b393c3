import type { Settings } from '../storage/settings.ts';

const MUSIC_SHARE = 0.45;
const MENU_SHARE = 0.14;

/**
 * The highest peak of each of the three outputs. Phaser's two go around the limiter, so it leaves room for them:
 * the three never add up to more than the master volume.
 */
export function volumesOf({ masterVolume, effectsVolume, musicVolume }: Settings) {
  const music = MUSIC_SHARE * musicVolume;
  return {
    music: masterVolume * music,
    menu: masterVolume * effectsVolume * MENU_SHARE,
    world: masterVolume * effectsVolume * (1 - music - MENU_SHARE),
  };
}

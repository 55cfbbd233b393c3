// Howler loads files and has no filters, so each sound becomes one WAV file of sprites: its takes, and a muffled one.
import type { Recipe } from '../../../assets/sounds/recipe.ts';
import { renderSound, SOUND_RATE } from './sound.ts';

export type Sprites = Record<string, [startMs: number, lengthMs: number, loop: boolean]>;

/** Samples on each side of a sprite, which keep resampling from smearing one into the next. */
const MARGIN = 441;
const HEADER_BYTES = 44;

function writeHeader(wav: Uint8Array): void {
  const view = new DataView(wav.buffer);
  wav.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, wav.length - 8, true);
  view.setUint32(16, 16, true); // The size of the format chunk.
  view.setUint16(20, 1, true); // Uncompressed.
  view.setUint16(22, 1, true); // One channel.
  view.setUint32(24, SOUND_RATE, true);
  view.setUint32(28, SOUND_RATE * 2, true); // Bytes a second.
  view.setUint16(32, 2, true); // Bytes a sample.
  view.setUint16(34, 16, true); // Bits a sample.
  view.setUint32(40, wav.length - HEADER_BYTES, true);
}

/** The sprites are named `0`, `1` and so on, and `muffled`. */
export function renderSheet(recipe: Recipe): { wav: Uint8Array; sprites: Sprites } {
  const takes = new Map(Array.from({ length: recipe.takes ?? 1 }, (_, take) => [`${take}`, renderSound(recipe, take)]));
  if (recipe.range) takes.set('muffled', renderSound(recipe, 0, true));
  const length = [...takes.values()].reduce((sum, samples) => sum + samples.length + 2 * MARGIN, 0);
  const wav = new Uint8Array(HEADER_BYTES + 2 * length);
  writeHeader(wav);
  const pcm = new Int16Array(wav.buffer, HEADER_BYTES);
  const sprites: Sprites = {};
  const loops = recipe.loop !== undefined;
  let start = MARGIN;
  for (const [name, samples] of takes) {
    sprites[name] = [(1000 * start) / SOUND_RATE, (1000 * samples.length) / SOUND_RATE, loops];
    // A loop's margins hold its own other end.
    const spill = loops ? MARGIN : 0;
    for (let i = -spill; i < samples.length + spill; i++) {
      pcm[start + i] = Math.round(samples[(i + samples.length) % samples.length] * 0x7fff);
    }
    start += samples.length + 2 * MARGIN;
  }
  return { wav, sprites };
}

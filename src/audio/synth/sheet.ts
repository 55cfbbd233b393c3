// Howler loads files and has no filters, so each sound becomes one WAV file of sprites: its takes, and a muffled one.
import type { Recipe } from '../../../assets/sounds/recipe.ts';
import { RATE } from './signal.ts';
import { muffle, renderSound } from './sound.ts';

export type Sprites = Record<string, [startMs: number, lengthMs: number, loop: boolean]>;

/** Samples on each side of a sprite, which keep resampling from smearing one into the next. */
const MARGIN = 320;
const HEADER_BYTES = 44;

function writeHeader(wav: Uint8Array): void {
  const view = new DataView(wav.buffer);
  wav.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, wav.length - 8, true);
  view.setUint32(16, 16, true); // The size of the format chunk.
  view.setUint16(20, 1, true); // Uncompressed.
  view.setUint16(22, 1, true); // One channel.
  view.setUint32(24, RATE, true);
  view.setUint32(28, RATE * 2, true); // Bytes a second.
  view.setUint16(32, 2, true); // Bytes a sample.
  view.setUint16(34, 16, true); // Bits a sample.
  view.setUint32(40, wav.length - HEADER_BYTES, true);
}

/** The sprites are named `0`, `1` and so on, and `muffled`. */
export function renderSheet(recipe: Recipe): { wav: Uint8Array; sprites: Sprites } {
  const clear = Array.from({ length: recipe.takes ?? 1 }, (_, take) => renderSound(recipe, take));
  const takes = new Map(Object.entries(clear));
  if (recipe.range) takes.set('muffled', muffle(clear[0], recipe));
  const length = [...takes.values()].reduce((sum, samples) => sum + samples.length + 2 * MARGIN, 0);
  const wav = new Uint8Array(HEADER_BYTES + 2 * length);
  writeHeader(wav);
  const pcm = new Int16Array(wav.buffer, HEADER_BYTES);
  const sprites: Sprites = {};
  const loops = recipe.loop !== undefined;
  let start = MARGIN;
  for (const [name, samples] of takes) {
    sprites[name] = [(1000 * start) / RATE, (1000 * samples.length) / RATE, loops];
    for (let i = 0; i < samples.length; i++) pcm[start + i] = samples[i] * 0x7fff;
    if (loops) {
      // A loop's margins hold its own other end.
      const end = start + samples.length;
      pcm.copyWithin(start - MARGIN, end - MARGIN, end).copyWithin(end, start, start + MARGIN);
    }
    start += samples.length + 2 * MARGIN;
  }
  return { wav, sprites };
}

/** Howler decodes a data URL without a request, so it loads under any content security policy. */
export function dataUrlOf(wav: Uint8Array): string {
  const chunk = 8192;
  let bytes = '';
  for (let i = 0; i < wav.length; i += chunk)
    bytes += Reflect.apply(String.fromCharCode, null, wav.subarray(i, i + chunk));
  return `data:audio/wav;base64,${btoa(bytes)}`;
}

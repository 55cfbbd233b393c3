// Synthesizes everything off the main thread, the most needed first, and posts each piece as it is ready.
import { STEM_NAMES, STEMS } from '../../../assets/sounds/music.ts';
import { MENU_SOUNDS } from '../../../assets/sounds/signals.ts';
import { SOUND_NAMES, SOUNDS, type SoundName } from '../../../assets/sounds/sounds.ts';
import { dataUrlOf, renderSheet, type Sprites } from './sheet.ts';
import type { Samples } from './signal.ts';
import { renderSound } from './sound.ts';
import { renderStem } from './stem.ts';

export type Synthesized =
  | { type: 'sheet'; name: SoundName; url: string; sprites: Sprites }
  | { type: 'buffer'; name: string; channels: Samples[] }
  | { type: 'done' };

const post = (piece: Synthesized) =>
  postMessage(piece, { transfer: piece.type === 'buffer' ? piece.channels.map(({ buffer }) => buffer) : [] });

for (const [name, recipe] of Object.entries(MENU_SOUNDS)) {
  post({ type: 'buffer', name, channels: [renderSound(recipe)] });
}
for (const name of SOUND_NAMES) {
  const { wav, sprites } = renderSheet(SOUNDS[name]);
  post({ type: 'sheet', name, url: dataUrlOf(wav), sprites });
}
for (const name of STEM_NAMES) post({ type: 'buffer', name, channels: renderStem(STEMS[name]) });
post({ type: 'done' });

import { BEATS_PER_BAR, SECONDS_PER_BEAT } from '../../../assets/sounds/music.ts';
import { A440, hertzOf, type Stem } from '../../../assets/sounds/recipe.ts';
import { renderLayers } from './layer.ts';
import { mixInto, normalize, RATE, reverberate, type Samples, saturate } from './signal.ts';

const PEAK = 0.98;
const HALL_SIZES = { mono: [1.9], wide: [1.8, 2.13] };

/** A stem's channels. Notes and echoes that outlast it carry on at its start. */
export function renderStem(stem: Stem): Samples[] {
  const samplesPerBeat = SECONDS_PER_BEAT * RATE;
  const dry = new Float32Array(Math.round(stem.bars * BEATS_PER_BAR * samplesPerBeat));
  for (const { instrument, notes } of stem.parts) {
    const rendered = new Map<number, Samples>();
    for (const [beat, pitch, force] of notes) {
      const note = rendered.get(pitch) ?? renderLayers(instrument, pitch, hertzOf(pitch) / hertzOf(A440));
      rendered.set(pitch, note);
      mixInto(dry, note, Math.round(beat * samplesPerBeat), force);
    }
  }
  if (stem.drive) saturate(dry, stem.drive);
  const channels = HALL_SIZES[stem.wide ? 'wide' : 'mono'].map((size) => {
    const channel = new Float32Array(dry.length);
    mixInto(channel, reverberate(dry, stem.room, size), 0, 1);
    return channel;
  });
  normalize(PEAK, ...channels);
  return channels;
}

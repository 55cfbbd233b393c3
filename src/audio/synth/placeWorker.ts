// Synthesizes the sound of a place when a level asks for it, since each is long and a level needs two at most.
import { PLACES, type PlaceSound } from '../../../assets/sounds/places.ts';
import { dataUrlOf, renderSheet, type Sprites } from './sheet.ts';

export interface SynthesizedPlace {
  readonly url: string;
  readonly sprites: Sprites;
}

self.onmessage = ({ data }: MessageEvent<PlaceSound>) => {
  const { wav, sprites } = renderSheet(PLACES[data]);
  postMessage({ url: dataUrlOf(wav), sprites } satisfies SynthesizedPlace);
};

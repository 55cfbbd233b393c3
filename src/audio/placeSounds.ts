import type { Howl } from 'howler';
import type { PlaceSound } from '../../assets/sounds/places.ts';
import { atmosphereOf } from '../content/atmosphere.ts';
import type { Level } from '../level/schema.ts';
import { howlOf } from './howlerSpeaker.ts';
import type { SynthesizedPlace } from './synth/placeWorker.ts';

const FADE_IN_MS = 1200;
/** Volume goes in steps of this much, so that a settled loop is left alone. */
const VOLUME_STEP = 0.1;

/** One loop, made in a worker of its own. */
class Loop {
  private readonly worker = new Worker(new URL('./synth/placeWorker.ts', import.meta.url), { type: 'module' });
  private howl: Howl | undefined;
  private voice: number | undefined;
  private volume = 0;

  constructor(name: PlaceSound) {
    this.worker.onmessage = ({ data }: MessageEvent<SynthesizedPlace>) => {
      this.howl = howlOf(data.url, data.sprites);
      this.worker.terminate();
    };
    this.worker.postMessage(name);
  }

  setVolume(volume: number): void {
    const { howl } = this;
    if (volume === this.volume || howl?.state() !== 'loaded') return;
    this.voice ??= howl.play('0');
    if (this.volume === 0) howl.fade(0, volume, FADE_IN_MS, this.voice);
    else howl.volume(volume, this.voice);
    this.volume = volume;
  }

  free(): void {
    this.worker.terminate();
    this.howl?.unload();
  }
}

/** The background of the level on show: its ambience, and any rain. A restart keeps what has been made. */
export class PlaceSounds {
  private readonly loops = new Map<PlaceSound, Loop>();

  begin(level: Level): void {
    const { ambience, weather } = atmosphereOf(level);
    const wanted: PlaceSound[] = weather === 'rain' ? [ambience, weather] : [ambience];
    for (const [name, loop] of this.loops) {
      if (wanted.includes(name)) continue;
      loop.free();
      this.loops.delete(name);
    }
    for (const name of wanted) if (!this.loops.has(name)) this.loops.set(name, new Loop(name));
  }

  /** From 0 to 1. Call it only while the context runs, or Howler saves the sound up. */
  setVolume(volume: number): void {
    for (const loop of this.loops.values()) loop.setVolume(Math.round(volume / VOLUME_STEP) * VOLUME_STEP);
  }
}

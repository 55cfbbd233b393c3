// Music and menu sounds, which play through Phaser.
import { MIXES, type MusicMood, STEM_NAMES, type StemName } from '../../assets/sounds/music.ts';
import type { MenuSound, Playing, SoundManager } from './audio.ts';

/** Seconds for a fade to go most of its way. */
const FADE_SECONDS: Readonly<Record<MusicMood, number>> = {
  menu: 1,
  calm: 2.5,
  tension: 1.8,
  combat: 0.5,
  monster: 0.5,
  silence: 0.25,
};
const DUCK_SECONDS = 0.15;
/** Fades go in steps of this much, so that a settled stem is left alone. */
const VOLUME_STEP = 0.0005;

const approach = (from: number, to: number, seconds: number, fadeSeconds: number) =>
  to + (from - to) * Math.exp(-seconds / fadeSeconds);

export class Jukebox {
  private manager: SoundManager | null = null;
  private readonly buffers = new Map<string, AudioBuffer>();
  private stems: { name: StemName; playing: Playing; share: number; volume: number }[] = [];
  private menuSound: Playing | null = null;
  private duck = 1;

  attach(manager: SoundManager): void {
    for (const { playing } of this.stems.splice(0)) playing.stop();
    this.manager = manager;
    for (const [name, buffer] of this.buffers) manager.add(name, buffer);
  }

  load(name: string, buffer: AudioBuffer): void {
    this.buffers.set(name, buffer);
    this.manager?.add(name, buffer);
  }

  /** One at a time, so that they cannot add up. */
  menu(sound: MenuSound, volume: number): void {
    if (!this.manager || !this.buffers.has(sound)) return;
    this.menuSound?.stop();
    this.menuSound = this.manager.play(sound, { volume });
  }

  /** Moves the mix toward a mood's, by `seconds` of fading. `duck`, up to 1, turns it all down for a while. */
  steer(mood: MusicMood, volume: number, duck: number, seconds: number): void {
    if (this.stems.length === 0) this.startStems();
    this.duck = approach(this.duck, duck, seconds, DUCK_SECONDS);
    for (const stem of this.stems) {
      stem.share = approach(stem.share, MIXES[mood][stem.name] ?? 0, seconds, FADE_SECONDS[mood]);
      const stepped = Math.floor((stem.share * this.duck * volume) / VOLUME_STEP) * VOLUME_STEP;
      if (stepped !== stem.volume) stem.playing.setVolume(stepped);
      stem.volume = stepped;
    }
  }

  /** All start together and never stop, which keeps them in step. */
  private startStems(): void {
    const { manager } = this;
    if (!manager || !STEM_NAMES.every((name) => this.buffers.has(name))) return;
    this.stems = STEM_NAMES.map((name) => ({
      name,
      playing: manager.play(name, { volume: 0, loop: true }),
      share: 0,
      volume: 0,
    }));
  }
}

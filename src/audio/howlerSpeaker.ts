import { Howl, Howler } from 'howler';
import { SOUNDS, type SoundName } from '../../assets/sounds/sounds.ts';
import type { Heard } from './hearing.ts';
import { COPY_LIMIT, type Speaker, type Voice } from './mixer.ts';
import type { Sprites } from './synth/sheet.ts';

/** A WAV file of two silent samples. */
const SILENCE = 'data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEARKwAAIhYAQACABAAZGF0YQQAAAAAAAAA';
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

/** Howler's context, which wakes on any gesture and sleeps in a hidden tab. Null without Web Audio. */
export function openContext(): AudioContext | null {
  if (typeof AudioContext === 'undefined') return null;
  Howler.autoSuspend = false;
  // Without this, an iPhone's silent switch mutes the game.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  // The first Howl replaces the context on a device that is not at 44.1 kHz, so it must come before any use of it.
  const primer = new Howl({ src: SILENCE });
  if (!Howler.usingWebAudio) return null;
  const context = Howler.ctx;
  // Howler learns that its context runs only when it plays something, and defers that sound.
  context.addEventListener('statechange', () => context.state === 'running' && primer.play());
  const wake = () => {
    // A refusal means that there is no device yet, or no permission; the next gesture tries again.
    if (context.state !== 'running') context.resume().catch(() => undefined);
  };
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
  // Phaser restarts loops from display frames, which a hidden tab does not get: the stems would fall out of step.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? context.suspend().catch(() => undefined) : wake(),
  );
  return context;
}

export class HowlerSpeaker implements Speaker {
  private readonly sheets = new Map<SoundName, { howl: Howl; sprites: Sprites; plays: number }>();

  load(sound: SoundName, url: string, sprites: Sprites): void {
    // Each voice starts silent, and is turned up once it has its place.
    const howl = new Howl({ src: url, format: ['wav'], sprite: sprites, volume: 0, pool: COPY_LIMIT });
    howl.once('load', () => this.sheets.set(sound, { howl, sprites, plays: 0 }));
  }

  play(sound: SoundName, heard: Heard, pitch: number): Voice | null {
    const sheet = this.sheets.get(sound);
    // Howler would save up sounds while the context sleeps, and play them all when it wakes.
    if (!sheet || Howler.ctx.state !== 'running') return null;
    const { howl, sprites } = sheet;
    const sprite = heard.muffled ? 'muffled' : `${sheet.plays++ % (SOUNDS[sound].takes ?? 1)}`;
    const id = howl.play(sprite);
    const adjust = ({ pan, volume }: Heard) => {
      // A panner in the middle is 3 dB quieter than none, so whatever has a place goes through one.
      if (SOUNDS[sound].range) howl.stereo(pan, id);
      howl.volume(volume, id);
    };
    adjust(heard);
    if (pitch !== 1) howl.rate(pitch, id);
    return {
      seconds: sprites[sprite][1] / 1000 / pitch,
      adjust,
      hold: (held) => howl.mute(held, id),
      stop: () => howl.stop(id),
    };
  }
}

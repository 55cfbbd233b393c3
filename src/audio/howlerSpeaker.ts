import { Howl, Howler } from 'howler';
import type { Recipe } from '../../assets/sounds/recipe.ts';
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
  const sleep = () => context.suspend().catch(() => undefined);
  // Howler also resumes by itself, when a sound that was still loading starts, and the tab may be hidden by then.
  context.addEventListener(
    'statechange',
    () => context.state === 'running' && (document.hidden ? sleep() : primer.play()),
  );
  const wake = () => {
    // A refusal means that there is no device yet, or no permission; the next gesture tries again.
    if (context.state !== 'running') context.resume().catch(() => undefined);
  };
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
  // Phaser restarts loops from display frames, which a hidden tab does not get: the stems would fall out of step.
  document.addEventListener('visibilitychange', () => (document.hidden ? sleep() : wake()));
  return context;
}

/** Howler throws on any other text. */
function isBase64(text: string): boolean {
  try {
    return atob(text).length > 0;
  } catch {
    return false;
  }
}

/** Each voice starts silent, and is turned up once it has its place. A browser decodes by content, whatever the format. */
export const howlOf = (src: string, sprite?: Sprites) =>
  new Howl({ src, format: ['wav'], sprite, volume: 0, pool: COPY_LIMIT });

function start(howl: Howl, sprite: string | undefined, { range }: Recipe, gain: number, heard: Heard, pitch: number) {
  const id = howl.play(sprite);
  const adjust = ({ pan, volume }: Heard) => {
    // A panner in the middle is 3 dB quieter than none, so whatever has a place goes through one.
    if (range) howl.stereo(pan, id);
    howl.volume(volume * gain, id);
  };
  adjust(heard);
  if (pitch !== 1) howl.rate(pitch, id);
  return { adjust, hold: (held: boolean) => howl.mute(held, id), stop: () => howl.stop(id) };
}

export class HowlerSpeaker implements Speaker {
  private readonly sheets = new Map<SoundName, { howl: Howl; sprites: Sprites; plays: number }>();
  private readonly clips = new Map<string, { howl: Howl; url: string }>();

  load(sound: SoundName, url: string, sprites: Sprites): void {
    const howl = howlOf(url, sprites);
    howl.once('load', () => this.sheets.set(sound, { howl, sprites, plays: 0 }));
  }

  /** Takes a level's own sounds, and frees those of the last level. A broken one is left out. */
  loadClips(urls: ReadonlyMap<string, string>): void {
    const { clips } = this;
    for (const [name, { howl, url }] of clips) {
      if (urls.get(name) === url) continue;
      howl.unload();
      clips.delete(name);
    }
    for (const [name, url] of urls) {
      if (clips.has(name) || !isBase64(url.slice(url.indexOf(',') + 1))) continue;
      const howl = howlOf(url);
      clips.set(name, { howl, url });
      howl.once('loaderror', () => {
        if (clips.get(name)?.howl === howl) clips.delete(name);
        howl.unload();
      });
    }
  }

  play(sound: SoundName, heard: Heard, pitch: number, clip?: string): Voice | null {
    // Howler would save up sounds while the context sleeps, and play them all when it wakes.
    if (Howler.ctx.state !== 'running') return null;
    const recipe = SOUNDS[sound];
    const own = clip === undefined ? undefined : this.clips.get(clip)?.howl;
    // One that is still being decoded starts when it is ready.
    if (own)
      return { ...start(own, undefined, recipe, recipe.level, heard, pitch), seconds: (own.duration() || 1) / pitch };
    const sheet = this.sheets.get(sound);
    if (!sheet) return null;
    const sprite = heard.muffled ? 'muffled' : `${sheet.plays++ % (recipe.takes ?? 1)}`;
    return { ...start(sheet.howl, sprite, recipe, 1, heard, pitch), seconds: sheet.sprites[sprite][1] / 1000 / pitch };
  }
}

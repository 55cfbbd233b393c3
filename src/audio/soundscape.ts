// All the sound of one run, from its events and frames to a speaker. It knows no browser.
import type { MusicMood } from '../../assets/sounds/music.ts';
import { SOUNDS, type SoundName } from '../../assets/sounds/sounds.ts';
import { toTicks } from '../content/vocabulary.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { statusLooksOf } from '../view/statusLooks.ts';
import { announce, callsOf } from './eventSounds.ts';
import { distanceTo, type Ears, earsOf, type Heard, hear, UNPLACED } from './hearing.ts';
import { Mixer, type Speaker, type Voice } from './mixer.ts';
import { Surroundings } from './surroundings.ts';

/** The share of HP under which a survivor hears their own heart. */
const FAINT = 0.3;
const CLOUD_THINNING_TICKS = toTicks(3);
/** Loops are placed anew every so many ticks. */
const LOOP_TICKS = 3;

const CLOUD_LOOPS = { gas: 'cloud', smoke: 'smolder', fire: 'crackle' } as const;

const rangeOf = (sound: SoundName) => SOUNDS[sound].range ?? Infinity;

export class Soundscape {
  private readonly mixer: Mixer;
  private readonly surroundings = new Surroundings();
  private readonly loops = new Map<string, Voice>();
  private loopsTick = -Infinity;
  private held = false;
  private ended = false;

  constructor(private readonly speaker: Speaker) {
    this.mixer = new Mixer(speaker);
  }

  /** `now` is in seconds. */
  notice(events: readonly GameEvent[], frame: Frame, now: number): void {
    const ears = earsOf(frame);
    if (!ears) return;
    const calls = this.surroundings.listen(events, frame, ears);
    for (const event of events) calls.push(...callsOf(event, frame));
    if (frame.outcome !== 'running' && !this.ended) {
      this.ended = true;
      calls.push(announce(frame.outcome));
    }
    if (calls.length > 0) this.mixer.play(calls, ears, now);
  }

  /** Starts, moves, holds and stops the loops. */
  update(frame: Frame, paused: boolean): void {
    if (paused !== this.held) for (const voice of this.loops.values()) voice.hold(paused);
    this.held = paused;
    if (frame.outcome !== 'running') this.keepLoops([]);
    else if (!paused && frame.tick - this.loopsTick >= LOOP_TICKS) {
      this.loopsTick = frame.tick;
      const ears = earsOf(frame);
      this.keepLoops(ears ? this.wantedLoops(frame, ears) : []);
    }
  }

  mood(frame: Frame): MusicMood {
    return this.surroundings.mood(frame);
  }

  silence(): void {
    this.mixer.silence();
    this.keepLoops([]);
  }

  private wantedLoops(frame: Frame, ears: Ears): [SoundName, Heard][] {
    const wanted: [SoundName, Heard][] = [['ringing', { ...UNPLACED, volume: ears.deafness }]];
    const steered = frame.detail(frame.steered);
    if (steered && !steered.down && steered.hp < steered.maxHp * FAINT) wanted.push(['heartbeat', UNPLACED]);
    const lit = this.surroundings.nearestLit(ears);
    if (lit) wanted.push(['sizzle', hear(ears, lit, rangeOf('sizzle'))]);
    const loudest = new Map<SoundName, Heard>();
    for (const { spec, x, y, radius, ticksLeft } of frame.clouds()) {
      const sound = CLOUD_LOOPS[spec.look];
      if (distanceTo(ears, [x, y]) >= rangeOf(sound) + radius) continue;
      const heard = hear(ears, [x, y], rangeOf(sound), radius);
      const volume = heard.volume * Math.min(1, ticksLeft / CLOUD_THINNING_TICKS);
      if (volume > (loudest.get(sound)?.volume ?? 0)) loudest.set(sound, { ...heard, volume });
    }
    if (steered && statusLooksOf(frame.catalog, steered).flames !== null) loudest.set('crackle', UNPLACED);
    wanted.push(...loudest);
    return wanted.filter(([, heard]) => heard.volume > 0);
  }

  private keepLoops(wanted: [SoundName, Heard][]): void {
    const stale = new Map(this.loops);
    for (const [sound, heard] of wanted) {
      // The muffled take is another sprite, so a loop starts anew when it goes behind a wall.
      const key = `${sound} ${heard.muffled}`;
      const playing = this.loops.get(key);
      playing?.adjust(heard);
      const voice = playing ?? this.speaker.play(sound, heard, 1);
      if (voice) this.loops.set(key, voice);
      stale.delete(key);
    }
    for (const [key, voice] of stale) {
      voice.stop();
      this.loops.delete(key);
    }
  }
}

// Decides which of a tick's sounds are worth a voice.
import { SOUNDS, type SoundName } from '../../assets/sounds/sounds.ts';
import type { Call } from './eventSounds.ts';
import { distanceTo, type Ears, fade, type Heard, hear, UNPLACED } from './hearing.ts';

/** A sound that is playing. */
export interface Voice {
  readonly seconds: number;
  adjust(heard: Heard): void;
  /** Silences a loop for a pause. */
  hold(held: boolean): void;
  stop(): void;
}

export interface Speaker {
  /** Null while the sound is not ready, or the browser allows none. */
  play(sound: SoundName, heard: Heard, pitch: number, clip?: string): Voice | null;
}

/** Sounds of others at once. The player's own come on top. */
export const VOICE_LIMIT = 24;
/** Voices of one sound, for the player and for others each. */
export const COPY_LIMIT = 5;
const STARTS_PER_TICK = 5;
/** Seconds. Copies that start closer together than this only sound louder. */
const SHORTEST_GAP = 0.045;
/** How many times its loudness an `urgent` sound counts for. */
const URGENCY = 4;
const INAUDIBLE = 0.004;

interface Sounding {
  readonly call: Call;
  readonly voice: Voice;
  readonly started: number;
  readonly weight: number;
}

function weightOf({ sound }: Call, volume: number): number {
  const { level, urgent } = SOUNDS[sound];
  return volume * level * (urgent ? URGENCY : 1);
}

const nameOf = ({ sound, clip }: Call) => (clip === undefined ? sound : `clip ${clip}`);

/** Of each sound, the player's own call and the nearest of the others. No ray is cast for the rest. */
function shortlist(calls: readonly Call[], ears: Ears): Call[] {
  const own = new Map<string, Call>();
  const others = new Map<string, { call: Call; weight: number }>();
  for (const call of calls) {
    if (call.own || !call.at) own.set(nameOf(call), call);
    else {
      const weight = weightOf(call, fade(distanceTo(ears, call.at), SOUNDS[call.sound].range ?? Infinity));
      if (weight > (others.get(nameOf(call))?.weight ?? INAUDIBLE)) others.set(nameOf(call), { call, weight });
    }
  }
  return [...own.values(), ...[...others.values()].sort((a, b) => b.weight - a.weight).map(({ call }) => call)];
}

export class Mixer {
  private sounding: Sounding[] = [];

  constructor(private readonly speaker: Speaker) {}

  /** `now` is in seconds. */
  play(calls: readonly Call[], ears: Ears, now: number): void {
    this.sounding = this.sounding.filter(({ started, voice }) => now < started + voice.seconds);
    let starts = 0;
    for (const call of shortlist(calls, ears)) {
      if (call.own) this.start(call, ears, now);
      else if (starts < STARTS_PER_TICK && this.start(call, ears, now)) starts++;
    }
  }

  silence(): void {
    for (const { voice } of this.sounding.splice(0)) voice.stop();
  }

  private start(call: Call, ears: Ears, now: number): boolean {
    const { range = Infinity, vary = 0 } = SOUNDS[call.sound];
    // The bang arrives in the same tick as the deafness that it causes.
    const listener = call.sound === 'flashbang' ? { ...ears, deafness: 0 } : ears;
    const heard = call.at ? hear(listener, call.at, call.own ? Infinity : range) : UNPLACED;
    const weight = weightOf(call, heard.volume);
    if (!this.makeRoom(call, weight, now)) return false;
    const pitch = (call.pitch ?? 1) * (1 + vary * (2 * Math.random() - 1));
    const voice = this.speaker.play(call.sound, heard, pitch, call.clip);
    if (voice) this.sounding.push({ call, voice, started: now, weight });
    return voice !== null;
  }

  /** At a limit, stops the voice that is faintest by now, unless the new sound is fainter still. */
  private makeRoom(call: Call, weight: number, now: number): boolean {
    const peers = this.sounding.filter((other) => other.call.own === call.own);
    const copies = peers.filter((other) => nameOf(other.call) === nameOf(call));
    if (!call.own && copies.some((copy) => now - copy.started < SHORTEST_GAP && copy.weight * 2 > weight)) return false;
    const crowded = !call.own && peers.length >= VOICE_LIMIT;
    if (copies.length < COPY_LIMIT && !crowded) return true;
    const weightNow = (other: Sounding) => other.weight * (1 - (now - other.started) / other.voice.seconds) ** 2;
    const rivals = copies.length < COPY_LIMIT ? peers : copies;
    const faintest = rivals.reduce((a, b) => (weightNow(b) < weightNow(a) ? b : a));
    if (!call.own && weightNow(faintest) >= weight) return false;
    faintest.voice.stop();
    this.sounding.splice(this.sounding.indexOf(faintest), 1);
    return true;
  }
}

import { Howler } from 'howler';
import type { Frame } from '../sim/frame/frame.ts';
import type { Settings } from '../storage/settings.ts';
import type { GameAudio } from './audio.ts';
import { earsOf } from './hearing.ts';
import { HowlerSpeaker, openContext } from './howlerSpeaker.ts';
import { Jukebox } from './jukebox.ts';
import { limit } from './limiter.ts';
import { PlaceSounds } from './placeSounds.ts';
import { Soundscape } from './soundscape.ts';
import { RATE } from './synth/signal.ts';
import type { Synthesized } from './synth/worker.ts';
import { volumesOf } from './volumes.ts';

const MUSIC_IN_PAUSE = 0.5;
const MUSIC_WHILE_DEAF = 0.1;

const nothing = () => undefined;
const SILENT: GameAudio = {
  context: null,
  attach: nothing,
  begin: nothing,
  notice: nothing,
  update: nothing,
  menu: nothing,
};

/** Starts the worker, and hands each sound to its player as it arrives. */
function synthesize(speaker: HowlerSpeaker, jukebox: Jukebox): void {
  const worker = new Worker(new URL('./synth/worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Synthesized>) => {
    if (data.type === 'done') worker.terminate();
    else if (data.type === 'sheet') speaker.load(data.name, data.url, data.sprites);
    else {
      const { name, channels } = data;
      const buffer = new AudioBuffer({
        length: channels[0].length,
        numberOfChannels: channels.length,
        sampleRate: RATE,
      });
      for (const [index, samples] of channels.entries()) buffer.copyToChannel(samples, index);
      jukebox.load(name, buffer);
    }
  };
}

/** What multiplies the music's volume just now. */
function duckOf(frame: Frame | null, paused: boolean, deafness: number): number {
  if (!frame) return 1;
  return (paused ? MUSIC_IN_PAUSE : 1) * (1 - deafness * (1 - MUSIC_WHILE_DEAF));
}

/** Call once for a page. It returns at once, and each sound can be heard as soon as it has been synthesized. */
export function createAudio(settings: () => Settings): GameAudio {
  const context = openContext();
  if (!context) return SILENT;
  const ceiling = limit(Howler.masterGain);
  const speaker = new HowlerSpeaker();
  const jukebox = new Jukebox();
  synthesize(speaker, jukebox);
  const place = new PlaceSounds();
  let soundscape = new Soundscape(speaker);
  let lastUpdate = context.currentTime;
  let worldVolume = 0;

  return {
    context,
    attach: (sounds) => jukebox.attach(sounds),
    begin(frame) {
      soundscape.silence();
      place.begin(frame.level);
      speaker.loadClips(frame.catalog.sounds);
      soundscape = new Soundscape(speaker);
    },
    notice: (events, frame) => soundscape.notice(events, frame, context.currentTime),
    update(frame, paused) {
      if (frame) soundscape.update(frame, paused);
      else soundscape.silence();
      const { music, world } = volumesOf(settings());
      if (world !== worldVolume) ceiling.gain.setTargetAtTime(world, context.currentTime, 0.01);
      worldVolume = world;
      if (context.state !== 'running') return;
      const deafness = (frame && earsOf(frame)?.deafness) ?? 0;
      place.setVolume(frame && !paused ? 1 - deafness : 0);
      jukebox.steer(
        frame ? soundscape.mood(frame) : 'menu',
        music,
        duckOf(frame, paused, deafness),
        context.currentTime - lastUpdate,
      );
      lastUpdate = context.currentTime;
    },
    menu(sound) {
      if (context.state === 'running') jukebox.menu(sound, volumesOf(settings()).menu);
    },
  };
}

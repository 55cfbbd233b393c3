import type Phaser from 'phaser';
import type { SoundManager } from '../audio/audio.ts';

export function soundsOf({ cache, sound: manager }: Phaser.Game): SoundManager {
  // The app decides what a loss of focus silences, and the context is shared with the world's sounds.
  manager.pauseOnBlur = false;
  return {
    add(key, buffer) {
      cache.audio.add(key, buffer);
    },
    play(key, options) {
      const sound = manager.add(key, options);
      let playing = true;
      const stop = () => {
        if (playing) manager.remove(sound);
        playing = false;
      };
      // Phaser reports the end from within its walk over the list that `stop` changes.
      sound.once('complete', () => queueMicrotask(stop));
      sound.play();
      return {
        setVolume(volume) {
          if (playing) sound.setVolume(volume);
        },
        stop,
      };
    },
  };
}

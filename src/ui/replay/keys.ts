import type { Playback } from './playback.ts';

export const CAMERA_KEY = 'KeyF';
const ZOOM_STEP = 1.25;

type Command = (playback: Playback) => void;

const stepBy =
  (ticks: number): Command =>
  (playback) => {
    playback.paused = true;
    playback.seek(playback.tick + ticks);
  };
const zoomIn: Command = ({ camera }) => camera.move([0, 0], ZOOM_STEP);
const zoomOut: Command = ({ camera }) => camera.move([0, 0], 1 / ZOOM_STEP);

/** By `KeyboardEvent.code`. Pausing, leaving, moving and picking units use the player's own keys from the game. */
export const VIEWER_KEYS: ReadonlyMap<string, Command> = new Map<string, Command>([
  ['ArrowLeft', (playback) => playback.nudge(-1)],
  ['ArrowRight', (playback) => playback.nudge(1)],
  ['ArrowUp', (playback) => playback.changeSpeed(1)],
  ['ArrowDown', (playback) => playback.changeSpeed(-1)],
  ['Home', (playback) => playback.seek(0)],
  ['End', (playback) => playback.seek(Infinity)],
  ['PageUp', (playback) => playback.skip(-1)],
  ['PageDown', (playback) => playback.skip(1)],
  ['Comma', stepBy(-1)],
  ['Period', stepBy(1)],
  [CAMERA_KEY, ({ camera }) => camera.toggle()],
  ['Equal', zoomIn],
  ['NumpadAdd', zoomIn],
  ['Minus', zoomOut],
  ['NumpadSubtract', zoomOut],
]);

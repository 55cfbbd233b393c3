import { type Action, type Bindings, MOVE_ACTIONS, SURVIVOR_ACTIONS } from '../../input/actions.ts';
import type { Playback } from './playback.ts';

/** The free camera goes by the key of an action that a replay has no other use for, so it follows any rebinding. */
export const CAMERA_ACTION: Action = 'melee';
const ACTIONS_IN_USE: readonly Action[] = [
  ...MOVE_ACTIONS,
  ...SURVIVOR_ACTIONS,
  CAMERA_ACTION,
  'pause',
  'restart',
  'inspect',
];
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
const VIEWER_KEYS: ReadonlyMap<string, Command> = new Map<string, Command>([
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
  ['Equal', zoomIn],
  ['NumpadAdd', zoomIn],
  ['Minus', zoomOut],
  ['NumpadSubtract', zoomOut],
]);

/** The viewer's own use of a key, unless that is the player's first key for something that a replay needs too. */
export const viewerCommand = (code: string, bindings: Bindings): Command | undefined =>
  ACTIONS_IN_USE.some((action) => bindings[action][0] === code) ? undefined : VIEWER_KEYS.get(code);

import type { Frame, Rect } from '../sim/frame/frame.ts';
import type { Cast } from './cast.ts';
import type { Pen } from './paint/pen.ts';
import type { Sprite } from './paint/sprites.ts';
import type { Shot } from './view.ts';

/** All that a layer needs to draw one display frame. */
export interface Moment {
  readonly pen: Pen;
  readonly shot: Shot;
  readonly frame: Frame;
  readonly cast: Cast;
  /** The part of the world that is on screen. */
  readonly bounds: Rect;
  /** Game time in ms, which stands still in a pause. */
  readonly time: number;
  /** The size of marks and pointers, which stay readable when the camera pulls back. */
  readonly markSize: number;
  readonly lowQuality: boolean;
  readonly flashes: boolean;
  readonly blood: boolean;
  readonly reducedMotion: boolean;
  /** Thumbs and their buttons cover the sides of the screen. */
  readonly touchScreen: boolean;
  label(text: string): Sprite;
}

import type { Frame, Rect } from '../sim/frame/frame.ts';
import type { Pen } from './paint/pen.ts';
import type { Sprite } from './paint/sprites.ts';
import type { RenderOptions } from './view.ts';
import type { VisibleEntities } from './visibleEntities.ts';

/** All that a layer needs to draw one display frame. */
export interface RenderContext {
  readonly pen: Pen;
  readonly options: RenderOptions;
  readonly frame: Frame;
  readonly visible: VisibleEntities;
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

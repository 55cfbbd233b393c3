import type { Frame, Rect } from '../sim/frame/frame.ts';
import type { FullPen } from './paint/compositor.ts';
import { art, type Sprite } from './paint/sprites.ts';
import type { RenderOptions } from './view.ts';
import type { VisibleEntities } from './visibleEntities.ts';

/** All that a layer needs to draw one display frame. */
export interface RenderContext {
  readonly pen: FullPen;
  readonly options: RenderOptions;
  readonly frame: Frame;
  readonly visible: VisibleEntities;
  /** The part of the world that is on screen. */
  readonly bounds: Rect;
  /** Canvas pixels for each tile at a zoom of 1. */
  readonly tileSize: number;
  /** Game time in ms, which stands still in a pause. */
  readonly time: number;
  /** The same for flames, but always 0 for a player who wants nothing to flicker. */
  readonly flickerTime: number;
  /** The size of marks and pointers, which stay readable when the camera pulls back. */
  readonly markSize: number;
  readonly lowQuality: boolean;
  readonly flashes: boolean;
  readonly blood: boolean;
  readonly reducedMotion: boolean;
  /** Thumbs and their buttons cover the sides of the screen. */
  readonly touchScreen: boolean;
  /** One of the level's own pictures, if it has one of this name that can be drawn. */
  picture(name: string, usualSize: number): Sprite | undefined;
  label(text: string): Sprite;
}

/** A prop, pickup or grenade: the level's own picture, usually as large as its look, or else that look. */
export function itemSprite(
  { picture: find }: RenderContext,
  { look, picture }: { look: string; picture: string },
): Sprite {
  const standIn = art(`items/${look}`);
  return find(picture, Math.max(standIn.width, standIn.height)) ?? standIn;
}

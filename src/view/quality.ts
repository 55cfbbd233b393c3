import type { Settings } from '../storage/settings.ts';

const SLOW_FRAME = 36;
/** A gap this long is a hidden tab or a level loading, not a slow frame. */
const STALL = 1000;
/** One hitch counts for no more than this. */
const WORST_FRAME = 150;
const PATIENCE = 1500;
const LOW_QUALITY_PIXELS = 1280 * 720;

/** Decides `auto` quality. It only ever drops, since going back and forth would show. */
export class Quality {
  private debt = 0;
  private slow = false;

  record(frameTime: number): void {
    if (frameTime > STALL) return;
    const counted = Math.min(frameTime, WORST_FRAME);
    this.debt = Math.max(0, this.debt + (frameTime > SLOW_FRAME ? counted : -counted));
    this.slow ||= this.debt > PATIENCE;
  }

  isLow(setting: Settings['quality']): boolean {
    return setting === 'auto' ? this.slow : setting === 'low';
  }
}

/** Canvas pixels for each CSS pixel. */
export function resolutionFor(width: number, height: number, pixelRatio: number, isLow: boolean): number {
  return isLow ? Math.min(pixelRatio, Math.sqrt(LOW_QUALITY_PIXELS / (width * height))) : pixelRatio;
}

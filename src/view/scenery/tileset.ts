import { type Scenery, type Sheet, withoutFlips } from '../../level/scenery/schema.ts';
import type { SheetImage } from './images.ts';

const MOST_REMEMBERED = 65_536;

/** Where a numbered tile is in its image. */
export interface Cut {
  readonly image: SheetImage;
  readonly sheet: Sheet;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function cutOf(sheet: Sheet, image: SheetImage, index: number): Cut | undefined {
  const { tileSize: [width, height] = [image.width, image.height], start: [left, top] = [0, 0], spacing = 0 } = sheet;
  const columns = sheet.columns ?? Math.floor((image.width - left + spacing) / (width + spacing));
  const x = left + (index % columns) * (width + spacing);
  const y = top + Math.floor(index / columns) * (height + spacing);
  const isInImage = width > 0 && height > 0 && x < image.width && y < image.height;
  return isInImage ? { image, sheet, x, y, width, height } : undefined;
}

/** All the numbered tiles of a scenery. */
export class Tileset {
  private readonly sheets: { sheet: Sheet; image: SheetImage }[];
  private readonly cuts = new Map<number, Cut>();
  private readonly animations: Map<number, { frames: [tile: number, ms: number][]; length: number }>;

  constructor({ sheets, animations = [] }: Scenery, images: readonly SheetImage[]) {
    this.sheets = sheets
      .map((sheet, at) => ({ sheet, image: images[at] }))
      .sort((a, b) => a.sheet.first - b.sheet.first);
    this.animations = new Map(
      animations.map(({ tile, frames }) => [tile, { frames, length: frames.reduce((sum, [, ms]) => sum + ms, 0) }]),
    );
  }

  /** Undefined for a number that no sheet has. */
  cut(tile: number): Cut | undefined {
    const number = withoutFlips(tile);
    const known = this.cuts.get(number);
    if (known) return known;
    let [low, high] = [0, this.sheets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sheets[middle].sheet.first <= number) low = middle + 1;
      else high = middle;
    }
    const owner = this.sheets[low - 1];
    const cut = owner && cutOf(owner.sheet, owner.image, number - owner.sheet.first);
    if (cut && this.cuts.size < MOST_REMEMBERED) this.cuts.set(number, cut);
    return cut;
  }

  isAnimated(tile: number): boolean {
    return this.animations.has(withoutFlips(tile));
  }

  /** The tile that one shows after `time` ms, without flips. */
  frameOf(tile: number, time: number): number {
    const animation = this.animations.get(withoutFlips(tile));
    if (!animation) return withoutFlips(tile);
    let left = time % animation.length;
    for (const [frame, ms] of animation.frames) {
      left -= ms;
      if (left < 0) return frame;
    }
    return animation.frames[0][0];
  }
}

import type { Picture } from '../../content/looks.ts';
import { clamp } from '../maths.ts';
import { loadPicture } from '../pictures.ts';
import { type Atlas, blankContext, FIRST_FREE_INDEX } from './atlas.ts';
import type { Sprite } from './sprites.ts';

/** For all of a level's pictures together: 32 MB. */
const MOST_PIXELS = 8_000_000;
const LONGEST_SIDE = 1024;
/** In tiles: no default size is larger. */
const USUAL_SIZE = 3;

type Pictures = ReadonlyMap<string, Picture>;

const areAlike = (these: Pictures, those: Pictures) =>
  these.size === those.size &&
  [...these].every(([name, { image, size }]) => those.get(name)?.image === image && those.get(name)?.size === size);

/** The textures of a level's own pictures. Until one has loaded, and if it is broken, it is not found. */
export class Gallery {
  private pictures: Pictures = new Map();
  private pixelsPerTile = 0;
  private readonly hung = new Map<string, { index: number; aspect: number }>();

  constructor(private readonly atlas: Atlas) {}

  /** Frees the last run's pictures, unless these are the same, so that a retry or a seek shows no stand-ins. */
  show(pictures: Pictures): void {
    if (areAlike(pictures, this.pictures)) return;
    for (const { index } of this.hung.values()) this.atlas.release(index);
    this.hung.clear();
    this.pictures = pictures;
    this.load();
  }

  /** Draws them again if the atlas has changed its scale. */
  refit(): void {
    if (this.pixelsPerTile !== this.atlas.pixelsPerTile) this.load();
  }

  /** Centered on its pivot. It is `usualSize` tiles wide unless the level says otherwise. */
  find(name: string, usualSize: number): Sprite | undefined {
    const hung = this.hung.get(name);
    if (!hung) return undefined;
    const width = this.pictures.get(name)?.size ?? usualSize / Math.max(1, hung.aspect);
    const height = width * hung.aspect;
    return { index: hung.index, left: -width / 2, top: -height / 2, width, height };
  }

  private load(): void {
    this.pixelsPerTile = this.atlas.pixelsPerTile;
    for (const [place, [name, picture]] of [...this.pictures].entries())
      void this.hang(name, picture, FIRST_FREE_INDEX + place);
  }

  private async hang(name: string, picture: Picture, index: number): Promise<void> {
    const { pictures } = this;
    const image = await loadPicture(picture);
    if (!image || pictures !== this.pictures) return;
    const aspect = image.naturalHeight / image.naturalWidth;
    const longest = Math.min(LONGEST_SIDE, Math.sqrt(MOST_PIXELS / pictures.size));
    const width = Math.min((picture.size ?? USUAL_SIZE) * this.pixelsPerTile, longest, longest / aspect);
    const [across, down] = [width, width * aspect].map((pixels) => clamp(Math.round(pixels), 1, LONGEST_SIDE));
    const context = blankContext(across, down);
    // Pixel art stays crisp as it grows.
    context.imageSmoothingEnabled = picture.image.startsWith('data:image/svg') || image.naturalWidth * 2 > across;
    context.imageSmoothingQuality = 'high';
    try {
      context.drawImage(image, 0, 0, across, down);
      this.atlas.hold(index, context.canvas);
    } catch {
      // Its header was sound and the rest is not, or the browser will not let it be read.
      return;
    }
    this.hung.set(name, { index, aspect });
  }
}

// The pictures of furniture are files beside the script. Each is fetched when it is first wanted.
import { Signal } from '../../storage/signal.ts';
import { blankContext } from '../paint/atlas.ts';
import { svgUrl } from '../paint/sprites.ts';
import type { Item } from './items.ts';

/** The build puts a hash of the pictures into this folder's name. */
const FOLDER = 'assets/furniture/';
const MOST_PIXELS_PER_TILE = 256;
/** For all the bitmaps together: 32 MB. */
const MOST_PIXELS = 8_000_000;

/** Undefined while it loads, and if it cannot be had. */
const images = new Map<string, HTMLImageElement | undefined>();
const bitmaps = new Map<string, HTMLCanvasElement>();
let pixels = 0;
let pending = 0;

/** Sent when all the pictures that were asked for have come or failed. */
export const picturesLoaded = new Signal();
export const arePicturesPending = (): boolean => pending > 0;

export const pictureUrl = (kind: string): string => `${FOLDER}${kind}.svg`;

async function load(kind: string): Promise<void> {
  images.set(kind, undefined);
  pending++;
  try {
    const svg = await (await fetch(pictureUrl(kind))).text();
    // Some browsers will not draw an SVG that has no size of its own.
    const sized = svg.replace(/<svg[^>]*viewBox="0 0 (\d+) (\d+)"[^>]*/, (tag, width, height) =>
      / width=/.test(tag) ? tag : `${tag} width="${width}" height="${height}"`,
    );
    const image = Object.assign(new Image(), { src: svgUrl(sized) });
    await image.decode();
    images.set(kind, image);
  } catch {
    // The theme's own tiles stand in.
  }
  if (--pending === 0) picturesLoaded.send();
}

/** Asks for it too. */
export function hasPicture(kind: string): boolean {
  if (!images.has(kind)) void load(kind);
  return images.get(kind) !== undefined;
}

/** The picture of a piece, turned, for drawing at `scale` pixels a tile. It must have loaded. */
export function bitmapOf({ kind, piece, turns }: Pick<Item, 'kind' | 'piece' | 'turns'>, scale: number) {
  const detail = Math.min(MOST_PIXELS_PER_TILE, Number.isInteger(scale) ? scale : 2 ** Math.ceil(Math.log2(scale)));
  const key = `${kind} ${turns} ${detail}`;
  let canvas = bitmaps.get(key);
  if (!canvas) {
    const [width, height] = piece.size.map((tiles) => tiles * detail);
    const context = turns % 2 ? blankContext(height, width) : blankContext(width, height);
    canvas = context.canvas;
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(images.get(kind) as HTMLImageElement, -width / 2, -height / 2, width, height);
    if (pixels > MOST_PIXELS) {
      bitmaps.clear();
      pixels = 0;
    }
    pixels += width * height;
    bitmaps.set(key, canvas);
  }
  return { canvas, detail };
}

import { isSceneryImage } from '../../level/scenery/images.ts';
import { SCENERY_LIMITS, type Scenery } from '../../level/scenery/schema.ts';

export type SheetImage = ImageBitmap | HTMLCanvasElement;

/** A canvas whose pixels are quick to read. */
export function readableContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Undefined for anything but "#rrggbb". */
export const colorOf = (text = ''): number | undefined =>
  /^#[\da-f]{6}$/i.test(text) ? Number.parseInt(text.slice(1), 16) : undefined;

/** Unlike `decode`, this reads only the header, so that a vast image is refused before it is unpacked. */
function open(url: string): Promise<HTMLImageElement> {
  if (!isSceneryImage(url)) throw new Error('not an image');
  const image = new Image();
  return new Promise((done, onerror) => Object.assign(image, { onload: () => done(image), onerror, src: url }));
}

function withoutColor(image: SheetImage, color: number): SheetImage {
  const context = readableContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const view = new DataView(pixels.data.buffer);
  for (let at = 0; at < view.byteLength; at += 4) if (view.getUint32(at) >>> 8 === color) view.setUint32(at, 0);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** The image of each sheet. Rejects if one is broken, or they are past a limit. */
export async function loadSheetImages({ images, sheets }: Scenery): Promise<SheetImage[]> {
  const loaded = new Map<string, SheetImage>();
  let pixels = 0;
  const result: SheetImage[] = [];
  for (const sheet of sheets) {
    const transparent = colorOf(sheet.transparent);
    const key = `${sheet.image} ${transparent}`;
    let image = loaded.get(key);
    if (!image) {
      const file = await open(images[sheet.image]);
      const { naturalWidth: width, naturalHeight: height } = file;
      pixels += width * height;
      if (Math.max(width, height) > SCENERY_LIMITS.imageSide || pixels > SCENERY_LIMITS.imagePixels)
        throw new Error('too large');
      // Map editors take a file's colors as they are, and a transparent color must match exactly.
      image = await createImageBitmap(file, { colorSpaceConversion: 'none' });
      if (transparent !== undefined) image = withoutColor(image, transparent);
      loaded.set(key, image);
    }
    result.push(image);
  }
  return result;
}

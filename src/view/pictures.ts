// A level's own pictures. They only ever reach the browser as the source of an image.
import type { Picture } from '../content/looks.ts';
import { svgUrl } from './paint/sprites.ts';

/** A small file can unpack to a vast picture. */
const MOST_PIXELS = 4096 * 4096;
/** What a browser gives an SVG that says nothing of its size. */
const DEFAULT_BOX = [0, 0, 300, 150];

const urls = new WeakMap<Picture, string>();
const broken = new WeakSet<Picture>();

/** Firefox draws nothing on a canvas from an SVG that has no width and height. */
function withSize(svg: string): string {
  return svg.replace(/<svg\s[^<>]*/, (tag) => {
    if (/\swidth\s*=\s*["'][^"'%]+["']/.test(tag) && /\sheight\s*=\s*["'][^"'%]+["']/.test(tag)) return tag;
    const [, , width, height] = /\sviewBox\s*=\s*["']\s*([^"']+)/.exec(tag)?.[1].split(/[\s,]+/) ?? DEFAULT_BOX;
    const rest = tag.slice('<svg'.length).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '');
    return `<svg width="512" height="${(512 * Number(height)) / Number(width)}"${rest}`;
  });
}

function drawableUrl(url: string): string {
  if (!url.startsWith('data:image/svg')) return url;
  const start = url.indexOf(',') + 1;
  const [header, data] = [url.slice(0, start), url.slice(start)];
  if (header.endsWith(';base64,')) return header + btoa(withSize(atob(data)));
  return svgUrl(withSize(data.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent)));
}

/** Undefined for a picture that is known to be broken. */
export function pictureUrl(picture: Picture): string | undefined {
  if (broken.has(picture)) return undefined;
  try {
    if (!urls.has(picture)) urls.set(picture, drawableUrl(picture.image));
  } catch {
    broken.add(picture);
  }
  return urls.get(picture);
}

/** Gives undefined for a picture that is broken or too large. */
export async function loadPicture(picture: Picture): Promise<HTMLImageElement | undefined> {
  const url = pictureUrl(picture);
  if (!url) return undefined;
  const image = new Image();
  // Unlike `decode`, this waits only for the header.
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle, src: url }));
  const pixels = image.naturalWidth * image.naturalHeight;
  if (pixels > 0 && (pixels <= MOST_PIXELS || url.startsWith('data:image/svg'))) return image;
  broken.add(picture);
  return undefined;
}

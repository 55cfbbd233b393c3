import type Phaser from 'phaser';
import { COLORS, cssColor } from '../palette.ts';
import { ARTWORKS, nested, type Sprite, svgUrl } from './sprites.ts';

const KEY = 'atlas';
const PADDING = 2;
const MAX_LABELS = 32;
const LABEL_HEIGHT = 0.6;

/** The art comes first, and then the labels. */
export const FIRST_FREE_INDEX = ARTWORKS.length + MAX_LABELS;

const fontOf = (pixels: number) => `700 ${pixels}px "Chakra Petch", system-ui, sans-serif`;

export function blankContext(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** Lays every artwork out on shelves, tallest first. */
export function packArtworks(pixelsPerTile: number) {
  const width = Math.ceil(pixelsPerTile * 16);
  let x = PADDING;
  let y = PADDING;
  let height = 0;
  const places = ARTWORKS.toSorted((a, b) => b.height - a.height).map((artwork) => {
    const size = { w: Math.ceil(artwork.width * pixelsPerTile), h: Math.ceil(artwork.height * pixelsPerTile) };
    if (x + size.w + PADDING > width) [x, y] = [PADDING, height];
    const place = { artwork, x, y, ...size };
    x += size.w + PADDING;
    height = Math.max(height, y + size.h + PADDING);
    return place;
  });
  return { width, height, places };
}

/** All the art in one texture, and a few lines of text in textures of their own. */
export class Atlas {
  /** By `Sprite.index`. */
  readonly frames: Phaser.Textures.Frame[] = [];
  pixelsPerTile = 0;
  private readonly labels = new Map<string, Sprite>();

  constructor(private readonly textures: Phaser.Textures.TextureManager) {
    // A canvas does not wait for a font. If this one never comes, labels use the system's.
    document.fonts.load(fontOf(16)).catch(() => {});
  }

  async build(pixelsPerTile: number): Promise<void> {
    this.pixelsPerTile = pixelsPerTile;
    const { width, height, places } = packArtworks(pixelsPerTile);
    const pictures = places.map(({ artwork, x, y, w, h }) => nested(artwork, x, y, w, h)).join('');
    const image = new Image();
    image.src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${pictures}</svg>`);
    await image.decode();
    // A later build has overtaken this one.
    if (this.pixelsPerTile !== pixelsPerTile) return;
    const context = blankContext(width, height);
    context.drawImage(image, 0, 0);
    const texture = this.replace(KEY, context.canvas);
    for (const { artwork, x, y, w, h } of places) {
      this.frames[artwork.index] = texture.add(artwork.name, 0, x, y, w, h) ?? texture.get();
    }
    this.clearLabels();
  }

  /** Outlined white text, centered on its pivot. The label unused for longest makes room for a new one. */
  label(text: string): Sprite {
    const label = this.labels.get(text) ?? this.write(text, this.freeIndex());
    this.labels.delete(text);
    this.labels.set(text, label);
    return label;
  }

  clearLabels(): void {
    for (const { index } of this.labels.values()) this.release(index);
    this.labels.clear();
  }

  /** Gives a sprite a texture of its own. */
  hold(index: number, canvas: HTMLCanvasElement): void {
    this.frames[index] = this.replace(`sprite-${index}`, canvas).get();
  }

  release(index: number): void {
    this.textures.remove(`sprite-${index}`);
    delete this.frames[index];
  }

  private freeIndex(): number {
    if (this.labels.size < MAX_LABELS) return ARTWORKS.length + this.labels.size;
    const [[text, { index }]] = this.labels;
    this.labels.delete(text);
    return index;
  }

  private write(text: string, index: number): Sprite {
    const height = Math.ceil(this.pixelsPerTile * LABEL_HEIGHT);
    const font = fontOf(height * 0.7);
    const context = Object.assign(blankContext(1, height), { font });
    const width = Math.ceil(Math.min(context.measureText(text).width, height * 12) + height / 2);
    context.canvas.width = width;
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(context, { lineWidth: height / 5, strokeStyle: cssColor(COLORS.ink), fillStyle: 'white' });
    context.strokeText(text, width / 2, height / 2, height * 12);
    context.fillText(text, width / 2, height / 2, height * 12);
    this.hold(index, context.canvas);
    const tiles = (width / height) * LABEL_HEIGHT;
    return { index, left: -tiles / 2, top: -LABEL_HEIGHT / 2, width: tiles, height: LABEL_HEIGHT };
  }

  private replace(key: string, canvas: HTMLCanvasElement): Phaser.Textures.Texture {
    if (this.textures.exists(key)) this.textures.remove(key);
    const texture = this.textures.create(key, canvas, canvas.width, canvas.height);
    if (!texture) throw new Error(`The texture "${key}" could not be made.`);
    texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    return texture;
  }
}

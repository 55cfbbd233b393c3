import { bleachSvg } from './dyes.ts';

/** A picture and its box around the pivot, in tiles. */
export interface Sprite {
  readonly index: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Artwork extends Sprite {
  readonly name: string;
  readonly svg: string;
}

const UNITS_PER_TILE = 100;
const files = import.meta.glob<string>('../../../assets/art/**/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Every file in `assets/art`. Its `viewBox` gives its size, and `0 0` is its pivot. */
const originals: readonly Artwork[] = Object.entries(files).map(([path, file], index) => {
  const name = path.replace(/^.*\/art\/|\.svg$/g, '');
  const svg = file.slice(file.indexOf('<svg'));
  const box = /viewBox="([^"]+)"/.exec(svg)?.[1].split(/[\s,]+/);
  if (box?.length !== 4) throw new Error(`assets/art/${name}.svg needs a viewBox`);
  const [left, top, width, height] = box.map((units) => Number(units) / UNITS_PER_TILE);
  return { index, name, svg, left, top, width, height };
});

const dyeable = originals.filter(({ name }) => /^(people\/(?!mask)|beasts\/|items\/key$)/.test(name));
const bleachedCopies: (Artwork | undefined)[] = originals.map(() => undefined);

/** All that goes into the atlas: the files, and a bleached copy of each that can be dyed. */
export const ARTWORKS: readonly Artwork[] = [
  ...originals,
  ...dyeable.map((artwork, count) => {
    const index = originals.length + count;
    const copy = { ...artwork, index, name: `${artwork.name}:bleached`, svg: bleachSvg(artwork.svg) };
    bleachedCopies[artwork.index] = copy;
    return copy;
  }),
];

/** The copy in grays, to be tinted. Gear has none, and comes back as it is. */
export const bleached = (sprite: Sprite): Sprite => bleachedCopies[sprite.index] ?? sprite;

const byName = new Map(originals.map((artwork) => [artwork.name, artwork]));

export const findArt = (name: string): Artwork | undefined => byName.get(name);

export function art(name: string): Artwork {
  const artwork = findArt(name);
  if (!artwork) throw new Error(`assets/art/${name}.svg is missing`);
  return artwork;
}

/** The named pictures of one folder. */
export function artIn<const Name extends string>(folder: string, names: readonly Name[]): Record<Name, Artwork> {
  return Object.fromEntries(names.map((name) => [name, art(`${folder}/${name}`)])) as Record<Name, Artwork>;
}

/** The artwork as an element of a larger SVG, filling the given box. */
export function nested({ svg }: Artwork, x: number, y: number, width: number, height: number): string {
  const box = `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"`;
  return svg.replace(/^<svg[^>]*/, (tag) => `${tag.replace(/\s(x|y|width|height)="[^"]*"/g, '')} ${box}`);
}

export const svgUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

// Pictures for the page and the editor. Nothing here needs Phaser.
import { type Catalog, compileCatalog } from '../content/catalog.ts';
import { BEAST_LOOKS, type ColorName, HUMAN_LOOKS } from '../content/looks.ts';
import { Figure, type Pose, restingPose } from './figures/figure.ts';
import { drawUnit } from './figures/unit.ts';
import type { Insignia } from './insignia.ts';
import { bleachSvg, tintSvg } from './paint/dyes.ts';
import { ARTWORKS, findArt, nested, svgUrl } from './paint/sprites.ts';
import { NAMED_COLORS } from './palette.ts';
import { pictureUrl } from './pictures.ts';

const urls = new Map<string, string>();

/** A unit as the game draws it, facing east from the middle of a square. */
function portraitOf(look: Pose['look']): string {
  const { units, weapons } = compileCatalog();
  const weapon = weapons.byKind.get(units.byKind.get(look)?.weapon ?? '')?.look ?? null;
  const parts: string[] = [];
  const figure = new Figure({
    stamp({ index, left, top, width, height }, { x, y, a, b, c, d, tint }) {
      const colored = tintSvg(nested(ARTWORKS[index], left, top, width, height), tint);
      parts.push(`<g transform="matrix(${a} ${b} ${c} ${d} ${x} ${y})">${colored}</g>`);
    },
  });
  const radius = units.byKind.get(look)?.radius ?? 0;
  const isPerson = HUMAN_LOOKS.some((human) => human === look);
  const half = isPerson ? 0.8 : radius * 2;
  figure.place(isPerson ? -0.22 : -radius / 6, 0, 0, 1);
  drawUnit(figure, { ...restingPose(look), weapon });
  const box = `${-half} ${-half} ${half * 2} ${half * 2}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="${box}">${parts.join('')}</svg>`;
}

function svgOf(look: string): string | undefined {
  const unit = [...HUMAN_LOOKS, ...BEAST_LOOKS].find((known) => known === look);
  if (unit) return portraitOf(unit);
  const artwork = findArt(`items/${look}`) ?? findArt(`marks/${look}`);
  // A size of its own lets a canvas draw it in every browser.
  const size =
    artwork && `<svg width="${Math.round(artwork.width * 100)}" height="${Math.round(artwork.height * 100)}"`;
  return size && artwork.svg.replace('<svg', size);
}

/** The URL of an SVG for one of the game's own looks, a supply, the exit or a mark. With a `color`, it is dyed. */
export function iconUrl(look: string, color?: ColorName): string | undefined {
  const key = `${look} ${color}`;
  if (!urls.has(key)) {
    const svg = svgOf(look);
    if (svg) urls.set(key, svgUrl(color ? tintSvg(bleachSvg(svg), NAMED_COLORS[color]) : svg));
  }
  return urls.get(key);
}

/** The icon of any kind or view: the level's own picture if it has one, and else its look, in its color if any. */
export function iconOf(
  { pictures }: Pick<Catalog, 'pictures'>,
  { look, picture = look, color }: { look: string; picture?: string; color?: ColorName },
): string | undefined {
  const own = pictures.get(picture);
  return (own && pictureUrl(own)) ?? iconUrl(look, color);
}

/** The badge of a faction, or of a key. */
export const badgeUrl = ({ badge, color }: Insignia): string | undefined => iconUrl(`badge-${badge}`, color);

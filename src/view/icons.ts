// Pictures for the page and the editor. Nothing here needs Phaser.
import { compileCatalog } from '../content/catalog.ts';
import { BEAST_LOOKS, HUMAN_LOOKS } from '../content/looks.ts';
import { Figure, type Pose, restingPose } from './figures/figure.ts';
import { drawUnit } from './figures/unit.ts';
import { ARTWORKS, findArt, nested, svgUrl } from './paint/sprites.ts';
import { COLORS, cssColor } from './palette.ts';

const urls = new Map<string, string>();

/** A unit as the game draws it, facing east from the middle of a square. */
function portraitOf(look: Pose['look']): string {
  const { units, weapons } = compileCatalog();
  const weapon = weapons.byKind.get(units.byKind.get(look)?.weapon ?? '')?.look ?? null;
  const parts: string[] = [];
  const figure = new Figure({
    stamp({ index, left, top, width, height }, { x, y, a, b, c, d, tint }) {
      const picture = nested(ARTWORKS[index], left, top, width, height);
      // Tinted parts are drawn in white.
      const colored = tint === COLORS.white ? picture : picture.replaceAll('#ffffff', cssColor(tint));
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

/** The URL of an SVG for the look of a unit, weapon, grenade or prop, or for a supply, a status or the exit. */
export function iconUrl(look: string): string | undefined {
  if (!urls.has(look)) {
    const svg = svgOf(look);
    if (svg) urls.set(look, svgUrl(svg));
  }
  return urls.get(look);
}

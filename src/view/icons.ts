// Pictures for the page and the editor. Nothing here needs Phaser.
import { type Catalog, compileCatalog, type FactionSpec } from '../content/catalog.ts';
import { BEAST_LOOKS, type ColorName, HUMAN_LOOKS } from '../content/looks.ts';
import { Figure, type Pose, restingPose } from './figures/figure.ts';
import { VARIETIES } from './figures/person.ts';
import { drawUnit } from './figures/unit.ts';
import { type Insignia, uniformOf } from './insignia.ts';
import { varietyOf } from './maths.ts';
import { bleachSvg, tintSvg } from './paint/dyes.ts';
import { ARTWORKS, findArt, nested, svgUrl } from './paint/sprites.ts';
import { NAMED_COLORS } from './palette.ts';
import { pictureUrl } from './pictures.ts';

const UNIT_LOOKS = [...HUMAN_LOOKS, ...BEAST_LOOKS];

/** What sets one unit apart from others of its look. */
type Dress = Pick<Pose, 'uniform' | 'variety'>;

const urls = new Map<string, string>();

/** A unit as the game draws it, facing east from the middle of a square. */
function portraitOf(look: Pose['look'], dress?: Dress): string {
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
  const shield = units.byKind.get(look)?.front ? 'raised' : null;
  drawUnit(figure, { ...restingPose(look), ...dress, weapon, shield });
  const box = `${-half} ${-half} ${half * 2} ${half * 2}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="${box}">${parts.join('')}</svg>`;
}

function svgOf(look: string, dress?: Dress): string | undefined {
  const unit = UNIT_LOOKS.find((known) => known === look);
  if (unit) return portraitOf(unit, dress);
  const artwork = findArt(`items/${look}`) ?? findArt(`marks/${look}`);
  // A size of its own lets a canvas draw it in every browser.
  const size =
    artwork && `<svg width="${Math.round(artwork.width * 100)}" height="${Math.round(artwork.height * 100)}"`;
  return size && artwork.svg.replace('<svg', size);
}

/** The URL of an SVG for one of the game's own looks, a supply, the exit or a mark. With a `color`, it is dyed. */
export function iconUrl(look: string, color?: ColorName, dress?: Dress): string | undefined {
  const key = [look, color, dress?.uniform, dress?.variety].join();
  if (!urls.has(key)) {
    const svg = svgOf(look, dress);
    if (svg) urls.set(key, svgUrl(color ? tintSvg(bleachSvg(svg), NAMED_COLORS[color]) : svg));
  }
  return urls.get(key);
}

interface Depicted {
  readonly look: string;
  readonly picture?: string;
  readonly color?: ColorName;
  readonly id?: string;
  /** A kind has only the name of one. */
  readonly faction?: FactionSpec | string;
}

function dressOf({ look, id = '', faction }: Depicted): Dress | undefined {
  if (typeof faction !== 'object') return undefined;
  const variety = look === 'civilian' ? (Math.floor(varietyOf(id) * VARIETIES) + 0.5) / VARIETIES : 0;
  return { uniform: uniformOf({ look, faction }), variety };
}

/** The icon of any kind or view: the level's own picture if it has one, and else its look, colored as in the world. */
export function iconOf({ pictures }: Pick<Catalog, 'pictures'>, thing: Depicted): string | undefined {
  const own = pictures.get(thing.picture ?? thing.look);
  return (own && pictureUrl(own)) ?? iconUrl(thing.look, thing.color, dressOf(thing));
}

/** The badge of a faction, or of a key. */
export const badgeUrl = ({ badge, color }: Insignia): string | undefined => iconUrl(`badge-${badge}`, color);

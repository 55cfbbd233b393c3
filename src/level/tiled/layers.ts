import type { Point } from '../../content/vocabulary.ts';
import { childrenOf, type Located, nameIn, numberIn, shareIn, textIn } from '../maps/fields.ts';
import { isRuledOut } from '../maps/names.ts';
import { type Color, colorIn, multiplied, WHITE } from '../scenery/colors.ts';
import { hasTrue, propertiesIn } from './properties.ts';

/** What a layer has together with the groups around it. */
interface Inherited {
  /** Its name and class, and then those of its groups, from the inside out. */
  readonly names: readonly string[];
  /** In pixels. */
  readonly offset: Point;
  readonly isVisible: boolean;
  /** With its opacity. */
  readonly tint: Color;
  readonly isSolid: boolean;
}

export interface Layer extends Located, Inherited {
  readonly name: string;
}

const TOP: Inherited = { names: [], offset: [0, 0], isVisible: true, tint: WHITE, isSolid: false };

/** Tile, object and image layers, out of their groups, from the bottom one up. Hidden ones count. */
export function layersOf(parent: Located, around = TOP): Layer[] {
  return childrenOf(parent, 'layers').flatMap((child) => {
    const { json } = child;
    const name = nameIn(json.name);
    const ownTint = multiplied(colorIn(textIn(json.tintcolor)) ?? WHITE, [1, 1, 1, shareIn(json.opacity)]);
    const layer: Layer = {
      ...child,
      name,
      names: [name, nameIn(json.class), ...around.names],
      offset: [around.offset[0] + numberIn(json.offsetx), around.offset[1] + numberIn(json.offsety)],
      isVisible: around.isVisible && json.visible !== false,
      tint: multiplied(around.tint, ownTint),
      isSolid: around.isSolid || hasTrue(propertiesIn(json.properties), (key) => key.toLowerCase() === 'solid'),
    };
    if (json.type === 'group') return layersOf(child, layer);
    return isTileLayer(child) || isObjectLayer(child) || json.type === 'imagelayer' ? layer : [];
  });
}

/** What the nearest of a layer's names says, if any says something. So "WallTops" in a group "Walls" is no wall. */
export function byName<Meaning>({ names }: Layer, meaningOf: (name: string) => Meaning) {
  for (const name of names) {
    const meaning = meaningOf(name);
    if (meaning || isRuledOut(name)) return meaning;
  }
  return undefined;
}

export const isTileLayer = ({ json }: Located): boolean =>
  json.type === 'tilelayer' || (json.type === undefined && (json.data ?? json.chunks) !== undefined);

export const isObjectLayer = ({ json }: Located): boolean =>
  json.type === 'objectgroup' || (json.type === undefined && Array.isArray(json.objects));

import type { Point } from '../../content/vocabulary.ts';
import { childrenOf, type Located, nameIn, numberIn } from '../maps/fields.ts';

export interface Layer extends Located {
  readonly name: string;
  /** The names of the groups around it. */
  readonly groupNames: readonly string[];
  /** In pixels, with that of its groups. */
  readonly offset: Point;
}

/** Tile and object layers, out of their groups, from the bottom one up. Hidden ones count. */
export function layersOf(parent: Located, groupNames: readonly string[] = [], [x, y]: Point = [0, 0]): Layer[] {
  return childrenOf(parent, 'layers').flatMap((child) => {
    const { json } = child;
    const name = nameIn(json.name);
    const offset: Point = [x + numberIn(json.offsetx), y + numberIn(json.offsety)];
    if (json.type === 'group') return layersOf(child, [...groupNames, name], offset);
    return isTileLayer(child) || isObjectLayer(child) ? { ...child, name, groupNames, offset } : [];
  });
}

export const isTileLayer = ({ json }: Located): boolean =>
  json.type === 'tilelayer' || (json.type === undefined && (json.data ?? json.chunks) !== undefined);

export const isObjectLayer = ({ json }: Located): boolean =>
  json.type === 'objectgroup' || (json.type === undefined && Array.isArray(json.objects));

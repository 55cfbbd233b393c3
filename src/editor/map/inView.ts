import type { Point } from '../../content/vocabulary.ts';
import { isNear } from '../../view/maths.ts';
import type { Editor } from '../editor.ts';

/** More of one sort of marking than this would only hide the level. */
export const MOST_MARKED = 400;
/** A patrol or an area can reach into view from this many tiles outside it. */
const VIEW_MARGIN = 20;

export const inView = <Item extends { at: Point }>({ camera: { view } }: Editor, items: readonly Item[]): Item[] =>
  items.filter(({ at }) => isNear(view, at[0], at[1], VIEW_MARGIN)).slice(0, MOST_MARKED);

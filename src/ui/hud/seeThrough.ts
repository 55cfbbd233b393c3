import type { Point } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { grown } from '../../view/maths.ts';

const PANELS =
  '#objectives, #squad, #unit-panel, #enemy-info-box, .messages, .monster-panels > *, #combat-log p:not(.past)';
/** In tiles. A figure is partly hidden before its center is. */
const MARGIN = 0.3;

/** Marks each panel that has an enemy behind it, for a style rule to thin it out. Without `toWorld`, none. */
export function markPanelsOverEnemies(hud: Element, frame: Frame, toWorld?: (page: Point) => Point): void {
  const hidesEnemy = (panel: Element) => {
    if (!toWorld) return false;
    const box = panel.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return false;
    const [[left, top], [right, bottom]] = [toWorld([box.left, box.top]), toWorld([box.right, box.bottom])];
    return frame
      .unitsIn(grown({ left, top, right, bottom }, MARGIN))
      .some(({ side, seen, down }) => side === 'enemy' && seen && !down);
  };
  // All are measured before any is changed, so that the page is laid out once.
  const panels = [...hud.querySelectorAll(PANELS)].map((panel) => [panel, hidesEnemy(panel)] as const);
  for (const [panel, isInTheWay] of panels) panel.toggleAttribute('data-see-through', isInTheWay);
}

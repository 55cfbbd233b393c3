import type { Frame } from '../../sim/frame/frame.ts';
import { areaBehind, outsidersIn, type ToWorld } from './behind.ts';

const PANELS =
  '#objectives, #mission-strip, #dialogue, #squad, #unit-panel, #enemy-info-box, .messages, #wound-panel, .attacks, #combat-log p:not(.past)';

/** Marks each panel that has an enemy or a bystander behind it, for a style rule to thin it out. Without `toWorld`, none. */
export function markPanelsOverEnemies(hud: Element, frame: Frame, toWorld?: ToWorld): void {
  const hidesEnemy = (panel: Element) => {
    if (!toWorld) return false;
    const box = panel.getBoundingClientRect();
    return box.width > 0 && box.height > 0 && outsidersIn(frame, areaBehind(box, toWorld)).length > 0;
  };
  // All are measured before any is changed, so that the page is laid out once.
  const panels = [...hud.querySelectorAll(PANELS)].map((panel) => [panel, hidesEnemy(panel)] as const);
  for (const [panel, isInTheWay] of panels) panel.toggleAttribute('data-see-through', isInTheWay);
}

import { arcPoints, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { drawNumber } from './numbers.ts';

const MARKS = artIn('marks', ['steered', 'ring', 'badge', 'go', 'hold', 'heal']);

/** What lies on the ground under the squad: rings, and the way to where each was sent. */
export function drawSquadRings({ pen, visible, frame }: RenderContext): void {
  for (const { actor, detail } of visible.squad) {
    const { x, y, angle } = actor;
    const size = detail.radius / 0.33;
    if (detail.id === frame.steered && !detail.down) pen.sprite(MARKS.steered, x, y, angle, size * 1.1, 0.95, 0xb8ecff);
    else pen.sprite(MARKS.ring, x, y, 0, size * 1.12, 0.6, detail.down ? COLORS.danger : COLORS.squad);
    if (detail.order === 'go' && detail.orderedTo && !detail.down) {
      pen.path([x, y, ...detail.route.flat(), ...detail.orderedTo], 0.05, COLORS.squad, 0.6);
    }
  }
}

export function drawSquadMarks({ pen, visible, frame, markSize, time }: RenderContext): void {
  for (const { actor, detail, number } of visible.squad) {
    const { x, y } = actor;
    const [badgeX, badgeY] = [x + 0.5, y + 0.5];
    if (detail.down)
      pen.sprite(MARKS.heal, x, y - 0.8, 0, markSize * (1.2 + Math.sin(time / 200) * 0.12), 1, COLORS.squad);
    else if (detail.order === 'go' && detail.orderedTo) pen.sprite(MARKS.go, ...detail.orderedTo, 0, markSize * 1.2);
    if (detail.id !== frame.steered) {
      pen.sprite(MARKS.badge, badgeX, badgeY, 0, markSize);
      drawNumber(pen, number, badgeX, badgeY, markSize * 0.85);
      if (detail.order === 'hold' && !detail.down)
        pen.sprite(MARKS.hold, badgeX + 0.38 * markSize, badgeY, 0, markSize);
    }
    if (detail.activity === 'healing' || detail.activity === 'reviving') {
      pen.edgedPath(arcPoints(x, y, 0.78, -TAU / 4, detail.progress * TAU), 0.1, COLORS.squad, 1);
    }
  }
}

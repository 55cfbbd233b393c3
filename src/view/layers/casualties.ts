// Who is badly wounded, who calls for a medic, and who is being treated.
import { SUPPORT } from '../../content/rules.ts';
import { arcPoints, fading, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';
import { drawLabel } from './labels.ts';

const MARKS = artIn('marks', ['drop', 'heal']);
const CALL_MS = 1600;

const isBadlyWounded = (actor: Actor) => actor.wounds.some(({ severity }) => severity !== 'minor');

/** A soldier binds its own wound when it is out of the fight. Else it is a medic, beside its patient. */
function patientOf(healer: Actor, around: readonly Actor[]): Actor {
  if (healer.unit.mood === 'wounded' || healer.unit.mood === 'routed') return healer;
  const distanceTo = ({ x, y }: Actor) => Math.hypot(x - healer.x, y - healer.y);
  const patients = around.filter(
    (other) =>
      other !== healer &&
      other.unit.faction === healer.unit.faction &&
      distanceTo(other) <= SUPPORT.aidReach + other.unit.radius &&
      isBadlyWounded(other),
  );
  return patients.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? healer;
}

function drawTreatment({ pen, markSize }: RenderContext, healer: Actor, { x, y, unit }: Actor): void {
  const { presence } = healer;
  pen.edgedPath(arcPoints(x, y, unit.radius + 0.35, -TAU / 4, healer.unit.progress * TAU), 0.09, COLORS.aid, presence);
  if (unit !== healer.unit)
    pen.sprite(MARKS.heal, (x + healer.x) / 2, (y + healer.y) / 2, 0, markSize, presence, COLORS.aid);
}

/** For the standing units in view, outside a crowd. The squad's wounds are on its diagrams. */
export function drawCasualties(context: RenderContext, standing: readonly Actor[]): void {
  const { pen, markSize, time } = context;
  for (const actor of standing) {
    const { x, y, unit, presence } = actor;
    if (unit.side === 'squad' || unit.monster) continue;
    const offset = unit.radius * 0.75 + 0.22;
    if (unit.activity === 'healing') drawTreatment(context, actor, patientOf(actor, standing));
    if (!unit.brawlTarget && isBadlyWounded(actor))
      pen.sprite(MARKS.drop, x - offset, y - offset, 0, markSize * 0.9, presence);
    const call = fading(time - actor.calledAt, CALL_MS);
    if (call > 0) drawLabel(context, ['MEDIC!'], x, y - unit.radius - 0.85 * markSize, Math.min(presence, call * 5));
  }
}

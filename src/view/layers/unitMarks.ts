import { STOPS } from '../../content/tiles.ts';
import { muzzleOf } from '../figures/grips.ts';
import { wearsInsignia } from '../insignia.ts';
import { fading, grown, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';
import { drawBadge } from './badges.ts';
import { drawCasualties } from './casualties.ts';
import { drawFlames } from './flames.ts';
import { CROWD, mostTelling } from './mostTelling.ts';
import { drawHealthBars, drawStatuses } from './statusMarks.ts';

const MARKS = artIn('marks', [
  'waiting',
  'following',
  'speech',
  'suspicious',
  'alert',
  'fleeing',
  'routed',
  'wounded',
  'bracket',
]);
const STAR = artIn('effects', ['star', 'glow']);
/** Badges are small, so many more units keep theirs. */
const MAX_BADGES = 200;
const ALERT_MS = 1600;
const LASER_RANGE = 40;

/** A sniper's laser shows even when the sniper does not. */
export function drawLasers({ pen, frame }: RenderContext, snipers: Iterable<string>): void {
  for (const id of snipers) {
    const unit = frame.unit(id);
    if (unit?.activity !== 'aiming' || !unit.weapon) continue;
    const { x, y, facingX, facingY, progress } = unit;
    const end = frame.tiles.reach(x, y, facingX, facingY, Math.min(LASER_RANGE, unit.weapon.range), STOPS.sight);
    const start = Math.min(end, muzzleOf(unit.weapon.look));
    const beam = [x + facingX * start, y + facingY * start, x + facingX * end, y + facingY * end];
    pen.path(beam, 0.22 - progress * 0.1, COLORS.danger, 0.15 + progress * 0.3);
    pen.path(beam, 0.035, progress > 0.8 ? 0xffd8d0 : COLORS.danger, 0.95);
    pen.sprite(STAR.glow, beam[2], beam[3], 0, 0.7, 1, COLORS.danger);
  }
}

function drawMood(
  { pen, markSize, time }: RenderContext,
  { x, y, unit, presence, stirredAt, silentAt, statusLooks }: Actor,
  raised: boolean,
): void {
  const top = y - unit.radius - (raised ? 1.2 : 0.5) * markSize;
  if (time < silentAt || unit.follower === 'waiting') {
    pen.sprite(time < silentAt ? MARKS.speech : MARKS.waiting, x, top - 0.1 * markSize, 0, markSize * 1.2, presence);
    return;
  }
  if (unit.mood === 'calm' || unit.side === 'squad' || unit.monster) return;
  // A brawler has one mark, and its trail shows whom it is after.
  if (statusLooks.aura !== null && (unit.mood === 'alert' || unit.mood === 'suspicious')) return;
  // Alert is the usual state in a fight, so its mark shrinks once it has been seen.
  const settled = unit.mood === 'alert' && fading(time - stirredAt, ALERT_MS) === 0;
  // On a bystander it would read as a threat.
  if (settled && (raised || unit.side === 'neutral')) return;
  const size = markSize * (settled ? 0.65 : 1.1 + fading(time - stirredAt, 200) * 0.7);
  pen.sprite(MARKS[unit.mood], x, top, 0, size, presence);
}

function drawAllegiance({ pen, markSize }: RenderContext, { x, y, unit, presence }: Actor): void {
  const offset = unit.radius * 0.75 + 0.2;
  drawBadge(pen, unit.faction, x + offset, y + offset, markSize * 0.85, presence);
  if (unit.follower === 'following') pen.sprite(MARKS.following, x - offset, y + offset, 0, markSize, presence);
}

function drawBurning(context: RenderContext, { x, y, unit, presence }: Actor, color: number): void {
  const { radius, key } = unit;
  context.pen.sprite(STAR.glow, x, y, 0, radius * 5, presence * 0.35, color);
  const flames = [-1, 0, 1].map((side) => ({
    x: x + side * radius * 0.85,
    y: y + radius * (side ? 0.2 : -0.45),
    size: Math.sqrt(radius) * (side ? 0.62 : 0.78),
    color,
    seed: key + side,
  }));
  drawFlames(context, flames, presence);
}

export function drawUnitMarks(context: RenderContext): void {
  const { pen, visible, options, time, markSize } = context;
  const { standing } = visible;
  const isCrowd = standing.length > CROWD;
  const badged = standing.filter(({ unit }) => wearsInsignia(unit.faction));
  if (!isCrowd) {
    drawCasualties(context, standing);
    drawHealthBars(context, standing);
  }
  for (const actor of mostTelling(badged, context, MAX_BADGES)) drawAllegiance(context, actor);
  for (const actor of mostTelling(standing, context, CROWD)) {
    const { x, y, unit } = actor;
    const { flames } = actor.statusLooks;
    if (flames !== null) drawBurning(context, actor, flames);
    for (let star = 0; actor.statusLooks.dazed && !isCrowd && star < 3; star++) {
      const around = time / 260 + (star * TAU) / 3;
      pen.sprite(
        STAR.star,
        x + Math.cos(around) * unit.radius * 1.2,
        y + Math.sin(around) * unit.radius * 0.7,
        around,
        0.7,
      );
    }
    // Nothing may cover the player in a crush.
    const { steered } = visible;
    if (isCrowd && steered && unit.side !== 'squad' && Math.hypot(x - steered.x, y - 0.7 - steered.y) < 1) continue;
    const hasStatus = drawStatuses(context, actor, isCrowd);
    if (!isCrowd || unit.mood !== 'alert') drawMood(context, actor, hasStatus);
  }

  const selected = options.selectedEnemy === null ? undefined : visible.actor(options.selectedEnemy);
  if (!selected || !standing.includes(selected)) return;
  const { left, top, right, bottom } = grown(
    { left: selected.x, right: selected.x, top: selected.y, bottom: selected.y },
    selected.unit.radius + 0.25,
  );
  const corners = [
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  for (const [turn, [x, y]] of corners.entries()) {
    pen.sprite(MARKS.bracket, x, y, (turn * TAU) / 4, markSize, selected.presence, COLORS.caution);
  }
}

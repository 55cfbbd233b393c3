import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { statusesShown } from '../../sim/frame/frame.ts';
import { muzzleOf } from '../figures/grips.ts';
import { wearsInsignia } from '../insignia.ts';
import { arcPoints, fading, grown, TAU } from '../maths.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';
import { drawBadge } from './badges.ts';
import { drawCasualties } from './casualties.ts';
import { drawFlames } from './flames.ts';
import { drawNumber } from './numbers.ts';
import { isShown } from './units.ts';

const MARKS = artIn('marks', [
  'waiting',
  'following',
  'speech',
  'suspicious',
  'alert',
  'fleeing',
  'routed',
  'wounded',
  'pointer',
  'bracket',
  'timer',
]);
const STAR = artIn('effects', ['star', 'glow']);
/** With more enemies than this in view, statuses show without their seconds. */
const CROWD = 50;
/** Badges are small, so many more units keep theirs. */
const MAX_BADGES = 200;
const MAX_STATUS_ICONS = 5;
const ICON_SIZE = 0.46;
const ALERT_MS = 1600;
const LASER_RANGE = 40;

const isUp = (actor: Actor, context: RenderContext) => !actor.unit.down && isShown(actor, context);

/** Marks on everyone would bury a crowd, so only those nearest the player keep theirs, with monsters and the squad. */
function mostTelling(actors: Actor[], { visible: { steered }, options }: RenderContext, count: number): Actor[] {
  if (actors.length <= count || !steered) return actors;
  const [centerX, centerY] = options.freeCamera?.at ?? [steered.x, steered.y];
  const rankOf = ({ x, y, unit }: Actor) =>
    unit.monster || unit.side === 'squad' || unit.id === options.selectedEnemy
      ? 0
      : (x - centerX) ** 2 + (y - centerY) ** 2;
  const ranks = actors.map(rankOf);
  const limit = new Float64Array(ranks).sort()[count];
  return actors.filter((_, index) => ranks[index] <= limit);
}

/** A line from each brawler to its target, and the arc that a raised blade will cover. */
export function drawIntentions(context: RenderContext): void {
  const { pen, visible } = context;
  const standing = visible.actors.filter((actor) => isUp(actor, context));
  const heads: [x: number, y: number, angle: number][] = [];
  for (const { x, y, angle, unit } of mostTelling(standing, context, CROWD * 2)) {
    if (unit.activity === 'swinging' && unit.side !== 'squad' && unit.weapon?.type === 'melee') {
      const rim = arcPoints(x, y, unit.radius + unit.weapon.range + 0.2, angle - 0.9, 1.8);
      pen.fan(x, y, rim, COLORS.danger, 0.15 + unit.progress * 0.35);
    }
    if (!unit.brawlTarget) continue;
    const [dx, dy] = [unit.brawlTarget[0] - x, unit.brawlTarget[1] - y];
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length < 0.9) continue;
    // Each keeps to its own side, so that two who fight each other show two arrows.
    const [asideX, asideY] = [(-dy / length) * 0.12, (dx / length) * 0.12];
    const share = 1 - Math.min(0.75, length * 0.4) / length;
    const [endX, endY] = [x + dx * share + asideX, y + dy * share + asideY];
    const line = [x + asideX, y + asideY, endX, endY];
    if (standing.length > CROWD) pen.path(line, 0.04, COLORS.gasBright, 0.5);
    else {
      pen.edgedPath(line, 0.05, COLORS.gasBright, 0.85);
      heads.push([endX, endY, Math.atan2(dy, dx)]);
    }
  }
  for (const [x, y, angle] of heads) pen.sprite(MARKS.pointer, x, y, angle, 0.85, 1, COLORS.gasBright);
}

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

function drawStatuses(context: RenderContext, { x, y, unit, presence }: Actor, isCrowd: boolean): boolean {
  const { pen, markSize } = context;
  const shown = statusesShown(context.frame.catalog, unit).slice(0, MAX_STATUS_ICONS);
  const count = shown.length;
  if (count === 0) return false;
  const size = markSize * (isCrowd ? 0.7 : 1);
  const width = (isCrowd ? 0.46 : 0.94) * size;
  // A monster's card is above it.
  const top = unit.monster ? y + unit.radius + 0.6 * size : y - unit.radius - 0.48 * size;
  let center = x - ((count - 1) * width) / 2;
  for (const { spec, ticksLeft } of shown) {
    const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
    if (!isCrowd) {
      pen.sprite(MARKS.timer, center, top, 0, size, presence);
      drawNumber(pen, Math.min(99, seconds), center + 0.19 * size, top, 0.85 * size, presence);
    }
    const left = isCrowd ? center : center - 0.22 * size;
    const own = context.picture(spec.picture, ICON_SIZE);
    // An icon must fit its row, whatever size the level gives the picture.
    if (own) pen.sprite(own, left, top, 0, (size * ICON_SIZE) / Math.max(own.width, own.height), presence);
    else pen.sprite(art(`marks/${spec.look}`), left, top, 0, size, presence, NAMED_COLORS[spec.color]);
    center += width;
  }
  return true;
}

function drawMood(
  { pen, markSize, time }: RenderContext,
  { x, y, unit, presence, stirredAt, silentAt }: Actor,
  raised: boolean,
): void {
  const top = y - unit.radius - (raised ? 1.05 : 0.5) * markSize;
  if (time < silentAt || unit.follower === 'waiting') {
    pen.sprite(time < silentAt ? MARKS.speech : MARKS.waiting, x, top - 0.1 * markSize, 0, markSize * 1.2, presence);
    return;
  }
  if (unit.mood === 'calm' || unit.side === 'squad' || unit.monster) return;
  // A brawler's line shows whom it is after.
  if (unit.mood === 'alert' && unit.brawlTarget) return;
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
  const standing = visible.actors.filter((actor) => isUp(actor, context));
  const isCrowd = standing.length > CROWD;
  const badged = standing.filter(({ unit }) => wearsInsignia(unit.faction));
  if (!isCrowd) drawCasualties(context, standing);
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
  if (!selected || !isUp(selected, context)) return;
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

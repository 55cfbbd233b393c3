import type { UnitView } from '../../sim/frame/frame.ts';
import type { Actor } from '../cast.ts';
import { Figure, restingPose } from '../figures/figure.ts';
import { GRIPS, muzzleOf } from '../figures/grips.ts';
import { drawUnit, sizeOf } from '../figures/unit.ts';
import { clamp, easeOut, fading, hash, isNear, TAU } from '../maths.ts';
import type { Moment } from '../moment.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';

const ART = artIn('effects', ['shadow', 'pool', 'muzzle', 'glow', 'slash']);
const KICK_MS = 50;
const MUZZLE_MS = 100;
const HIT_MS = 120;
const STRIKE_MS = 260;
/** With more units than this in view, each is drawn with fewer parts. */
const CROWD = 120;
const MAX_BODIES = 300;

/** A tint alone would only darken a red uniform, so each also adds a little of its color. */
const SHADES = {
  plain: { tint: COLORS.white, glow: 0 },
  hit: { tint: COLORS.white, glow: 0xd0d0d0 },
  softHit: { tint: COLORS.white, glow: 0x484848 },
  stun: { tint: 0x6a86ff, glow: 0x143caa },
  blind: { tint: 0xc8e040, glow: 0x8a8200 },
  aggressive: { tint: 0x80ff80, glow: 0x147800 },
  fallen: { tint: 0xc4c4cc, glow: 0 },
  dead: { tint: 0x6e686c, glow: 0x141214 },
} as const;

function shadeOf({ unit, hitAt }: Actor, { time, flashes }: Moment) {
  // A monster under steady fire would stay white.
  if (fading(time - hitAt, HIT_MS) > 0) return flashes && !unit.monster ? SHADES.hit : SHADES.softHit;
  if (unit.down) return unit.side === 'squad' ? SHADES.fallen : SHADES.dead;
  const { stun, blind, aggression, grudge } = unit.statuses;
  if (stun) return SHADES.stun;
  if (aggression || grudge) return SHADES.aggressive;
  return blind ? SHADES.blind : SHADES.plain;
}

const liftOf = (unit: UnitView) => (unit.activity === 'leaping' ? Math.sin(unit.progress * Math.PI) : 0);
const pose = restingPose('player');

function drawActor(figure: Figure, actor: Actor, moment: Moment, plain: boolean): void {
  const { unit } = actor;
  const { time, frame } = moment;
  const grenade = unit.activity === 'cooking' ? frame.detail(unit.id)?.readyGrenade : null;
  pose.look = unit.look;
  pose.stance = unit.down ? 'dead' : unit.statuses.knockdown ? 'prone' : 'standing';
  pose.weapon = unit.weapon?.look ?? null;
  pose.holding = grenade ? art(`items/${grenade.look}`) : null;
  pose.masked = unit.masked;
  pose.limping = unit.limping;
  pose.stride = actor.stride;
  pose.pace = unit.down ? 0 : actor.pace;
  pose.heading = actor.heading - actor.angle;
  pose.kick = Math.min(1, fading(time - actor.firedAt, KICK_MS * 2) * 2);
  pose.strike = fading(time - actor.struckAt, STRIKE_MS);
  pose.activity = unit.down ? 'none' : unit.activity;
  pose.progress = unit.progress;
  pose.time = time + (unit.key % 97) * 131;
  pose.plain = plain && unit.side === 'enemy';

  const { tint, glow } = shadeOf(actor, moment);
  const lift = liftOf(unit);
  const reel = unit.statuses.stun && !unit.down ? Math.sin(pose.time / 170) * 0.25 : 0;
  const roll = pose.activity === 'dodging' && !moment.reducedMotion ? easeOut(unit.progress) * TAU : 0;
  const sprawl = unit.down ? hash(unit.key, 0, 0) - 0.5 : 0;
  const size = sizeOf(unit.look, unit.radius) * (1 + lift * 0.3) * (unit.down ? 0.88 : 1);
  figure.tint = tint;
  figure.glow = glow;
  figure.alpha = unit.down ? 1 : actor.presence;
  figure.place(actor.x, actor.y - lift * 1.2, actor.angle + reel + roll + sprawl, size);
  drawUnit(figure, pose);
}

const isOnScreen = ({ x, y, unit }: Actor, { bounds }: Moment) => isNear(bounds, x, y, unit.radius * 3);
export const isShown = (actor: Actor, moment: Moment) => actor.presence > 0 && isOnScreen(actor, moment);
const isBody = ({ unit }: Actor) => unit.down && unit.side === 'enemy';

export function drawBodies(moment: Moment): void {
  const { pen, cast, time, blood } = moment;
  const figure = new Figure(pen);
  let bodies = cast.actors.filter((actor) => actor.unit.down && isOnScreen(actor, moment));
  if (bodies.length > MAX_BODIES) bodies = bodies.toSorted((a, b) => a.fellAt - b.fellAt || 0).slice(-MAX_BODIES);
  if (blood && bodies.length < CROWD) {
    for (const { x, y, unit, fellAt } of bodies) {
      const spread = easeOut(clamp((time - fellAt) / 2500));
      pen.sprite(ART.pool, x, y, unit.key, unit.radius * (1.2 + spread * 2), 0.6, COLORS.blood);
    }
  }
  for (const actor of bodies) if (isBody(actor)) drawActor(figure, actor, moment, false);
}

function drawAttack({ unit, x, y, angle, firedAt, struckAt }: Actor, { pen, time, flashes, lowQuality }: Moment): void {
  const slash = fading(time - struckAt, STRIKE_MS * 0.7);
  if (slash > 0) pen.sprite(ART.slash, x, y, angle - 0.5 + slash * 0.9, 0.5 + unit.radius * 2.4, slash * 0.85);
  const flash = fading(time - firedAt, MUZZLE_MS);
  if (flash === 0 || unit.weapon?.type !== 'gun') return;
  const { look, noise } = unit.weapon;
  const reach = (muzzleOf(look) - 0.08) * sizeOf(unit.look, Math.min(unit.radius, 0.35));
  const aside = GRIPS[look].hand[1];
  const muzzleX = x + Math.cos(angle) * reach - Math.sin(angle) * aside;
  const muzzleY = y + Math.sin(angle) * reach + Math.cos(angle) * aside;
  const size = clamp(noise / 18, 0.3, 1.4) * (0.75 + hash(firedAt, unit.key, 0) * 0.4);
  if (flashes && !lowQuality) pen.sprite(ART.glow, muzzleX, muzzleY, 0, size * 2.4, flash * 0.45, COLORS.fire);
  pen.sprite(ART.muzzle, muzzleX, muzzleY, angle, size, flash * (flashes ? 1.5 : 0.6));
}

export function drawUnits(moment: Moment): void {
  const { pen, cast } = moment;
  const figure = new Figure(pen);
  const shown = cast.actors.filter((actor) => !isBody(actor) && isShown(actor, moment));
  const isCrowd = shown.length > (moment.lowQuality ? CROWD / 2 : CROWD);
  for (const { x, y, unit, presence } of shown) {
    if (!isCrowd || unit.monster) pen.sprite(ART.shadow, x + 0.05, y + 0.09, 0, unit.radius * 3.3, presence);
  }
  for (const actor of shown) if (actor.unit.side === 'enemy') drawActor(figure, actor, moment, isCrowd);
  for (const actor of shown) if (actor.unit.side === 'squad') drawActor(figure, actor, moment, false);
  for (const actor of shown) drawAttack(actor, moment);
}

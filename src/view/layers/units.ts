import type { UnitView } from '../../sim/frame/frame.ts';
import { TICK_MS } from '../clock.ts';
import { Crowd } from '../figures/crowd.ts';
import { Figure, NONE, restingPose } from '../figures/figure.ts';
import { GRIPS, HELD_WEAPONS, muzzleOf } from '../figures/grips.ts';
import { drawPictured, PICTURE_WIDTH } from '../figures/pictured.ts';
import { drawUnit, sizeOf } from '../figures/unit.ts';
import { FALL_MS, fallOf, isSpent, placementOf } from '../figures/weight.ts';
import { uniformOf, wearsInsignia } from '../insignia.ts';
import { clamp, easeOut, fading, hash, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';

const ART = artIn('effects', ['shadow', 'pool', 'muzzle', 'glow', 'slash', 'aura']);
const RINGS = artIn('marks', ['ring', 'dashed-ring']);
const KICK_MS = 50;
const MUZZLE_MS = 100;
const HIT_MS = 120;
const STRIKE_MS = 260;
const MASKING_MS = 450;
const STARTLE_MS = 400;
/** With more units than this in view, each is drawn with fewer parts. */
const CROWD = 120;
const MAX_BODIES = 300;
const BODY_SIZE = 0.88;
/** The width of a brawler's glowing outline, in tiles. */
const OUTLINE = 0.055;

const SHADES = {
  plain: { tint: COLORS.white, glow: 0 },
  hit: { tint: COLORS.white, glow: 0xa8a8a8 },
  softHit: { tint: COLORS.white, glow: 0x484848 },

  fallen: { tint: 0xc4c4cc, glow: 0 },
  dead: { tint: 0x6e686c, glow: 0x141214 },
} as const;

function shadeOf({ unit, hitAt, fellAt, statusLooks }: Actor, { time, flashes, visible }: RenderContext) {
  // A monster under steady fire, or a whole brawl, would be a strobe.
  const isSoft = !flashes || unit.monster || statusLooks.aura !== null || visible.actors.length > CROWD;
  if (fading(time - hitAt, HIT_MS) > 0) return isSoft ? SHADES.softHit : SHADES.hit;
  if (unit.down) return time - fellAt < FALL_MS || unit.side === 'squad' ? SHADES.fallen : SHADES.dead;
  return SHADES.plain;
}

const stanceOf = ({ unit, statusLooks }: Actor) => (unit.down ? 'dead' : statusLooks.prone ? 'prone' : 'standing');
const hasPictures = ({ frame }: RenderContext) => frame.catalog.pictures.size > 0;
const pictureOf = ({ picture, radius }: UnitView, context: RenderContext) =>
  hasPictures(context) ? context.picture(picture, radius * PICTURE_WIDTH) : undefined;
const weaponPictureOf = ({ weapon }: UnitView, context: RenderContext) =>
  weapon && hasPictures(context)
    ? (context.picture(weapon.picture, Math.max(0.5, HELD_WEAPONS[weapon.look]?.width ?? 0)) ?? null)
    : null;
const shieldOf = ({ unit, hasShield }: Actor) => (unit.guardArc > 0 ? 'raised' : hasShield ? 'lowered' : null);
const liftOf = (unit: UnitView) => (unit.activity === 'leaping' ? Math.sin(unit.progress * Math.PI) : 0);
const pose = restingPose('player');

/** In a crowd, units share a few poses and directions, so that a canvas can draw each just once. */
function drawInCrowd(crowd: Crowd, actor: Actor, context: RenderContext): void {
  const { unit } = actor;
  const { look, down, radius } = unit;
  const { pose: still } = crowd;
  still.look = look;
  still.stance = stanceOf(actor);
  still.weapon = unit.weapon?.look ?? null;
  still.weaponPicture = weaponPictureOf(unit, context);
  still.uniform = uniformOf(unit);
  still.variety = look === 'civilian' ? actor.variety : 0;
  still.masked = unit.masked;
  still.shield = shieldOf(actor);
  still.strike = !down && context.time - actor.struckAt < STRIKE_MS / 2 ? 0.6 : 0;
  still.activity = unit.activity === 'swinging' || unit.activity === 'cowering' ? unit.activity : 'none';
  still.pace = look === 'crawler' && !down ? Math.sign(Math.sin(actor.stride * 1.6)) : 0;
  crowd.shade = shadeOf(actor, context);
  crowd.dye = actor.statusLooks.dye;
  crowd.aura = actor.statusLooks.aura;
  const { x, y, angle } = down ? placementOf(actor, context.time) : actor;
  crowd.draw(x, y, angle, radius, sizeOf(look, radius) * (down ? BODY_SIZE : 1));
}

function drawOutline(figure: Figure, color: number): void {
  figure.tint = 0;
  figure.glow = color;
  figure.dye = null;
  figure.margin = OUTLINE;
  drawUnit(figure, pose);
  figure.margin = 0;
}

function drawActor(figure: Figure, actor: Actor, context: RenderContext): void {
  const { unit } = actor;
  const { time, frame } = context;
  const grenade = unit.activity === 'cooking' ? frame.detail(unit.id)?.readyGrenade : null;
  pose.look = unit.look;
  pose.stance = stanceOf(actor);
  pose.weapon = unit.weapon?.look ?? null;
  pose.weaponPicture = weaponPictureOf(unit, context);
  pose.uniform = uniformOf(unit);
  pose.variety = actor.variety;
  pose.holding = grenade ? itemSprite(context, grenade) : null;
  pose.masked = unit.masked;
  pose.masking = fading(time - actor.maskedAt, MASKING_MS);
  pose.shield = shieldOf(actor);
  pose.limping = unit.limping || isSpent(actor);
  pose.wounds = context.blood && !unit.down && !unit.monster ? actor.wounds : NONE;
  pose.bandaged = actor.isBandaged;
  pose.broken = unit.broken;
  pose.mood = unit.mood;
  pose.startled = unit.hearing?.noise ? fading(unit.hearing.noise.age * TICK_MS, STARTLE_MS) : 0;
  pose.stride = actor.stride;
  pose.pace = unit.down ? 0 : actor.pace;
  pose.heading = actor.heading - actor.angle;
  pose.kick = Math.min(1, fading(time - actor.firedAt, KICK_MS * 2) * 2);
  pose.strike = fading(time - actor.struckAt, STRIKE_MS);
  pose.activity = unit.down ? 'none' : unit.activity;
  pose.progress = unit.progress;
  pose.time = (unit.activity === 'cowering' ? context.flickerTime : time) + (unit.key % 97) * 131;

  const { tint, glow } = shadeOf(actor, context);
  const lift = liftOf(unit);
  const reel = actor.statusLooks.dazed ? Math.sin(pose.time / 170) * 0.25 : 0;
  const roll = pose.activity === 'dodging' && !context.reducedMotion ? easeOut(unit.progress) * TAU : 0;

  const picture = pictureOf(unit, context);
  const size = (picture ? 1 : sizeOf(unit.look, unit.radius)) * (1 + lift * 0.3) * (unit.down ? BODY_SIZE : 1);
  figure.alpha = unit.down ? 1 : actor.presence;
  const placed = placementOf(actor, time);
  figure.place(placed.x, placed.y - lift * 1.2, placed.angle + reel + roll, size * placed.size);
  const { aura, dye } = actor.statusLooks;
  if (aura !== null && !picture && !context.lowQuality) drawOutline(figure, aura);
  figure.tint = tint;
  figure.glow = glow;
  figure.dye = dye;
  const fall = pose.stance === 'dead' ? fallOf(actor, time) : Number(pose.stance === 'prone');
  if (picture) drawPictured(figure, pose, picture, fall);
  else drawUnit(figure, pose);
}

const isBody = ({ unit }: Actor) => unit.down && unit.side !== 'squad';
/** Whether it cannot share a crowd's few poses. */
const standsOut = ({ unit }: Actor, context: RenderContext) => unit.monster || pictureOf(unit, context) !== undefined;

export function drawBodies(context: RenderContext): void {
  const { pen, visible, time, blood } = context;
  const figure = new Figure(pen);
  const crowd = new Crowd(pen);
  let bodies = visible.actors.filter((actor) => actor.unit.down && visible.isOnScreen(actor, context.bounds));
  if (bodies.length > MAX_BODIES) bodies = bodies.toSorted((a, b) => a.fellAt - b.fellAt).slice(-MAX_BODIES);
  if (blood && bodies.length < CROWD) {
    for (const actor of bodies) {
      const { unit, fellAt } = actor;
      const { x, y } = placementOf(actor, time);
      const spread = easeOut(clamp((time - fellAt) / 2500));
      pen.sprite(ART.pool, x, y, unit.key, unit.radius * (0.6 + spread * 2.6), 0.6, COLORS.blood);
    }
  }
  for (const actor of bodies.filter(isBody)) {
    if (standsOut(actor, context) || time - actor.fellAt < FALL_MS) drawActor(figure, actor, context);
    else drawInCrowd(crowd, actor, context);
  }
}

function drawShadow({ x, y, unit, presence, statusLooks: { aura } }: Actor, { pen }: RenderContext): void {
  if (aura === null) pen.sprite(ART.shadow, x + 0.05, y + 0.09, 0, unit.radius * 3.3, presence);
  else pen.sprite(ART.aura, x, y, 0, unit.radius * 2.8 + 0.9, presence, aura);
}

function drawAttack({ unit, x, y, angle, firedAt, struckAt }: Actor, context: RenderContext, isCrowd: boolean): void {
  const { pen, time, flashes, lowQuality } = context;
  const slash = fading(time - struckAt, STRIKE_MS * 0.7);
  if (slash > 0 && !isCrowd && (unit.monster || unit.weapon?.look !== 'none'))
    pen.sprite(ART.slash, x, y, angle - 0.5 + slash * 0.9, 0.5 + unit.radius * 2.4, slash * 0.85);
  const flash = fading(time - firedAt, MUZZLE_MS);
  // A dart is blown out by air.
  if (flash === 0 || unit.weapon?.type !== 'gun' || unit.weapon.look === 'dart-gun') return;
  const { look, noise } = unit.weapon;
  const picture = pictureOf(unit, context);
  const reach = picture
    ? picture.width / 2
    : (muzzleOf(look, weaponPictureOf(unit, context)) - 0.08) * sizeOf(unit.look, Math.min(unit.radius, 0.35));
  const aside = GRIPS[look].hand[1];
  const muzzleX = x + Math.cos(angle) * reach - Math.sin(angle) * aside;
  const muzzleY = y + Math.sin(angle) * reach + Math.cos(angle) * aside;
  const size = clamp(noise / 18, 0.3, 1.4) * (0.75 + hash(firedAt, unit.key, 0) * 0.4);
  if (flashes && !lowQuality && !isCrowd)
    pen.sprite(ART.glow, muzzleX, muzzleY, 0, size * 2.4, flash * 0.45, COLORS.fire);
  pen.sprite(ART.muzzle, muzzleX, muzzleY, angle, size, flash * (flashes ? 1.5 : 0.6));
}

/** A faction can have any color, and so can a status, so a ring on the ground says who is hostile and who is not. */
function drawSideRing({ x, y, unit, presence, statusLooks }: Actor, { pen }: RenderContext): void {
  const size = unit.radius * 3.3;
  if (unit.side === 'neutral') {
    const color = unit.follower === 'following' ? COLORS.squad : COLORS.white;
    pen.sprite(RINGS['dashed-ring'], x, y, 0, size, presence * 0.8, color);
  } else if (statusLooks.dazed || wearsInsignia(unit.faction))
    pen.sprite(RINGS.ring, x, y, 0, size, presence * 0.8, COLORS.danger);
}

/** All who stand and are not in the squad. */
export function drawStrangers(context: RenderContext): void {
  const { pen, visible } = context;
  const figure = new Figure(pen);
  const crowd = new Crowd(pen);
  const shown = visible.standing.filter(({ unit }) => unit.side !== 'squad');
  const isCrowd = shown.length > (context.lowQuality ? CROWD / 4 : CROWD);
  for (const actor of shown) if (!isCrowd || actor.unit.monster) drawShadow(actor, context);
  for (const actor of shown) {
    if (!isCrowd || actor.unit.side === 'neutral') drawSideRing(actor, context);
    if (isCrowd && !standsOut(actor, context)) drawInCrowd(crowd, actor, context);
    else drawActor(figure, actor, context);
  }
  for (const actor of shown) drawAttack(actor, context, isCrowd && !actor.unit.monster);
}

export function drawSurvivors(context: RenderContext): void {
  const figure = new Figure(context.pen);
  for (const { actor } of context.visible.squad) {
    drawShadow(actor, context);
    drawActor(figure, actor, context);
    drawAttack(actor, context, false);
  }
}

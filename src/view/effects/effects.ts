import type { GrenadeSpec } from '../../content/catalog.ts';
import { lineTicks } from '../../content/rules.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Act, GameEvent } from '../../sim/events.ts';
import type { Frame, Rect, UnitView } from '../../sim/frame/frame.ts';
import { burstLook, missileOf } from '../bursts.ts';
import { TICK_MS } from '../clock.ts';
import { GRIPS } from '../figures/grips.ts';
import { holdsShield } from '../figures/unit.ts';
import { throwOf } from '../figures/weight.ts';
import { fading, isNear } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor, VisibleEntities } from '../visibleEntities.ts';
import { drawGlow, emitBlast, type Glow, isSpent } from './blasts.ts';
import * as breakage from './breakage.ts';
import * as cues from './cues.ts';
import { type DamageNumber, drawDamageNumber, NUMBER_MS } from './damageNumbers.ts';
import { DICE_MS, drawDice, type Throw } from './dice.ts';
import { Emitter } from './emitter.ts';
import { drawNote, NOTE_MS, type Note } from './notes.ts';
import { Shake } from './shake.ts';

const HURT = art('marks/hurt');
const HURT_MS = 900;
const MAX_GLOWS = 4;
/** Each throws out dozens of particles, and more than this in a tick would only push each other out. */
const MAX_BLASTS_PER_TICK = 12;
const MAX_SCORCHES_PER_TICK = 40;
const MAX_THROWS = 8;
const MAX_NOTES = 8;
const MAX_NUMBERS = 24;
const DRIP_TICKS = 14;
/** With more units than this around, each event makes fewer particles. */
const BUSY = 60;

const STIRRING = new Set<Act>(['suspicious', 'alert', 'flee', 'rout', 'rally']);

/** The shake of each look of burst, in tiles, and the color of its light. The rest explode. */
const BURSTS: Readonly<Partial<Record<GrenadeSpec['look'], { shake: number; light: number | null }>>> = {
  gas: { shake: 0, light: null },
  smoke: { shake: 0, light: null },
  fire: { shake: 0.08, light: COLORS.fire },
  flashbang: { shake: 0.15, light: COLORS.white },
};
const EXPLOSION = { shake: 0.4, light: 0xffb040 };

export interface Surroundings {
  readonly frame: Frame;
  readonly bounds: Rect;
  readonly time: number;
  readonly lowQuality: boolean;
  readonly blood: boolean;
}

/** Turns events into what lingers on screen. All of it is bounded, and events off screen cost almost nothing. */
export class Effects {
  readonly emitter = new Emitter();
  readonly shake = new Shake();
  /** The ids of those who have begun to show a laser, wherever they are. */
  readonly snipers = new Set<string>();
  private blastsThisTick = 0;
  private scorchesThisTick = 0;
  /** The last hit. Its `struck` cue follows it, with the direction. */
  private hit: Extract<GameEvent, { type: 'hit' }> | null = null;
  glows: Glow[] = [];
  private throws: Throw[] = [];
  private notes: Note[] = [];
  private numbers: DamageNumber[] = [];
  private hurts: { readonly unit: string; readonly from: number; readonly born: number }[] = [];

  constructor(private readonly visible: VisibleEntities) {}

  notice(events: readonly GameEvent[], around: Surroundings): void {
    const { emitter, visible } = this;
    const { frame } = around;
    this.blastsThisTick = this.scorchesThisTick = 0;
    emitter.now = around.time;
    emitter.richness = (around.lowQuality ? 0.6 : 1) * Math.min(1, BUSY / (visible.actors.length + 1));
    for (const id of this.snipers) if (frame.unit(id)?.activity !== 'aiming') this.snipers.delete(id);
    for (const event of events) {
      if (event.type === 'act' && event.act === 'laser') this.noticeLaser(event.unit, around);
      else if ('unit' in event) {
        const actor = visible.actor(event.unit);
        if (actor) this.noticeUnit(event, actor, around);
      } else this.noticePlace(event, around);
    }
    if (!around.blood) return;
    for (const { unit } of visible.actors) {
      const drips = unit.bleeding && !unit.down && (frame.tick + unit.key) % DRIP_TICKS === 0;
      const isMoving = unit.x !== unit.previousX || unit.y !== unit.previousY;
      if (drips && isMoving && emitter.share(1) > 0) cues.emitDrip(emitter, unit);
    }
  }

  drawStains(context: RenderContext): void {
    this.emitter.stains.draw(context);
    if (context.blood) this.emitter.blood.draw(context);
    this.emitter.debris.draw(context);
    this.emitter.remains.draw(context);
    this.emitter.onGround.draw(context);
  }

  drawGlows(context: RenderContext): void {
    this.glows = this.glows.filter((glow) => !isSpent(glow, context.time));
    for (const glow of this.glows) drawGlow(context, glow);
  }

  drawMarks(context: RenderContext): void {
    const { pen, time, visible } = context;
    this.throws = this.throws.filter(({ born }) => time - born < DICE_MS);
    this.hurts = this.hurts.filter(({ born }) => time - born < HURT_MS);
    this.notes = this.notes.filter(({ born }) => time - born < NOTE_MS);
    this.numbers = this.numbers.filter(({ born }) => time - born < NUMBER_MS);
    for (const number of this.numbers) drawDamageNumber(context, number);
    for (const note of this.notes) drawNote(context, note);
    for (const thrown of this.throws) drawDice(context, thrown);
    for (const { unit, from, born } of this.hurts) {
      const actor = visible.actor(unit);
      const [dx, dy] = [Math.cos(from) * 0.9, Math.sin(from) * 0.9];
      if (actor) pen.sprite(HURT, actor.x + dx, actor.y + dy, from, 1.1, fading(time - born, HURT_MS) * 1.6);
    }
  }

  private noticeLaser(id: string, { frame, bounds }: Surroundings): void {
    const unit = frame.unit(id);
    if (unit && isNear(bounds, unit.x, unit.y, unit.weapon?.range)) this.snipers.add(id);
  }

  private shakeFrom([x, y]: Point, tiles: number, range: number, { bounds, time }: Surroundings): void {
    const distance = Math.hypot(x - (bounds.left + bounds.right) / 2, y - (bounds.top + bounds.bottom) / 2);
    this.shake.add(time, tiles * fading(distance, range));
  }

  private noticePlace(event: GameEvent, around: Surroundings): void {
    const { emitter } = this;
    const { frame, bounds, time } = around;
    if (event.type === 'explosion') {
      const effect = frame.catalog.grenades.byKind.get(event.grenade);
      if (!effect) return;
      const { shake, light } = BURSTS[burstLook(frame.catalog, effect)] ?? EXPLOSION;
      this.shakeFrom(event.at, shake, effect.radius + 16, around);
      if (!isNear(bounds, ...event.at, effect.radius) || ++this.blastsThisTick > MAX_BLASTS_PER_TICK) return;
      emitBlast(emitter, frame, effect, event.at);
      if (light !== null)
        this.glows = [...this.glows, { at: event.at, radius: effect.radius, color: light, born: time }].slice(
          -MAX_GLOWS,
        );
      return;
    }
    if (event.type === 'message') {
      const speaker = this.visible.actor(event.by ?? '');
      if (speaker) speaker.silentAt = time + lineTicks(event.text) * TICK_MS;
    }
    const isFire = event.type === 'cloud' && event.on && frame.catalog.clouds.byKind.get(event.kind)?.look === 'fire';
    if (isFire && ++this.scorchesThisTick <= MAX_SCORCHES_PER_TICK) cues.emitScorch(emitter, frame, event.at);
    if (!('at' in event) || !event.at || !isNear(bounds, ...event.at, 1)) return;
    const [x, y] = event.at;
    if (event.type === 'impact') cues.emitImpact(emitter, event);
    else if (event.type === 'tile' && event.broke) cues.emitBreakage(emitter, frame, event);
    else if (event.type === 'tile' && event.was === TILE.lockedDoor)
      cues.emitRing(emitter, { x, y, radius: 0.5 }, COLORS.white);
    else if (event.type === 'tile' && event.now !== TILE.openDoor) cues.emitDust(emitter, { x, y }, 8, 1.1);
    else if (event.type === 'clatter') cues.emitDust(emitter, { x, y }, 2, 0.3);
  }

  private noticeUnit(event: GameEvent, actor: Actor, around: Surroundings): void {
    const { emitter } = this;
    const { frame, time } = around;
    // The cast is as old as the last draw.
    actor.show(frame.unit(actor.unit.id) ?? actor.unit);
    const { unit } = actor;
    const isSteered = unit.id === frame.steered;
    const isHidden = !unit.seen && actor.presence === 0;
    if (event.type !== 'shot') actor.forgetWounds();
    switch (event.type) {
      case 'shot':
        if (!isHidden) cues.emitCasing(emitter, unit);
        else if (time - actor.firedAt > 60) cues.emitNoise(emitter, unit.x, unit.y);
        if (isSteered && unit.weapon) this.shake.add(time, GRIPS[unit.weapon.look].kick * 0.35);
        actor.firedAt = time;
        break;
      case 'swing':
        actor.struckAt = time;
        break;
      case 'strike': {
        actor.struckAt = time;
        const card = frame.cards().find((played) => played.unit === unit.id);
        if (card && missileOf(card, unit.look) === 'scream') cues.emitScream(emitter, event.at);
        else cues.emitDust(emitter, { x: event.at[0], y: event.at[1] }, 12, 1.6);
        this.shakeFrom(event.at, 0.2, 14, around);
        break;
      }
      case 'break':
        this.noticeBreak(event, actor, around);
        break;
      case 'hit':
        this.hit = event;
        if (event.met === 'opening' && !isHidden)
          this.noticeDamage({ unit: unit.id, hpLost: event.hpLost, born: time });
        if (event.met === 'opening' && event.by === frame.steered) this.shake.add(time, 0.09);
        if (!event.called) break;
        // A part that this very shot broke is the greater news.
        if (!this.notes.some((note) => note.unit === unit.id && note.born === time))
          this.announce({ unit: unit.id, text: `Called shot: ${event.location}`, born: time });
        if (!isHidden) cues.emitRing(emitter, unit, COLORS.caution);
        break;
      case 'struck':
        if (this.hit?.met === 'front') actor.parriedAt = time;
        else actor.takeBlow(time, Math.atan2(event.toward[1], event.toward[0]));
        if (!isHidden) this.noticeBlow(event, unit, around);
        this.hit = null;
        break;
      case 'maul': {
        const monster = frame.unit(event.by) ?? unit;
        if (event.hits.length > 0) actor.takeBlow(time, Math.atan2(unit.y - monster.y, unit.x - monster.x));
        this.throws = [...this.throws.filter(({ maul }) => maul.unit !== unit.id), { maul: event, born: time }].slice(
          -MAX_THROWS,
        );
        break;
      }
      case 'down':
        actor.fellAt = time;
        actor.thrownBy = throwOf(actor, frame.tiles, time);
        if (!isHidden) cues.emitThud(emitter, actor);
        if (actor.hasShield && unit.side !== 'squad') this.dropShield(actor, frame);
        if (unit.monster) this.shakeFrom([unit.x, unit.y], 0.3, 20, around);
        break;
      case 'heal':
      case 'revive':
        actor.isBandaged = true;
        if (!isHidden) cues.emitHealing(emitter, unit);
        break;
      case 'hurt':
        if (event.hpLost <= 0 || isHidden) break;
        actor.hitAt = time;
        this.noticeDamage({ unit: unit.id, hpLost: event.hpLost, born: time });
        break;
      case 'wound':
        actor.hitAt = time;
        break;
      case 'change':
        if (isHidden) break;
        actor.hitAt = time;
        cues.emitRing(emitter, unit, NAMED_COLORS[unit.faction.color]);
        cues.emitDust(emitter, unit, 10, unit.radius + 1);
        break;
      case 'use':
        cues.emitRing(emitter, { x: event.at[0], y: event.at[1], radius: 0.35 }, COLORS.caution);
        break;
      case 'pickup':
        cues.emitRing(emitter, unit, COLORS.white);
        break;
      case 'status': {
        const status = event.on && !isHidden ? frame.catalog.statuses.byKind.get(event.status) : undefined;
        if (status && !status.helpless && !status.blind && emitter.share(1) > 0)
          cues.emitRing(emitter, unit, NAMED_COLORS[status.color]);
        break;
      }
      case 'act':
        this.noticeAct(event.act, actor, time);
        break;
    }
  }

  private dropShield(actor: Actor, frame: Frame): void {
    actor.hasShield = false;
    if (holdsShield(actor.unit.look)) breakage.emitFallenShield(this.emitter, frame, actor.unit);
  }

  private noticeBreak({ zone, part }: Extract<GameEvent, { type: 'break' }>, actor: Actor, around: Surroundings): void {
    const { unit } = actor;
    if (part === null && holdsShield(unit.look)) this.dropShield(actor, around.frame);
    else {
      breakage.emitBrokenPart(this.emitter, around.frame, unit, zone);
      this.shakeFrom([unit.x, unit.y], 0.3, 20, around);
    }
    this.announce({ unit: unit.id, text: `${part ?? 'Shield'} broken`, born: around.time });
  }

  /** A unit shows one at a time. */
  private announce(note: Note): void {
    this.notes = [...this.notes.filter(({ unit }) => unit !== note.unit), note].slice(-MAX_NOTES);
  }

  /** A unit shows one number, which adds up what it lost in one tick. */
  private noticeDamage({ unit, hpLost, born }: DamageNumber): void {
    const earlier = this.numbers.find((number) => number.unit === unit && number.born === born)?.hpLost ?? 0;
    const others = this.numbers.filter((number) => number.unit !== unit);
    this.numbers = [...others, { unit, hpLost: hpLost + earlier, born }].slice(-MAX_NUMBERS);
  }

  private noticeBlow(
    { at, toward, effect }: Extract<GameEvent, { type: 'struck' }>,
    unit: UnitView,
    around: Surroundings,
  ): void {
    const direction = Math.atan2(toward[1], toward[0]);
    if (this.hit?.met === 'opening') breakage.emitOpeningHit(this.emitter, unit, direction);
    if (this.hit?.met === 'front') breakage.emitParry(this.emitter, unit, direction);
    else if (effect === 'sparks') cues.emitSparks(this.emitter, at, direction + Math.PI, 6);
    else if (around.blood) cues.emitBlood(this.emitter, at, direction);
    else cues.emitDust(this.emitter, unit, 2, 0.5);
    if (this.hit?.met === null) breakage.emitArmor(this.emitter, around.frame, unit, this.hit, direction);
    if (unit.side !== 'squad') return;
    this.hurts = [...this.hurts, { unit: unit.id, from: direction + Math.PI, born: around.time }].slice(-8);
    if (unit.id === around.frame.steered) this.shake.add(around.time, 0.1);
  }

  private noticeAct(act: Act, actor: Actor, time: number): void {
    const { emitter } = this;
    const { unit } = actor;
    if (STIRRING.has(act)) actor.stirredAt = time;
    else if (act === 'call-medic') actor.calledAt = actor.stirredAt = time;
    else if (actor.presence === 0) {
      if (act === 'sprint-step') cues.emitNoise(emitter, unit.x, unit.y);
    } else if (act === 'dodge') cues.emitDust(emitter, unit, 6, 0.7);
    else if (act === 'sprint-step') cues.emitDust(emitter, unit, 1, 0.3);
    else if (act === 'mask-broken') cues.emitDropped(emitter, unit, 'people/mask');
    else if (act === 'mask-on') {
      actor.maskedAt = time;
      cues.emitGained(emitter, unit, 'people/mask');
    } else if (act === 'join') cues.emitRing(emitter, unit, COLORS.squad);
    else if (act === 'enraged') cues.emitRing(emitter, unit, COLORS.danger);
    else if (act === 'called-shot') cues.emitRing(emitter, unit, COLORS.caution);
  }
}

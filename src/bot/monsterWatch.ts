// Following a monster's cards with a person's delay: the ground that it marks, and where it is or will be open.
import { STOPS } from '../content/tiles.ts';
import type { Aspect, Zone } from '../content/vocabulary.ts';
import type { Dice } from '../sim/core/dice.ts';
import { type AttackArea, type CardView, type Frame, isFromAspect, type UnitDetail } from '../sim/frame/frame.ts';
import { ahead, apart, COMPASS, dot, type Spot, STILL, toward } from './geometry.ts';
import { MONSTERS, REFLEXES } from './habits.ts';
import type { Foe, Memory } from './memory.ts';
import { facingOf, isKeen } from './reading.ts';

export interface Mark {
  readonly area: AttackArea;
  /** How far from its true place it seems to be. */
  readonly shift: Spot;
  /** Judged from how fast it fills. */
  readonly ticksLeft: number;
}

/** An opening, placed where the monster will stand for it. */
export interface Chance extends Spot {
  readonly facing: Spot;
  readonly from: Aspect;
  /** Null to a survivor who cannot read it. */
  readonly zone: Zone | null;
  readonly isNow: boolean;
}

/** The monster that the fight is with. */
export interface Bout {
  readonly foe: Foe;
  readonly chance: Chance | null;
  /** Whether it has a card in play. */
  readonly isBusy: boolean;
}

export const isOpenTo = (chance: Chance, place: Spot): boolean =>
  isFromAspect(chance.from, dot(chance.facing, toward(chance, place)));

const nameOf = (frame: Frame, { age, unit }: CardView) => `card ${frame.tick - age} ${unit}`;

/** A lunge, whose mark runs through crates, ends at the far end of it. */
function standAfter({ tiles }: Frame, foe: Foe, area: AttackArea): Spot {
  if (area.stops !== STOPS.charge) return foe;
  const run = tiles.reach(area.x, area.y, area.directionX, area.directionY, area.reach, area.stops);
  return ahead(area, { x: area.directionX, y: area.directionY }, Math.max(0, run - foe.view.radius));
}

/** A mark when it first showed, and how far off the bot's judgment of it is. */
interface Glimpse {
  readonly tick: number;
  readonly progress: number;
  readonly shift: Spot;
  readonly haste: number;
}

export class MonsterWatch {
  private glimpses = new Map<string, Glimpse>();

  constructor(
    private readonly memory: Memory,
    private readonly dice: Dice,
  ) {}

  private glimpse(tick: number, progress: number): Glimpse {
    const { dice } = this;
    const shift = ahead(STILL, dice.pick(COMPASS), dice.between(0, REFLEXES.markError));
    return { tick, progress, shift, haste: 1 + dice.between(-REFLEXES.timingError, REFLEXES.timingError) };
  }

  /** The marks in view that there has been time to react to. */
  marks(frame: Frame, isDistracted: boolean): Mark[] {
    const { tick } = frame;
    const before = this.glimpses;
    const lapseChance = isDistracted ? REFLEXES.distractedChance : REFLEXES.lapseChance;
    this.glimpses = new Map();
    return frame.cards().flatMap((card) => {
      const { area, progress, unit } = card;
      if (!area || !(frame.unit(unit)?.seen || frame.squadSees(area.x, area.y))) return [];
      const name = nameOf(frame, card);
      const first = before.get(name) ?? this.glimpse(tick, progress);
      this.glimpses.set(name, first);
      if (!this.memory.hasNoticed(name, tick, lapseChance) || progress === first.progress) return [];
      const ticksLeft = (first.haste * (1 - progress) * (tick - first.tick)) / (progress - first.progress);
      return { area, shift: first.shift, ticksLeft };
    });
  }

  private chanceOn(frame: Frame, me: UnitDetail, foe: Foe, card: CardView): Chance | null {
    const view = frame.unit(foe.view.id);
    const keen = isKeen(me);
    // One who has read the card is ready for its opening. Anyone else has to see it first.
    const opening = view?.opening ?? (keen && card.area ? card.opens : null);
    if (!view?.seen || !opening) return null;
    if (!this.memory.hasNoticed(`${keen ? '' : 'open '}${nameOf(frame, card)}`, frame.tick)) return null;
    const { x, y } = card.area ? standAfter(frame, foe, card.area) : view;
    const zone = keen ? opening.zone : null;
    return { x, y, facing: facingOf(view), from: opening.from, zone, isNow: view.opening !== null };
  }

  /** With the nearest monster that is awake to the squad, or stands open. */
  bout(frame: Frame, me: UnitDetail): Bout | undefined {
    const foe = this.memory.foes.find(
      (foe) =>
        foe.view.monster &&
        foe.view.mood === 'alert' &&
        frame.tick - foe.seenAt < MONSTERS.inMind &&
        frame.tick >= foe.ignoredUntil &&
        apart(me, foe) < MONSTERS.boutRange,
    );
    const card = foe && frame.cards().find(({ unit }) => unit === foe.view.id);
    return (
      foe && {
        foe,
        chance: card ? this.chanceOn(frame, me, foe, card) : null,
        isBusy: card !== undefined && (!card.isSpent || foe.view.opening !== null),
      }
    );
  }
}

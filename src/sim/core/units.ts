import { type Catalog, entryOf, factionNamed, type WeaponSpec, withStats } from '../../content/catalog.ts';
import { BUTTONS } from '../../content/controls.ts';
import { DEFAULT_CARD } from '../../content/monsters.ts';
import { WEIGHT } from '../../content/rules.ts';
import type { CardData, ReactionData, UnitKind, UnitStats } from '../../content/schema.ts';
import type { Side } from '../../content/vocabulary.ts';
import type { Act } from '../events.ts';
import type { World } from '../world.ts';
import { emit, idOf } from './entities.ts';

type Defaulted = keyof typeof DEFAULT_CARD | 'name';
export type Card = Required<Pick<CardData, Defaulted>> & Omit<CardData, Defaulted>;

/** A kind of unit with one entity's own stats laid over it. Entities that are alike share one. */
export interface UnitSpec extends Readonly<UnitKind> {
  readonly kind: string;
  readonly side: Side;
  /** A monster's first deck, and its second if it has one. */
  readonly decks: readonly (readonly Card[])[];
  readonly reactionCards: readonly (Card & Pick<ReactionData, 'on'>)[];
  readonly meleeSpec: WeaponSpec;
  /** Against other bodies that push it; Infinity for a dummy. */
  readonly weight: number;
}

const toCard = (card: CardData): Card => ({
  ...DEFAULT_CARD,
  name: card.type === 'attack' ? 'Attack' : 'Move',
  ...card,
});

/** `base` is a kind, or the spec of a unit that changes. */
export function compileUnit(catalog: Catalog, base: UnitKind & { kind: string }, stats: UnitStats): UnitSpec {
  const unit = withStats(base, stats);
  return {
    // Naming the optional stats first gives every spec one shape, which keeps reading them quick.
    ...{
      sidearm: undefined,
      deck: undefined,
      hurtDeck: undefined,
      reactions: undefined,
      front: undefined,
      parts: undefined,
      marks: undefined,
      reflexes: undefined,
    },
    ...unit,
    kind: base.kind,
    side: factionNamed(catalog, unit.faction).side,
    decks: [unit.deck, unit.hurtDeck].flatMap((deck) => (deck?.length ? [deck.map(toCard)] : [])),
    reactionCards: (unit.reactions ?? []).map((card) => ({ ...toCard(card), on: card.on })),
    meleeSpec: entryOf(catalog.weapons, unit.melee),
    weight: unit.radius * unit.radius * (unit.deck ? WEIGHT.monster : 1) * WEIGHT.byAi[unit.ai],
  };
}

/** For numbers and names. What a unit can do is in its components; see `prefabs.ts`. */
export const specOf = (world: World, unit: number): UnitSpec => world.specs[world.Unit.spec[unit]];

export function announce(world: World, unit: number, act: Act): void {
  emit(world, { type: 'act', unit: idOf(world, unit), act });
}

export function aimAt({ Controls }: World, unit: number, x: number, y: number): void {
  Controls.aimX[unit] = x;
  Controls.aimY[unit] = y;
  Controls.aiming[unit] = 1;
}

export function releaseControls({ Controls }: World, unit: number): void {
  Controls.moveX[unit] = Controls.moveY[unit] = Controls.aiming[unit] = 0;
  Controls.switchWeapon[unit] = Controls.readyGrenade[unit] = 0;
  for (const button of BUTTONS) Controls[button][unit] = 0;
}

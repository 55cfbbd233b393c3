// Taking one part of the game away, from outside the simulation: by changing the level, the bot, or the world between ticks.
import type { BotOptions } from '../src/bot/bot.ts';
import { restatUnits } from '../src/campaign/variant.ts';
import { MORALE } from '../src/content/rules.ts';
import { ZONES } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import { clearZone, woundsOf, zoneSlot } from '../src/sim/body/wounds.ts';
import type { GameEvent } from '../src/sim/events.ts';
import type { Game } from '../src/sim/game.ts';

export interface Removal {
  readonly bot?: BotOptions;
  level?(level: Level): Level;
  afterTick?(game: Game, events: readonly GameEvent[]): void;
}

const NO_ARMOR = { head: 0, torso: 0, arms: 0, legs: 0 };

/** Each wound closes on the tick that it is made, and its shock goes with it. The HP stays lost. */
function closeWounds({ world }: Game, events: readonly GameEvent[]): void {
  const { Morale, WearsDown } = world;
  for (const event of events) {
    const isHarm = event.type === 'hit' || event.type === 'maul' || event.type === 'wound';
    const unit = isHarm ? world.ids.entity(event.unit) : undefined;
    if (!unit) continue;
    for (const { severity } of Morale.has(unit) ? woundsOf(world, unit) : [])
      Morale.freshShock[unit] = Math.max(0, Morale.freshShock[unit] - MORALE.shockOfWound[severity]);
    for (const zone of ZONES) {
      clearZone(world, unit, zone);
      if (WearsDown.has(unit)) WearsDown.damage[zoneSlot(unit, zone)] = 0;
    }
  }
}

function stripArmor(level: Level): Level {
  const bare = restatUnits(level, ({ front }) => ({
    armor: NO_ARMOR,
    ...(front && { front: { ...front, armor: 0 } }),
  }));
  return { ...bare, entities: bare.entities.filter(({ kind }) => kind !== 'armor') };
}

/** The rules that a mission can teach, with the words in its `teaches` that say so. */
export const RULES = [
  { id: 'wounds', name: "Wounds' effects", taughtBy: /wound/i },
  { id: 'armor', name: 'Armor', taughtBy: /armor/i },
  { id: 'calledShots', name: 'Called shots', taughtBy: /called shot/i },
] as const;

/** By a rule's id, `orders`, or a kind of grenade. */
export function removalOf(part: string): Removal {
  if (part === 'wounds')
    return { level: (level) => restatUnits(level, () => ({ wounds: [] })), afterTick: closeWounds };
  if (part === 'armor') return { level: stripArmor };
  if (part === 'calledShots' || part === 'orders' || part === 'gas') return { bot: { [part]: false } };
  return { bot: { unthrown: [part] } };
}

// What some effects come to, for whoever must judge them beforehand: the AI, the bot and the throw's preview.
import type { GrenadeEffect } from './effects.ts';
import type { CloudKind, StatusKind } from './schema.ts';

export interface Outlook {
  /** The HP that it takes at once, before armor. */
  readonly damage: number;
  readonly shards: number;
  readonly maddens: boolean;
  /** Whether it does a survivor any harm, now or later. */
  readonly harmsSquad: boolean;
  readonly blocksSight: boolean;
}

const HARMLESS: Outlook = { damage: 0, shards: 0, maddens: false, harmsSquad: false, blocksSight: false };

/** The kinds that effects can name. Any that is missing counts as harmless. */
interface Known {
  readonly statuses: ReadonlyMap<string, StatusKind>;
  readonly clouds?: ReadonlyMap<string, { outlook: Outlook }>;
  readonly grenades?: ReadonlyMap<string, { outlook: Outlook }>;
}

const hurts = (effect: GrenadeEffect) => 'wound' in effect || ('damage' in effect && effect.damage > 0);

export const isHarmful = ({ helpless, blind, moveFactor, eachTurn }: StatusKind): boolean =>
  helpless || blind || moveFactor < 1 || eachTurn.some(hurts);

function outlookOfOne(effect: GrenadeEffect, { statuses, clouds, grenades }: Known): Partial<Outlook> | undefined {
  if ('blast' in effect) return { damage: effect.blast, harmsSquad: effect.blast > 0 };
  if ('shards' in effect) return { shards: effect.shards, harmsSquad: effect.shards > 0 };
  if (hurts(effect)) return { damage: 'damage' in effect ? effect.damage : 0, harmsSquad: true };
  if ('cloud' in effect) return clouds?.get(effect.cloud)?.outlook;
  if ('explode' in effect) return grenades?.get(effect.explode)?.outlook;
  const status = 'status' in effect ? statuses.get(effect.status) : undefined;
  return status && { maddens: status.maddened, harmsSquad: !status.maddened && isHarmful(status) };
}

export function outlookOf(effects: readonly GrenadeEffect[], known: Known): Outlook {
  return effects.reduce((sum: Outlook, effect) => {
    const one = { ...HARMLESS, ...outlookOfOne(effect, known) };
    return {
      damage: sum.damage + one.damage,
      shards: sum.shards + one.shards,
      maddens: sum.maddens || one.maddens,
      harmsSquad: sum.harmsSquad || one.harmsSquad,
      blocksSight: sum.blocksSight || one.blocksSight,
    };
  }, HARMLESS);
}

export function outlookOfCloud({ inside, spares, feared, blocksSight }: CloudKind, known: Known): Outlook {
  const outlook = outlookOf(inside, known);
  return { ...outlook, blocksSight, harmsSquad: (outlook.harmsSquad || feared) && !spares.includes('squad') };
}

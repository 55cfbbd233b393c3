// What a room is to play. It comes from another player, so it gets the same checks as a file.
import * as z from 'zod';
import { levelFor } from '../expedition/deploy.ts';
import { expeditionSchema } from '../expedition/state.ts';
import { formatProblem } from '../level/problems.ts';
import { readLevel } from '../level/readLevel.ts';
import type { Level } from '../level/schema.ts';
import { type Packed, pack, unpack } from '../replay/packing.ts';
import { LIMITS } from './limits.ts';

const id = z.string().max(300);

/** What a run counts toward, so that each page can save it. */
const occasionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('mission'),
    pack: id,
    id,
    par: z.number().min(0).optional(),
    parInfighting: z.number().min(0).optional(),
  }),
  z.object({ type: z.literal('riot') }),
  z.object({ type: z.literal('skirmish') }),
  z.object({ type: z.literal('expedition'), startedAt: z.number(), expedition: expeditionSchema }),
]);
export type Occasion = z.infer<typeof occasionSchema>;

const writtenSchema = z.object({
  level: z.string(),
  seed: z.int().min(0).optional(),
  occasion: occasionSchema.optional(),
});

export interface Offer {
  readonly level: Level;
  /** Left out, each run has a new one. */
  readonly seed?: number;
  readonly occasion?: Occasion;
}

export function writeOffer({ level, seed, occasion }: Offer): Packed {
  // An expedition makes its own level.
  const packed = pack({ level: occasion?.type === 'expedition' ? '' : JSON.stringify(level), seed, occasion });
  if (packed.bytes.length > LIMITS.offerBytes || packed.size > LIMITS.unpackedOfferBytes)
    throw new Error(`This level is too large for a room: the limit is ${LIMITS.offerBytes / 2 ** 20} MB, compressed.`);
  return packed;
}

function levelTextOf({ level, occasion }: z.infer<typeof writtenSchema>): string {
  if (occasion?.type !== 'expedition') return level;
  const { expedition } = occasion;
  if (expedition.underWay === null) throw new Error('its expedition has no stop under way');
  return JSON.stringify(levelFor(expedition, expedition.route[expedition.underWay]));
}

/** Throws an error that says what is wrong with it. */
export function readOffer(packed: Packed): Offer {
  const written = writtenSchema.safeParse(unpack(packed)).data;
  if (!written) throw new Error('it is not a level');
  const { level, problems } = readLevel(levelTextOf(written), { name: 'level' });
  if (!level) throw new Error(problems.filter(({ severity }) => severity === 'error').map(formatProblem)[0]);
  return { ...written, level };
}

/** An expedition has only its own people. */
export const takesGuests = ({ occasion }: Offer): boolean => occasion?.type !== 'expedition';

import { AGGRESSION } from './rules.ts';
import type { Status } from './vocabulary.ts';

/** What a status does to a unit. `helpless`: it cannot move, attack or throw. `aggressive`: it fights its own side. */
export type StatusTrait = 'helpless' | 'blind' | 'aggressive';

export const STATUS_TRAITS: Readonly<Record<Status, readonly StatusTrait[]>> = {
  stun: ['helpless'],
  blind: ['blind'],
  aggression: ['aggressive'],
  grudge: ['aggressive'],
  knockdown: ['helpless'],
};

export interface CloudKind {
  readonly kind: string;
  /** Given to whoever breathes it, for this long after the last breath. */
  readonly status: Status;
  readonly ticks: number;
}

export const CLOUD_KINDS: readonly CloudKind[] = [{ kind: 'gas', status: 'aggression', ticks: AGGRESSION.gasTicks }];
/** The index of the kind that a grenade's `cloudSeconds` makes. */
export const GAS_CLOUD = 0;

// An injury lasts until it is treated in camp. A severe one then leaves its mark for good.
import { type InjuryEffect, SEVERE_INJURIES } from '../injuries.ts';
import type { Part } from '../vocabulary.ts';
import type { Perk } from './perk.ts';

export interface BodyPerk extends Perk {
  readonly part: Part;
}

/** Saves name these, and the injuries, by their keys. */
export const MARKS = {
  'lost-eye': { part: 'head', name: 'Lost eye', perception: -20 },
  'steel-plate': { part: 'head', name: 'Plated skull', perception: -10, skill: -5, armor: { head: 3 } },
  'stiff-arm': { part: 'arms', name: 'Stiff arm', skill: -12 },
  'scarred-arm': { part: 'arms', name: 'Scarred arm', skill: -8, care: 40 },
  'bad-lung': {
    part: 'body',
    name: 'Bad lung',
    hp: -12,
    text: 'Every 30 seconds, being hit coughs up gas',
    reflexes: [{ on: 'hurt', rechargeSeconds: 30, effects: [{ cloud: 'gas', radius: 3, seconds: 4 }] }],
  },
  'sunken-chest': { part: 'body', name: 'Sunken chest', hp: -12 },
  'weak-gut': { part: 'waist', name: 'Weak gut', hp: -6, care: -25 },
  'back-brace': { part: 'waist', name: 'Back brace', speed: -7, armor: { torso: 2 } },
  'bad-knee': { part: 'legs', name: 'Bad knee', speed: -8, skill: 10 },
  limp: { part: 'legs', name: 'Limp', speed: -8 },
} satisfies Record<string, BodyPerk>;

export type MarkId = keyof typeof MARKS;

export interface Injury extends BodyPerk {
  /** Set on a severe one. */
  readonly leaves?: MarkId;
}

/** Each has the name that a monster's table of severe injuries gives it. */
const rolled = (part: Part, effect: InjuryEffect) => ({
  part,
  name: SEVERE_INJURIES[part].find((injury) => injury.effect === effect)?.name ?? '',
});

/** On each part, the lightest is first. */
export const INJURIES = {
  concussion: { ...rolled('head', 'moderate'), perception: -20, skill: -10 },
  'fractured-skull': { ...rolled('head', 'severe'), perception: -35, skill: -20, hp: -15, leaves: 'lost-eye' },
  senseless: { ...rolled('head', 'down'), perception: -35, skill: -20, evasion: -1, leaves: 'steel-plate' },
  'wrenched-shoulder': { ...rolled('arms', 'moderate'), skill: -25 },
  'shattered-arm': { ...rolled('arms', 'severe'), skill: -50, care: -40, leaves: 'stiff-arm' },
  'torn-artery': { ...rolled('arms', 'down'), skill: -30, hp: -25, leaves: 'scarred-arm' },
  'cracked-ribs': { ...rolled('body', 'moderate'), hp: -20 },
  'punctured-lung': { ...rolled('body', 'severe'), hp: -35, speed: -10, leaves: 'bad-lung' },
  'crushed-chest': { ...rolled('body', 'down'), hp: -45, leaves: 'sunken-chest' },
  'bruised-kidney': { ...rolled('waist', 'moderate'), hp: -10, speed: -6 },
  'gut-wound': { ...rolled('waist', 'severe'), hp: -35, care: -40, leaves: 'weak-gut' },
  'broken-back': { ...rolled('waist', 'down'), speed: -25, hp: -20, leaves: 'back-brace' },
  'twisted-knee': { ...rolled('legs', 'moderate'), speed: -15 },
  'broken-leg': { ...rolled('legs', 'severe'), speed: -30, evasion: -2, leaves: 'bad-knee' },
  'mangled-thigh': { ...rolled('legs', 'down'), speed: -25, hp: -20, leaves: 'limp' },
} satisfies Record<string, Injury>;

export type InjuryId = keyof typeof INJURIES;
export const INJURY_IDS = Object.keys(INJURIES) as InjuryId[];
export const injuryNamed = (id: InjuryId): Injury => INJURIES[id];

import type { WeaponKind } from '../../src/content/schema.ts';
import { after, body, bounce, crack, debris, knock, ring, tail, thump, whoosh } from './parts.ts';
import type { Layer, Recipe } from './recipe.ts';

const gun = (level: number, range: number, layers: Layer[]): Recipe => ({
  layers,
  level,
  range,
  drive: 2.4,
  room: [0.16, level],
  vary: 0.05,
  takes: 2,
});
const swing = (level: number, layers: Layer[]): Recipe => ({ layers, level, range: 14, vary: 0.1 });
const handling = (level: number, layers: Layer[]): Recipe => ({ layers, level, range: 10, vary: 0.04, drive: 1.5 });

/** A shot or a swing, for each weapon's `look`. */
export const ATTACKS = {
  rifle: gun(0.74, 40, [
    crack(2200, 0.06),
    body([6000, 1200, 450], 0.3),
    thump(108, 0.22, 0.9),
    tail(1700, 0.75, 0.13),
    ...after(0.11, knock(1900, 0.04, 0.16)),
  ]),
  pistol: gun(0.6, 34, [
    crack(3000, 0.035),
    { wave: 'noise', bands: [[1500, 800]], q: 1.4, decay: 0.19, gain: 1 },
    thump(180, 0.12, 0.7),
    tail(2400, 0.45, 0.08),
    ...after(0.06, knock(2500, 0.03, 0.16)),
  ]),
  revolver: gun(0.78, 42, [
    crack(1600, 0.06),
    { wave: 'noise', bands: [[750, 420], 1700], q: 1.8, decay: 0.36, gain: 1.2 },
    thump(140, 0.24, 0.8),
    tail(2200, 0.9, 0.16),
    ...ring(1250, 0.45, 0.1),
  ]),
  'silenced-pistol': gun(0.3, 12, [
    { wave: 'noise', bands: [[4200, 900]], q: 2.5, attack: 0.004, decay: 0.1, gain: 1 },
    thump(260, 0.04, 0.3),
    ...after(0.05, knock(2300, 0.035, 0.4)),
  ]),
  smg: gun(0.54, 32, [
    crack(4200, 0.03),
    { wave: 'noise', bands: [[2600, 1400]], q: 1.1, decay: 0.12, gain: 1 },
    thump(150, 0.1, 0.65),
    tail(3000, 0.3, 0.06),
    ...after(0.028, knock(1500, 0.025, 0.3)),
  ]),
  shotgun: gun(0.85, 42, [
    crack(1100, 0.1, 0.8),
    body([4500, 900, 400, 200], 0.5, 1.3),
    thump(82, 0.32),
    tail(900, 0.9, 0.2),
    ...after(0.42, knock(800, 0.07, 0.2), whoosh([1400, 2400], 0.07, 0.06)),
    ...after(0.6, knock(1150, 0.06, 0.24)),
  ]),
  'sniper-rifle': gun(0.9, 60, [
    crack(3400, 0.1, 1.4),
    body([10000, 2000, 500], 0.34),
    thump(68, 0.42),
    tail(2600, 1.7, 0.2),
    ...bounce([0.21, 0.43], body([2400, 500], 0.3, 0.16)),
    ...bounce([0.72, 0.9], knock(1400, 0.05, 0.14)),
  ]),
  'machine-gun': gun(0.78, 44, [
    crack(1500, 0.035, 0.7),
    body([2600, 600, 300], 0.28, 1.1),
    thump(80, 0.24, 1.1),
    tail(900, 0.55, 0.14),
    ...after(0.08, knock(620, 0.06, 0.35), debris(3400, 120, 0.12, 0.1, 12)),
  ]),
  'dart-gun': gun(0.26, 10, [
    knock(420, 0.06, 0.8),
    { wave: 'sine', hz: [620, 260], decay: 0.05, gain: 0.5 },
    { wave: 'noise', bands: [[5200, 7600]], q: 2, attack: 0.015, decay: 0.3, gain: 0.45 },
  ]),
  none: swing(0.22, [whoosh([300, 900, 400], 0.15, 1, 1.2), ...after(0.03, body([1400, 400], 0.06, 0.25))]),
  knife: swing(0.26, [whoosh([2200, 5200, 3000], 0.13, 1, 2.5), whoosh([700, 1200], 0.1, 0.25)]),
  blade: swing(0.32, [whoosh([800, 2800, 1100], 0.24, 1, 3), ...after(0.05, ...ring(2700, 0.25, 0.1))]),
  sword: swing(0.42, [
    whoosh([220, 950, 300], 0.5, 1, 2.5),
    whoosh([1200, 2600, 900], 0.45, 0.25, 6),
    ...after(0.12, ...ring(1150, 0.6, 0.1)),
  ]),
  jaws: swing(0.32, [
    whoosh([1800, 3800], 0.12, 0.35),
    ...bounce([0.13, 0.17], knock(850, 0.05), thump(240, 0.04, 0.4)),
  ]),
} satisfies Record<WeaponKind['look'], Recipe>;

export const HANDLING = {
  reload: handling(0.27, [
    knock(2100, 0.03, 0.7),
    ...after(0.05, whoosh([2400, 1200], 0.14, 0.4, 4)),
    ...bounce([0.34, 0.43], knock(620, 0.07, 0.6)),
  ]),
  reloaded: handling(0.34, [
    knock(750, 0.06),
    thump(190, 0.05, 0.5),
    ...after(0.07, whoosh([1500, 3200], 0.07, 0.35, 4)),
    ...after(0.16, knock(1600, 0.06), ...ring(2100, 0.1, 0.25)),
  ]),
  'dry-fire': handling(0.26, [knock(2400, 0.025), ...after(0.035, knock(1300, 0.04, 0.6), ...ring(3100, 0.06, 0.2))]),
  'switch-weapon': handling(0.22, [whoosh([700, 1900], 0.14, 0.6), ...bounce([0.11, 0.16], knock(1250, 0.05))]),
  disarmed: { level: 0.45, range: 20, layers: bounce([0, 0.17, 0.28, 0.35], knock(700, 0.08), ...ring(830, 0.2, 0.6)) },
  'pull-pin': handling(0.3, [
    whoosh([3000, 5200], 0.05, 0.5, 6),
    ...after(0.05, knock(2200, 0.03), ...ring(3300, 0.4, 0.7)),
  ]),
  'replace-pin': handling(0.22, [whoosh([4800, 2600], 0.09, 0.5, 6), ...after(0.1, knock(1500, 0.04))]),
  throw: swing(0.28, [whoosh([400, 1500, 600], 0.28), ...after(0.06, ...ring(2500, 0.14, 0.25))]),
  laser: {
    level: 0.3,
    range: 50,
    urgent: true,
    layers: [
      knock(1700, 0.04),
      { wave: 'saw', hz: [500, 1150, 1500], lowpass: 5000, tremolo: [23, 0.6], attack: 0.5, decay: 0.35, gain: 0.4 },
      whoosh([1500, 6000], 0.7, 0.3, 8),
    ],
  },
} satisfies Record<string, Recipe>;

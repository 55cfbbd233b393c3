import type { BEAST_LOOKS } from '../../content/looks.ts';
import { easeOut, SIDES } from '../maths.ts';
import { artIn, type Sprite } from '../paint/sprites.ts';
import type { Figure, Pose } from './figure.ts';

const PARTS = artIn('beasts', [
  'crawler-body',
  'crawler-legs',
  'crawler-jaw',
  'antelope-body',
  'antelope-head',
  'antelope-leg',
  'reaper-body',
  'reaper-head',
  'reaper-leg',
  'reaper-arm',
  'reaper-scythe',
  'broodmother-sac',
  'broodmother-body',
  'broodmother-leg',
  'broodmother-fang',
]);

/** A right leg's hip, and its angle at rest. */
type Hip = readonly [x: number, y: number, angle: number];

const REAPER_HIPS: readonly Hip[] = [
  [0.05, 0.3, 1.15],
  [-0.25, 0.4, 1.7],
  [-0.55, 0.3, 2.2],
];
const BROODMOTHER_HIPS: readonly Hip[] = [
  [0.55, 0.2, 0.35],
  [0.45, 0.3, 0.9],
  [0.3, 0.32, 1.4],
  [0.15, 0.3, 1.85],
];

const windUpOf = ({ activity, progress }: Pose) =>
  activity === 'winding-up' || activity === 'swinging' ? easeOut(progress * 1.6) : 0;
const breathOf = (pose: Pose) => (pose.stance === 'dead' ? 0 : Math.sin(pose.time / 380));
const trembleOf = (pose: Pose) => Math.sin(pose.time / 28) * windUpOf(pose);

/** Neighboring legs step in turn. A fallen beast draws them in. */
function drawLegs(figure: Figure, pose: Pose, leg: Sprite, hips: readonly Hip[], frontRaise: number): void {
  const fallen = pose.stance !== 'standing';
  for (const side of SIDES) {
    hips.forEach(([x, y, angle], pair) => {
      const phase = pose.stride + (pair + (side > 0 ? 1 : 0)) * Math.PI;
      const dragged = pose.limping && side < 0 && pair === hips.length - 1;
      const swing = dragged ? 0.6 : Math.sin(phase) * 0.28 * pose.pace + breathOf(pose) * 0.02;
      const raise = pair === 0 ? frontRaise : 0;
      if (fallen) figure.limb(leg, side, x, y, angle + (pair % 2 ? 0.5 : -0.2) * side, 0.65);
      else figure.limb(leg, side, x, y, angle + swing + raise, 1 + Math.cos(phase) * 0.08 * pose.pace);
    });
  }
}

function drawCrawler(figure: Figure, pose: Pose): void {
  const gape = windUpOf(pose);
  const lunge = pose.strike * 0.2 - gape * 0.08;
  const scuttle = Math.sin(pose.stride * 1.6) * 0.4 * pose.pace;
  for (const side of SIDES) {
    figure.part(PARTS['crawler-legs'], 0, 0, scuttle, 1, side * (pose.stance === 'standing' ? 1 : 0.65));
    figure.limb(PARTS['crawler-jaw'], -side, 0.17 + lunge, -0.07, -gape * 0.8 + pose.strike * 0.3);
  }
  figure.part(PARTS['crawler-body'], lunge, 0, -scuttle * 0.25);
}

function drawAntelope(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const lunge = pose.strike * 0.45 - windUp * 0.22;
  const fallen = pose.stance !== 'standing';
  for (const side of SIDES) {
    const gallop = Math.sin(pose.stride + side * 0.5) * pose.pace;
    // It paws the ground before it strikes.
    const paw = side > 0 ? Math.sin(pose.time / 60) * 0.55 * windUp : 0;
    const hind = pose.limping && side < 0 ? 0.5 : -gallop * 0.55;
    if (fallen) {
      figure.part(PARTS['antelope-leg'], 0.2 + side * 0.12, 0.3, 1.4 - side * 0.3);
      figure.part(PARTS['antelope-leg'], -0.55 + side * 0.1, 0.25, 1.8 - side * 0.25);
    } else {
      figure.limb(PARTS['antelope-leg'], side, 0.22, 0.22, 0.95 + gallop * 0.6 + paw);
      figure.limb(PARTS['antelope-leg'], side, -0.52, 0.2, 2.25 + hind);
    }
  }
  const sway = Math.sin(pose.stride) * pose.pace * 0.05;
  const lowered = pose.activity === 'charging' ? 1 : windUp;
  figure.part(
    PARTS['antelope-body'],
    lunge * 0.5,
    0,
    sway,
    1 - windUp * 0.1,
    1 + breathOf(pose) * 0.02 + windUp * 0.08,
  );
  const toss = fallen ? 0.8 : trembleOf(pose) * 0.05 - sway * 2 + Math.sin(pose.strike * 7) * 0.4;
  figure.part(PARTS['antelope-head'], 0.5 + lunge, 0, toss, 0.9 + lowered * 0.2, 1 + lowered * 0.2);
}

function drawReaper(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const open = pose.stance === 'standing' ? windUp - pose.strike * 0.55 : 0.5;
  drawLegs(figure, pose, PARTS['reaper-leg'], REAPER_HIPS, 0);
  figure.part(PARTS['reaper-body'], -windUp * 0.1, 0, Math.sin(pose.stride) * pose.pace * 0.04);
  for (const side of SIDES) {
    const shoulder = 0.95 + open * 0.65 + breathOf(pose) * 0.05 * side + trembleOf(pose) * 0.03;
    const elbowX = 0.32 + Math.cos(shoulder) * 0.56;
    const elbowY = 0.24 + Math.sin(shoulder) * 0.56;
    figure.limb(PARTS['reaper-arm'], side, 0.32, 0.24, shoulder);
    figure.part(PARTS['reaper-scythe'], elbowX, elbowY * side, (open * 1.5 - 0.3) * side, 0.9, -0.9 * side);
  }
  figure.part(PARTS['reaper-head'], 0.52 - windUp * 0.08, 0, breathOf(pose) * 0.12);
}

function drawBroodmother(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const lunge = pose.strike * 0.3 - windUp * 0.12;
  drawLegs(figure, pose, PARTS['broodmother-leg'], BROODMOTHER_HIPS, windUp * 0.4 - pose.strike * 0.5);
  const swell = pose.stance === 'dead' ? 0.8 : 1 + breathOf(pose) * 0.035 + windUp * 0.18 + trembleOf(pose) * 0.015;
  figure.part(PARTS['broodmother-sac'], 0.15, 0, Math.sin(pose.stride / 2) * pose.pace * 0.1, swell);
  for (const side of SIDES) {
    const gape = windUp * 0.9 + breathOf(pose) * 0.08;
    figure.part(PARTS['broodmother-fang'], 0.78 + lunge, 0.15 * side, gape * side, 1 + windUp * 0.3, -side);
  }
  figure.part(PARTS['broodmother-body'], 0.22 + lunge, 0);
}

/** Each with the radius that its art is drawn for. */
export const BEASTS = {
  crawler: { radius: 0.26, draw: drawCrawler },
  antelope: { radius: 0.8, draw: drawAntelope },
  reaper: { radius: 0.9, draw: drawReaper },
  broodmother: { radius: 0.95, draw: drawBroodmother },
  listener: { radius: 0.85, draw: drawAntelope },
} as const satisfies Record<(typeof BEAST_LOOKS)[number], unknown>;

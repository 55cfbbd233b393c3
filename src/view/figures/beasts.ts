import type { BEAST_LOOKS } from '../../content/looks.ts';
import type { Zone } from '../../content/vocabulary.ts';
import { easeOut, SIDES } from '../maths.ts';
import { artIn, type Sprite } from '../paint/sprites.ts';
import { type Figure, type Pose, slumpOf } from './figure.ts';

const PARTS = artIn('beasts', [
  'crawler-body',
  'crawler-legs',
  'crawler-jaw',
  'antelope-body',
  'antelope-head',
  'antelope-horn',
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
  'broodmother-husk',
  'listener-body',
  'listener-head',
  'listener-frill',
  'listener-tatters',
  'listener-arm',
  'listener-haunch',
  'listener-tail',
  'stump',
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
/** It pants while it stands open. */
const breathOf = (pose: Pose) =>
  pose.stance === 'dead' ? 0 : Math.sin(pose.time / 380) + Math.sin(pose.time / 70) * slumpOf(pose) * 2;
const hasLost = (pose: Pose, zone: Zone) => pose.broken.includes(zone);
const trembleOf = (pose: Pose) => Math.sin(pose.time / 28) * windUpOf(pose);

/** Neighboring legs step in turn. A fallen beast draws them in, and a slumped one lets them trail. */
function drawLegs(figure: Figure, pose: Pose, leg: Sprite, hips: readonly Hip[], frontRaise: number, lost = 0): void {
  const fallen = pose.stance !== 'standing';
  for (const side of SIDES) {
    hips.forEach(([x, y, angle], pair) => {
      const phase = pose.stride + (pair + (side > 0 ? 1 : 0)) * Math.PI;
      const dragged = pose.limping && side < 0 && pair === hips.length - 1;
      const swing = dragged ? 0.6 : Math.sin(phase) * 0.28 * pose.pace + breathOf(pose) * 0.02;
      const raise = (pair === 0 ? frontRaise : 0) + slumpOf(pose) * 0.45;
      if (side < 0 && pair < lost) figure.limb(PARTS.stump, side, x, y + 0.2, angle + swing);
      else if (fallen) figure.limb(leg, side, x, y, angle + (pair % 2 ? 0.5 : -0.2) * side, 0.65);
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
  const slump = slumpOf(pose);
  const lunge = pose.strike * 0.45 - windUp * 0.22 - slump * 0.12;
  const fallen = pose.stance !== 'standing';
  for (const side of SIDES) {
    const gallop = Math.sin(pose.stride + side * 0.5) * pose.pace;
    // It paws the ground before it strikes.
    const paw = side > 0 ? Math.sin(pose.time / 60) * 0.55 * windUp : 0;
    const hind = pose.limping && side < 0 ? 0.5 : -gallop * 0.55;
    const hindLeg = side < 0 && hasLost(pose, 'legs') ? PARTS.stump : PARTS['antelope-leg'];
    if (fallen) {
      figure.part(PARTS['antelope-leg'], 0.2 + side * 0.12, 0.3, 1.4 - side * 0.3);
      figure.part(hindLeg, -0.55 + side * 0.1, 0.25, 1.8 - side * 0.25);
    } else {
      figure.limb(PARTS['antelope-leg'], side, 0.22, 0.22, 0.95 + gallop * 0.6 + paw + slump * 0.6, 1 + slump * 0.15);
      figure.limb(
        hindLeg,
        side,
        -0.52,
        hindLeg === PARTS.stump ? 0.42 : 0.2,
        2.25 + hind - slump * 0.5,
        1 + slump * 0.15,
      );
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
  const toss = fallen ? 0.8 : trembleOf(pose) * 0.05 - sway * 2 + Math.sin(pose.strike * 7) * 0.4 + slump * 0.7;
  const [long, wide] = [0.9 + lowered * 0.2 - slump * 0.12, 1 + lowered * 0.2 - slump * 0.1];
  figure.part(PARTS['antelope-head'], 0.5 + lunge, 0, toss, long, wide);
  if (hasLost(pose, 'head')) return;
  for (const side of SIDES) figure.part(PARTS['antelope-horn'], 0.5 + lunge, 0, toss, long, wide * side);
}

function drawReaper(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const slump = slumpOf(pose);
  // Spent, it lets its blades drag behind it.
  const open = pose.stance === 'standing' ? windUp - pose.strike * 0.55 + slump * 1.75 : 0.5;
  drawLegs(figure, pose, PARTS['reaper-leg'], REAPER_HIPS, 0, hasLost(pose, 'legs') ? 2 : 0);
  figure.part(PARTS['reaper-body'], -windUp * 0.1, 0, Math.sin(pose.stride) * pose.pace * 0.04);
  for (const side of SIDES) {
    const shoulder = 0.95 + open * 0.65 + breathOf(pose) * 0.05 * side + trembleOf(pose) * 0.03;
    const elbowX = 0.32 + Math.cos(shoulder) * 0.56;
    const elbowY = 0.24 + Math.sin(shoulder) * 0.56;
    figure.limb(PARTS['reaper-arm'], side, 0.32, 0.24, shoulder);
    if (hasLost(pose, 'arms')) figure.limb(PARTS.stump, side, elbowX, elbowY, shoulder - 0.6);
    else figure.part(PARTS['reaper-scythe'], elbowX, elbowY * side, (open * 1.5 - 0.3) * side, 0.9, -0.9 * side);
  }
  figure.part(PARTS['reaper-head'], 0.52 - windUp * 0.08, 0, breathOf(pose) * 0.12 + slump * 0.7);
}

function drawBroodmother(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const lunge = pose.strike * 0.3 - windUp * 0.12;
  drawLegs(figure, pose, PARTS['broodmother-leg'], BROODMOTHER_HIPS, windUp * 0.4 - pose.strike * 0.5);
  const swell = pose.stance === 'dead' ? 0.8 : 1 + breathOf(pose) * 0.035 + windUp * 0.18 + trembleOf(pose) * 0.015;
  figure.part(
    PARTS[hasLost(pose, 'torso') ? 'broodmother-husk' : 'broodmother-sac'],
    0.15,
    0,
    Math.sin(pose.stride / 2) * pose.pace * 0.1,
    swell,
  );
  for (const side of SIDES) {
    const gape = windUp * 0.9 + breathOf(pose) * 0.08;
    if (hasLost(pose, 'head')) figure.limb(PARTS.stump, side, 0.8 + lunge, 0.17, 0.4, 0.6);
    else figure.part(PARTS['broodmother-fang'], 0.78 + lunge, 0.15 * side, gape * side, 1 + windUp * 0.3, -side);
  }
  figure.part(PARTS['broodmother-body'], 0.22 + lunge, 0, slumpOf(pose) * 0.25);
}

/** `curl` is the bend at each joint. */
function drawTail(figure: Figure, pose: Pose, curl: number): void {
  let [x, y, angle] = [-0.68, 0, Math.PI];
  for (let joint = 0; joint < 4; joint++) {
    const size = 1 - joint * 0.17;
    angle += curl + (pose.stance === 'dead' ? 0.3 : Math.sin(pose.time / 300 - joint) * 0.16);
    figure.part(PARTS['listener-tail'], x, y, angle, size);
    x += Math.cos(angle) * 0.44 * size;
    y += Math.sin(angle) * 0.44 * size;
  }
}

/** Its frill twitches at a noise, flares before a strike, and folds back when it is spent. */
function drawListener(figure: Figure, pose: Pose): void {
  const windUp = windUpOf(pose);
  const slump = pose.stance === 'standing' ? slumpOf(pose) : 1;
  const lunge = pose.strike * 0.4 - windUp * 0.16;
  drawTail(figure, pose, windUp * 0.55 - pose.strike * 0.6);
  for (const side of SIDES) {
    const step = Math.sin(pose.stride) * pose.pace * side * 0.45;
    figure.limb(PARTS['listener-arm'], side, 0.2, 0.26, 0.7 + step - windUp * 0.25 + slump * 0.9);
    if (side < 0 && hasLost(pose, 'legs')) figure.limb(PARTS.stump, side, -0.48, 0.38, 1.9 - step);
    else figure.limb(PARTS['listener-haunch'], side, -0.46, 0.22, 1.75 - step - windUp * 0.4 + slump * 0.5);
  }
  const sway = Math.sin(pose.stride) * pose.pace * 0.07;
  figure.part(PARTS['listener-body'], lunge * 0.4, 0, sway, 1 - windUp * 0.08, 1 + breathOf(pose) * 0.02);
  const flare = Math.max(windUp, pose.startled * 0.6);
  const scan = pose.stance === 'dead' ? 0 : Math.sin(pose.time / 520) * 0.2 * (1 - flare);
  const turn = scan + slump * 0.3 + trembleOf(pose) * 0.04;
  const frill = PARTS[hasLost(pose, 'head') ? 'listener-tatters' : 'listener-frill'];
  for (const side of SIDES) {
    const fold = (0.35 - flare * 0.5 + slump * 0.7) * side;
    figure.part(
      frill,
      0.52 + lunge,
      0.08 * side,
      turn + fold,
      0.7 + flare * 0.4 - slump * 0.35,
      (0.9 + flare * 0.35 - slump * 0.15) * side,
    );
  }
  figure.part(PARTS['listener-head'], 0.5 + lunge, 0, turn + slump * 0.4, 1 + windUp * 0.1);
}

interface Beast {
  /** The radius that its art is drawn for. */
  readonly radius: number;
  draw(figure: Figure, pose: Pose): void;
  /** What it is drawn without once a zone is broken. */
  readonly pieces: Readonly<Partial<Record<Zone, readonly Sprite[]>>>;
}

const both = (name: keyof typeof PARTS) => [PARTS[name], PARTS[name]];

export const BEASTS: Readonly<Record<(typeof BEAST_LOOKS)[number], Beast>> = {
  crawler: { radius: 0.26, draw: drawCrawler, pieces: {} },
  antelope: { radius: 0.8, draw: drawAntelope, pieces: { head: both('antelope-horn'), legs: [PARTS['antelope-leg']] } },
  reaper: { radius: 0.9, draw: drawReaper, pieces: { arms: both('reaper-scythe'), legs: both('reaper-leg') } },
  broodmother: {
    radius: 0.95,
    draw: drawBroodmother,
    pieces: { head: both('broodmother-fang'), torso: [PARTS['broodmother-husk']] },
  },
  listener: {
    radius: 0.85,
    draw: drawListener,
    pieces: { head: both('listener-frill'), legs: [PARTS['listener-haunch']] },
  },
};

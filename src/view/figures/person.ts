import type { HUMAN_LOOKS } from '../../content/looks.ts';
import type { Zone } from '../../content/vocabulary.ts';
import { easeOut, lerp, pick, SIDES } from '../maths.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { Figure, Pose } from './figure.ts';
import { AHEAD_OF_HAND, GRIPS, HELD_WEAPONS } from './grips.ts';

type HumanLook = (typeof HUMAN_LOOKS)[number];

const SHARED = artIn('people', ['foot', 'arm', 'hand', 'mask', 'shield', 'bandage']);
const BLOT = art('effects/stain-0');
const MEDKIT = art('items/medkit');
const ARM_LENGTH = 0.4;
const SHOULDER = 0.27;
/** Where a wound shows from above. */
const WOUND_PLACES: Readonly<Record<Zone, readonly [x: number, y: number]>> = {
  head: [0.02, -0.08],
  torso: [-0.08, -0.27],
  arms: [0.1, 0.32],
  legs: [-0.36, -0.22],
};
const FAIR = 0xe9b48a;
const DARK = 0xa9714b;

const outfit = (look: HumanLook, sleeve: number, skin: number) => ({
  sleeve,
  skin,
  pack: art(`people/${look}-pack`),
  torso: art(`people/${look}-torso`),
  head: art(`people/${look}-head`),
  prone: art(`people/${look}-prone`),
  dead: art(`people/${look}-dead`),
});

const OUTFITS: Readonly<Record<Exclude<HumanLook, 'civilian'>, ReturnType<typeof outfit>>> = {
  player: outfit('player', 0x2f86f0, FAIR),
  scout: outfit('scout', 0x17b4dc, DARK),
  medic: outfit('medic', 0x3f9bf0, FAIR),
  gunner: outfit('gunner', 0x3f5fe0, DARK),
  breacher: outfit('breacher', 0x3a78b8, FAIR),
  rifleman: outfit('rifleman', 0xd6432e, FAIR),
  shotgunner: outfit('shotgunner', 0xee7421, DARK),
  sniper: outfit('sniper', 0xa82848, FAIR),
  grenadier: outfit('grenadier', 0xcf5530, FAIR),
  raider: outfit('raider', 0xd99a70, 0xd99a70),
  knight: outfit('knight', 0x8c8792, 0xb9b4bf),
  'field-medic': outfit('field-medic', 0xd6432e, DARK),
  officer: outfit('officer', 0x8e1f30, FAIR),
  'shield-bearer': outfit('shield-bearer', 0xc4482c, DARK),
};

/** Pale, so that none is taken for a uniform. */
const SHIRTS = [0xf4f1e8, 0xe8d9a8, 0xd9c4e6, 0xf0c8c0, 0xc2c8cc, 0xd4b896];
const CIVILIANS = SHIRTS.flatMap((shirt) =>
  [FAIR, DARK, FAIR, DARK, FAIR].map((skin, head) => ({
    ...outfit('civilian', shirt, skin),
    head: art(`people/civilian-head${head ? `-${head}` : ''}`),
  })),
);
export const VARIETIES = CIVILIANS.length;

/** Where the hands and the weapon are. Reused, since a crowd is posed on every frame. */
const hold = { rightX: 0, rightY: 0, leftX: 0, leftY: 0, angle: 0, twist: 0, weapon: null as Pose['weapon'] };

function setHands(rightX: number, rightY: number, leftX: number, leftY: number): void {
  hold.rightX = rightX;
  hold.rightY = rightY;
  hold.leftX = leftX;
  hold.leftY = leftY;
}

function holdWeapon(pose: Pose, carried: NonNullable<Pose['weapon']>): void {
  const windUp = pose.activity === 'swinging' && pose.strike === 0 ? easeOut(pose.progress) : 0;
  const striking = windUp > 0 || pose.strike > 0;
  hold.weapon = striking && GRIPS[carried].kick > 0 ? 'knife' : carried;
  const { hand, support, tilt, kick } = GRIPS[hold.weapon];
  // A blow draws back to the right, sweeps across, and returns.
  const swing = pose.strike > 0.6 ? lerp(-1.3, 1, (pose.strike - 0.6) / 0.4) : windUp - (pose.strike / 0.6) * 1.3;
  const lowered = pose.activity === 'reloading' ? Math.min(1, Math.sin(pose.progress * Math.PI) * 4) : 0;
  const reach = hand[0] - pose.kick * kick;
  const cos = Math.cos(swing * 0.9);
  const sin = Math.sin(swing * 0.9);
  const x = reach * cos - hand[1] * sin;
  const y = reach * sin + hand[1] * cos + lowered * 0.12;
  hold.angle = tilt * (1 - Math.abs(swing)) + swing * (swing > 0 ? 1.9 : 0.6) - lowered * 0.65;
  hold.twist = swing * 0.5 + (support !== null && support > 0.2 ? 0.22 : 0);
  if (support === null) {
    setHands(x, y, 0.22 + swing * 0.1, -0.3);
    return;
  }
  const fetch = lowered * Math.abs(Math.sin(pose.progress * Math.PI * 2));
  const leftX = x + Math.cos(hold.angle) * support;
  const leftY = y + Math.sin(hold.angle) * support - 0.06;
  setHands(x, y + 0.04, lerp(leftX, 0.1, fetch), lerp(leftY, -0.34, fetch));
}

function punch({ strike, activity, progress }: Pose): void {
  const reach = strike > 0 ? Math.sin(strike * Math.PI * 0.7) : -easeOut(activity === 'swinging' ? progress : 0) * 0.5;
  hold.twist = -reach * 0.5;
  setHands(0.26 + reach * 0.42, 0.22 - reach * 0.16, 0.28 - reach * 0.08, -0.2);
}

function moveEmptyHands(pose: Pose): void {
  const swing = Math.sin(pose.stride) * pose.pace * 0.22;
  if (pose.activity === 'swinging' || pose.strike > 0) punch(pose);
  else setHands(0.12 - swing, 0.35, 0.12 + swing, -0.35);
}

const isIdle = ({ activity, strike, kick }: Pose) => activity === 'none' && strike === 0 && kick === 0;

/** It runs with its arms flung out, and no thought for its weapon. */
function flail({ time }: Pose): void {
  const wave = Math.sin(time / 70) * 0.14;
  setHands(0.2 + wave, 0.58, 0.2 - wave, -0.58);
}

/** One hand holds its side, and the weapon hangs from the other. */
function clutch({ weapon }: Pose): void {
  hold.weapon = weapon;
  hold.angle = 1.9;
  hold.twist = 0.35;
  setHands(0.02, 0.44, 0.24, 0.06);
}

function poseHands(pose: Pose): void {
  hold.weapon = null;
  hold.twist = 0;
  if (pose.activity === 'cooking') {
    hold.twist = 0.55;
    setHands(-0.2, 0.46, 0.44, -0.16);
  } else if (pose.activity === 'healing' || pose.activity === 'reviving') {
    const work = Math.sin(pose.time / 90) * 0.05;
    setHands(0.36 + work, 0.17, 0.36 - work, -0.17);
  } else if (pose.masking > 0) setHands(0.3 + pose.masking * 0.2, 0.14, 0.3 + pose.masking * 0.2, -0.14);
  else if (pose.mood === 'routed' && isIdle(pose)) flail(pose);
  else if (pose.mood === 'wounded' && isIdle(pose)) clutch(pose);
  else if (pose.weapon === 'none' && !pose.weaponPicture) moveEmptyHands(pose);
  else if (pose.weapon) holdWeapon(pose, pose.weapon);
  else setHands(0.28, 0.26, 0.28, -0.26);
}

function drawFeet(figure: Figure, pose: Pose): void {
  const step = Math.sin(pose.stride) * pose.pace * 0.3;
  for (const side of SIDES) {
    const dragged = pose.limping && side < 0;
    const along = dragged ? -0.34 * pose.pace : step * side;
    const x = 0.05 + Math.cos(pose.heading) * along;
    figure.part(SHARED.foot, x, side * 0.15 + Math.sin(pose.heading) * along, dragged ? -0.8 : 0);
  }
}

function drawArm(figure: Figure, x: number, y: number, handX: number, handY: number, sleeve: number): void {
  const dx = handX - x;
  const dy = handY - y;
  const length = Math.sqrt(dx * dx + dy * dy);
  figure.pointed(SHARED.arm, x, y, dx / length, dy / length, length / ARM_LENGTH, 1, sleeve);
}

function drawWeapon(figure: Figure, { weapon, weaponPicture }: Pose, look: NonNullable<Pose['weapon']>): void {
  const picture = look === weapon ? weaponPicture : null;
  const sprite = picture ?? HELD_WEAPONS[look];
  const ahead = picture ? picture.width * (AHEAD_OF_HAND - 0.5) : 0;
  const { rightX, rightY, angle } = hold;
  if (sprite) figure.part(sprite, rightX + Math.cos(angle) * ahead, rightY - 0.04 + Math.sin(angle) * ahead, angle);
}

/** On its knees, with its hands over its head. */
function drawCowering(figure: Figure, pose: Pose, parts: ReturnType<typeof outfit>, clothes: number | null): void {
  const shiver = Math.sin(pose.time / 45) * 0.012;
  const sleeve = clothes ?? parts.sleeve;
  for (const side of SIDES) figure.part(SHARED.foot, -0.3, side * 0.12, Math.PI - side * 0.3);
  figure.garment(parts.torso, clothes, -0.14, shiver, 0, 0.8);
  figure.garment(parts.torso, clothes, -0.02, shiver, 0, 0.9);
  figure.part(parts.head, 0.17, shiver, 0, 0.92);
  for (const side of SIDES) {
    figure.part(SHARED.arm, 0, side * 0.23 + shiver, side * 0.25, 0.72, 1, sleeve);
    figure.part(SHARED.arm, 0.29, side * 0.3 + shiver, side * -2, 0.5, 0.9, sleeve);
    figure.part(SHARED.hand, 0.19, side * 0.08 + shiver, 0, 1, 1, parts.skin);
  }
}

function drawWounds(figure: Figure, { wounds, bandaged }: Pose): void {
  for (const { zone, severity } of wounds) {
    const size = severity === 'minor' ? 0.25 : 0.45;
    figure.part(BLOT, ...WOUND_PLACES[zone], 0, size, size, COLORS.blood);
  }
  if (bandaged) figure.part(SHARED.bandage, 0.04, 0.3, 0.5);
}

export function drawPerson(figure: Figure, pose: Pose, look: HumanLook): void {
  const parts = look === 'civilian' ? pick(CIVILIANS, pose.variety) : OUTFITS[look];
  const { skin, pack, torso, head, prone, dead } = parts;
  const clothes = pose.uniform ?? (look === 'civilian' ? parts.sleeve : null);
  const sleeve = clothes ?? parts.sleeve;
  if (pose.stance !== 'standing') {
    figure.garment(pose.stance === 'dead' ? dead : prone, clothes, 0, 0);
    if (pose.masked) figure.part(SHARED.mask, 0.41, 0.02, pose.stance === 'dead' ? 0.9 : 0);
    return;
  }
  if (pose.activity === 'cowering') {
    drawCowering(figure, pose, parts, clothes);
    return;
  }
  poseHands(pose);
  const sway = Math.sin(pose.stride) * pose.pace;
  const lurch = pose.limping ? sway * 0.07 : 0;
  const twist = hold.twist + sway * (pose.limping ? 0.25 : 0.09);
  if (!pose.plain) drawFeet(figure, pose);
  const shoulderX = -Math.sin(hold.twist) * SHOULDER;
  const shoulderY = Math.cos(hold.twist) * SHOULDER;
  drawArm(figure, shoulderX, shoulderY, hold.rightX, hold.rightY, sleeve);
  drawArm(figure, -shoulderX, -shoulderY, hold.leftX, hold.leftY, sleeve);
  if (!pose.plain) {
    figure.part(SHARED.hand, hold.leftX, hold.leftY, 0, 1, 1, skin);
    figure.part(SHARED.hand, hold.rightX, hold.rightY, 0, 1, 1, skin);
  }
  if (pose.shield === 'raised') figure.part(SHARED.shield, 0.42, 0);
  else if (pose.shield) figure.part(SHARED.shield, -0.1, -0.42, -1.8, 0.8);
  if (hold.weapon) drawWeapon(figure, pose, hold.weapon);
  else if (pose.holding) figure.part(pose.holding, hold.rightX, hold.rightY + 0.06, 0, 0.7);
  else if (pose.activity === 'healing' && (pose.mood === 'wounded' || pose.mood === 'routed'))
    figure.part(SHARED.bandage, 0.42, 0, pose.time / 120, 1.2);
  else if (pose.activity === 'healing') figure.part(MEDKIT, 0.42, 0, Math.PI / 2, 0.6);
  figure.garment(pack, pose.uniform, 0, lurch, twist - sway * 0.18);
  figure.garment(torso, clothes, -pose.kick * 0.025, lurch, twist);
  const bow = pose.mood === 'wounded' ? 0.1 : 0.02;
  figure.part(head, bow, lurch * 1.5);
  drawWounds(figure, pose);
  if (pose.masked) figure.part(SHARED.mask, bow + pose.masking * 0.3, lurch * 1.5, 0, 1.15);
}

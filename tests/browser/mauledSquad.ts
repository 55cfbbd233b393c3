import { hero, room } from '../ui/room.ts';

const armor = { head: 0, torso: 0, arms: 0, legs: 0 };
const mate = (kind, at, stats = {}) => ({ kind, id: kind, at, ai: 'off', hp: 9000, armor, ...stats });
const deck = [{ name: 'Trample', type: 'attack', dice: 3, damage: 2, reach: 4, arc: 360, locationDie: ['arms'] }];

/** The HUD at its fullest: a monster strikes four survivors at once, of whom only the breacher is knocked down. */
export const mauledSquad = (rest = {}) =>
  room(
    [
      hero([10, 6], { hp: 9000, armor: { arms: 99 }, wounds: [{ zone: 'legs', severity: 'severe' }] }),
      mate('medic', [11, 4], { evasion: 20 }),
      mate('gunner', [11, 8], { armor: { arms: 99 } }),
      mate('breacher', [14, 7], { pips: { arms: 1 }, armor: { arms: 6 } }),
      {
        kind: 'antelope',
        id: 'beast',
        at: [12, 6],
        facing: 180,
        ai: 'hold',
        accuracy: 10,
        deck,
        wounds: [{ zone: 'arms', severity: 'severe' }],
      },
    ],
    { objectives: [{ type: 'eliminate', text: 'Down the antelope before it downs you' }], ...rest },
  );

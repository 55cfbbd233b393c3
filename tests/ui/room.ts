/** A walled sandbox, open from [1, 1] to [22, 11]. */
export const room = (entities, rest = {}) => ({
  name: 'Test room',
  grid: ['#'.repeat(24), ...Array(11).fill(`#${'.'.repeat(22)}#`), '#'.repeat(24)],
  entities,
  objectives: [],
  ...rest,
});
export const hero = (at, stats = {}) => ({ kind: 'player', id: 'hero', at, ...stats });
export const dummy = (id, at, stats = {}) => ({ kind: 'rifleman', id, at, ai: 'off', ...stats });
export const civilian = (id, at, stats = {}) => ({ kind: 'civilian', id, at, ai: 'off', ...stats });
export const at = (seconds, ...actions) => ({ when: { seconds }, do: actions });
/** The room's grid, cut in two by a wall with a door at [12, 5]. */
export const splitGrid = room([]).grid.map((row, y) => row.slice(0, 12) + (y === 5 ? '+' : '#') + row.slice(13));
/** A monster that faces left, and after each of its cards stands with its legs open to the rear. */
export function opener(at, stats = {}) {
  const card = { name: 'Swipe', type: 'attack', reach: 9, opening: { zone: 'legs', from: 'rear', seconds: 10 } };
  const [armor, front] = [{ head: 17, torso: 17, arms: 17, legs: 17 }, { armor: 20 }];
  return {
    kind: 'antelope',
    id: 'beast',
    at,
    facing: 180,
    ai: 'hold',
    hp: 9000,
    armor,
    front,
    deck: [card, card],
    ...stats,
  };
}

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

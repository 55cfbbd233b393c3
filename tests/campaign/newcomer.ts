// Someone who only follows the pointer and shoots whoever comes close: no cover, no dodging, no grenades.

const SHOOTS_WITHIN = 7;
const BARREL_GAP = 4;
const HEALS_BELOW = 0.7;
/** How far off the middle of a tile is near enough to fit through a door. */
const SLACK = 0.25;
/** No step is longer than a tile, or than the game makes up for in one display frame. */
const STEP_MS = { least: 50, perTile: 200 };

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const placesOf = ({ entities }, ...kinds) => entities.filter(({ kind }) => kinds.includes(kind)).map(({ at }) => at);

/** For each tile, the next one on the way to a place. Walls that a trigger opens count as open. */
function signposts(level, place) {
  const props = placesOf(level, 'barrel', 'gas-tank');
  const breaches = level.triggers.flatMap((trigger) => trigger.do.flatMap(({ open }) => (open ? String(open) : [])));
  const isOpen = (at) =>
    breaches.includes(String(at)) ||
    ('.+~'.includes(level.grid[at[1]][at[0]]) && props.every((prop) => distance(prop, at) > 1));
  const queue = [place];
  const next = new Map([[String(place), place]]);
  for (const [x, y] of queue)
    for (const at of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      if (next.has(String(at)) || !isOpen(at)) continue;
      next.set(String(at), [x, y]);
      queue.push(at);
    }
  return next;
}

function isInView({ grid }, from, to) {
  const steps = Math.ceil(distance(from, to) * 2);
  return Array.from({ length: steps }, (_, step) =>
    [0, 1].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps)),
  ).every(([x, y]) => grid[y][x] !== '#');
}

/** Plays a level with one target and an exit. Given the state, it says what to hold, and for how much game time. */
export function newcomerIn(level) {
  const [targetId] = level.objectives.find(({ type }) => type === 'eliminate').ids;
  const toTarget = signposts(level, level.entities.find(({ id }) => id === targetId).at);
  const toExit = signposts(level, placesOf(level, 'exit')[0]);
  const barrels = placesOf(level, 'barrel');
  let goal = null;
  let heal = false;

  return ({ units }) => {
    const { at, hp, maxHp } = units.find(({ side }) => side === 'squad');
    const way = units.find(({ id }) => id === targetId).down ? toExit : toTarget;
    goal = way.get(String(at.map(Math.round))) ?? goal;
    const offsets = [goal[0] - at[0], goal[1] - at[1]];
    const gaps = offsets.map(Math.abs).filter((gap) => gap > SLACK);
    const [foe] = units
      .filter((unit) => unit.side === 'enemy' && !unit.down && distance(unit.at, at) < SHOOTS_WITHIN)
      .filter((unit) => isInView(level, at, unit.at))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    // Each medkit takes a fresh press.
    heal = !heal && hp < maxHp * HEALS_BELOW;
    return {
      move: offsets.map((offset) => (Math.abs(offset) > SLACK ? Math.sign(offset) : 0)),
      aim: foe?.at,
      fire: Boolean(foe) && barrels.every((barrel) => distance(barrel, at) > BARREL_GAP),
      heal,
      ms: Math.max(STEP_MS.least, Math.round(Math.min(1, ...gaps) * STEP_MS.perTile)),
    };
  };
}

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../level/schema.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { landmarksOf } from '../view/goals.ts';
import { classes } from './format.ts';

/** From the bottom up, each with the runs of tiles that it covers. */
const LAYERS = { ground: /[^#]+/g, water: /~+/g, obstacles: /[x=%]+/g, doors: /\++/g };
const MAX_MARKS = 40;
/** A mark's radius, as a share of the plan's longer side. */
const MARK_SIZE = 0.02;

const outline = (grid: Level['grid'], tiles: RegExp) =>
  grid
    .flatMap((row, y) =>
      [...row.matchAll(tiles)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    )
    .join('');

/** A level's floor plan. */
export function Plan({ grid, children }: Pick<Level, 'grid'> & { children?: ComponentChildren }) {
  const layers = useMemo(
    () => Object.entries(LAYERS).map(([name, tiles]) => <path key={name} class={name} d={outline(grid, tiles)} />),
    [grid],
  );
  return (
    <svg class="plan" viewBox={`0 0 ${grid[0].length} ${grid.length}`} aria-hidden="true">
      {layers}
      {children}
    </svg>
  );
}

/** The plan with the squad, the exits and the marked supplies on it. It gives away no enemy. */
export function MissionPlan({ frame }: { frame: Frame }) {
  const size = Math.max(frame.tiles.width, frame.tiles.height) * MARK_SIZE;
  const place = ({ x, y }: { x: number; y: number }) => `translate(${x + 0.5} ${y + 0.5}) scale(${size})`;
  const mates = frame.squad.filter((id) => id !== frame.steered).slice(0, MAX_MARKS);
  return (
    <Plan grid={frame.level.grid}>
      <g class="marks">
        {landmarksOf(frame)
          .slice(0, MAX_MARKS)
          .map((thing) =>
            thing.category === 'exit' ? (
              <path key={thing.id} class="exit" transform={place(thing)} d="M-.3.6V-2.4l2.2.9-1.7.8V.6z" />
            ) : (
              <path key={thing.id} class="supplies" transform={place(thing)} d="M0-1.2 1.2 0 0 1.2-1.2 0z" />
            ),
          )}
        {[...mates, frame.steered]
          .flatMap((id) => frame.unit(id) ?? [])
          .map((unit) => (
            <circle
              key={unit.id}
              class={classes('survivor', unit.id === frame.steered && 'steered', unit.down && 'down')}
              transform={place(unit)}
              r={unit.id === frame.steered ? 1 : 0.7}
            />
          ))}
      </g>
    </Plan>
  );
}

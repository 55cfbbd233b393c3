import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../level/schema.ts';

/** From the bottom up, each with the runs of tiles that it covers. */
const LAYERS = { ground: /[^#]+/g, water: /~+/g, obstacles: /[x=%]+/g, doors: /\++/g };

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

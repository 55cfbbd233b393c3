import type { Level } from '../../level/schema.ts';

/** The level's floor plan, as one run of tiles for each stretch of open ground. */
export function Plan({ grid }: Pick<Level, 'grid'>) {
  const runs = grid.flatMap((row, y) =>
    [...row.matchAll(/[^#]+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
  );
  return (
    <svg class="plan" viewBox={`0 0 ${grid[0].length} ${grid.length}`} aria-hidden="true">
      <path d={runs.join('')} />
    </svg>
  );
}

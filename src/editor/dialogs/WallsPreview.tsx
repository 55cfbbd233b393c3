import { useMemo } from 'preact/hooks';
import type { LevelDocument } from '../../level/schema.ts';
import { Overview, themeOf } from '../map/ground.ts';
import { plainRows } from '../model/grid.ts';

/** What was taken for walls, so that a wrong layer shows before the map is opened. */
export function WallsPreview({ level }: { level: LevelDocument }) {
  const url = useMemo(() => new Overview().of(plainRows(level), themeOf(level)).toDataURL(), [level]);
  return <img class="ed-walls" src={url} alt="Its walls" />;
}

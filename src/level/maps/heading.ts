// A map's own properties, as the fields of a level.
import type { Report } from '../report.ts';
import { type LevelDocument, levelSchema } from '../schema.ts';
import { inside, ROOT } from '../text/json.ts';
import { fold, quote } from '../text/words.ts';
import { tidy } from '../tidy/tidy.ts';
import type { RawMap } from './rawMap.ts';
import { faultCatcher } from './stats.ts';

const HEADING = ['name', 'briefing', 'theme', 'time', 'weather', 'ambience'] as const;
const SCRIPT = ['objectives', 'triggers', 'waves', 'locks', 'content', 'factions'];

export function headingOf({ name, properties }: RawMap, report: Report): Pick<LevelDocument, (typeof HEADING)[number]> {
  const heading = name ? { name } : {};
  for (const [typed, value] of properties?.values ?? []) {
    const drop = (why: string) =>
      report.warn(properties?.place ?? ROOT, `the map's property ${quote(typed)} is dropped: ${why}`);
    if (SCRIPT.includes(fold(typed))) drop('put it in a level that names this file as its "map"');
    const field = HEADING.find((each) => each === fold(typed));
    if (!field) continue;
    const catcher = faultCatcher();
    const tidied = tidy(levelSchema.shape[field], value, inside(ROOT, field), { report: catcher, dropped: [] });
    const fault = catcher.fault();
    if (fault === undefined) Object.assign(heading, { [field]: tidied });
    else drop(fault);
  }
  return heading;
}

import type { Severity } from '../../content/vocabulary.ts';
import { zoneColor } from './mappings.ts';

/** Dots, stripes and a cross-hatch: the worse the wound, the denser. */
const MARKS: Readonly<Record<Severity, string>> = {
  minor: 'M2.5 2.5h.01',
  moderate: 'M2.5 0v5',
  severe: 'M2.5 0v5M0 2.5h5',
};

/** The fills that diagrams take when the player wants patterns. One copy serves the whole page. */
export const ZonePatterns = () => (
  <svg class="zone-patterns" aria-hidden="true">
    {(Object.entries(MARKS) as [Severity, string][]).map(([severity, mark]) => (
      <pattern
        key={severity}
        id={`pattern-${severity}`}
        width="5"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="5" height="5" fill={zoneColor(severity)} />
        <path d={mark} stroke="#1a1208" stroke-width={severity === 'minor' ? 2 : 1.3} stroke-linecap="round" />
      </pattern>
    ))}
  </svg>
);

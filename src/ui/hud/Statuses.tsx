import type { Catalog } from '../../content/catalog.ts';
import { statusesShown, type UnitView } from '../../sim/frame/frame.ts';
import { secondsLeft } from '../format.ts';
import { colorNamed, Icon } from '../Icon.tsx';

/** A level can put thirty on one unit. */
const MAX_SHOWN = 4;

export function Statuses({ catalog, unit }: { catalog: Catalog; unit: UnitView }) {
  const statuses = statusesShown(catalog, unit);
  return (
    <ul class="statuses">
      {statuses.slice(0, MAX_SHOWN).map(({ spec, ticksLeft }) => (
        <li key={spec.kind} style={{ color: colorNamed(spec.color) }}>
          <Icon catalog={catalog} of={spec} />
          <span class="name">{spec.name}</span> <b>{secondsLeft(ticksLeft)}</b>
        </li>
      ))}
      {statuses.length > MAX_SHOWN && <li>+{statuses.length - MAX_SHOWN}</li>}
      {unit.masked && <li>Gas mask</li>}
    </ul>
  );
}

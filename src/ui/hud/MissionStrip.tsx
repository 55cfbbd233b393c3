import type { CarriedItem, Frame, ObjectiveView, UnitDetail } from '../../sim/frame/frame.ts';
import { keyInsignia } from '../../view/insignia.ts';
import { isCritical } from '../diagram/mappings.ts';
import { classes, percent } from '../format.ts';
import { Face, Icon } from '../Icon.tsx';
import { chargesInCare, deadlineOf } from '../objectives.ts';
import { Countdown } from './Countdown.tsx';

const MAX_CHARGES = 3;
const MAX_ITEMS = 4;

const healthOf = ({ hp, maxHp }: UnitDetail) => hp / maxHp;

const Charge = ({ frame, unit }: { frame: Frame; unit: UnitDetail }) => (
  <li class="charge panel">
    <Face catalog={frame.catalog} unit={unit} />
    <span class="name">{unit.name}</span>
    <span
      class={classes('hp', isCritical(healthOf(unit)) && 'critical')}
      role="img"
      aria-label={`${Math.ceil(unit.hp)} of ${Math.ceil(unit.maxHp)} HP`}
    >
      <span class="bar">
        <i style={{ width: percent(healthOf(unit)) }} />
      </span>
    </span>
  </li>
);

/** Of too many, those who are worst off. */
function worstOff(charges: UnitDetail[]): UnitDetail[] {
  if (charges.length <= MAX_CHARGES) return charges;
  return charges.toSorted((a, b) => healthOf(a) - healthOf(b)).slice(0, MAX_CHARGES - 1);
}

/** Alike ones are counted. */
function stacksOf(items: readonly CarriedItem[]) {
  const stacks = new Map<string, CarriedItem & { count: number }>();
  for (const item of items) stacks.set(item.name, { ...item, count: (stacks.get(item.name)?.count ?? 0) + 1 });
  return [...stacks.values()];
}

/** The time that the mission has left, the health of those in the squad's care, and the items that it carries. */
export function MissionStrip({ frame, views }: { frame: Frame; views: readonly ObjectiveView[] }) {
  const deadlines = views.flatMap((view) => (view.objective.optional ? [] : (deadlineOf(view) ?? [])));
  const charges = chargesInCare(views, frame).flatMap((id) => frame.detail(id) ?? []);
  const shown = worstOff(charges);
  const stacks = stacksOf(frame.items());
  if (deadlines.length + charges.length + stacks.length === 0) return null;
  const keys = keyInsignia(frame.level.locks);

  return (
    <ul id="mission-strip" class={classes(charges.length + stacks.length > 2 && 'crowded')} aria-label="Mission">
      {deadlines.length > 0 && (
        <li class="panel">
          <Countdown ticksLeft={Math.min(...deadlines)} />
        </li>
      )}
      {shown.map((unit) => (
        <Charge key={unit.id} frame={frame} unit={unit} />
      ))}
      {charges.length > shown.length && <li class="panel">+{charges.length - shown.length}</li>}
      {stacks.slice(0, MAX_ITEMS).map((stack) => (
        <li key={stack.name} class="carried panel">
          <Icon catalog={frame.catalog} of={{ ...stack, color: keys.get(stack.id)?.color }} />
          <span class="name">{stack.name}</span>
          {stack.count > 1 && <b>×{stack.count}</b>}
        </li>
      ))}
      {stacks.length > MAX_ITEMS && <li class="panel">+{stacks.length - MAX_ITEMS}</li>}
    </ul>
  );
}

import { LOOKS } from '../../content/looks.ts';
import type { Status } from '../../content/vocabulary.ts';
import type { UnitView } from '../../sim/frame/frame.ts';
import { iconUrl } from '../../view/icons.ts';
import { secondsLeft } from '../format.ts';

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  stun: 'Stunned',
  blind: 'Blind',
  aggression: 'Gassed',
  grudge: 'Grudge',
  knockdown: 'Knocked down',
  burning: 'Burning',
};

export const statusesOn = (unit: UnitView): Status[] => LOOKS.statuses.filter((status) => unit.statuses[status]);

export const Statuses = ({ unit }: { unit: UnitView }) => (
  <ul class="statuses">
    {statusesOn(unit).map((status) => (
      <li key={status} class={status}>
        <img src={iconUrl(status)} alt="" />
        {STATUS_NAMES[status]} <b>{secondsLeft(unit.statuses[status] ?? 0)}</b>
      </li>
    ))}
    {unit.masked && <li>Gas mask</li>}
  </ul>
);

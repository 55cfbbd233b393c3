import type { ControlChange } from '../../content/controls.ts';
import { SURVIVOR_ACTIONS } from '../../input/actions.ts';
import { commandFor, isMate, matesFollow } from '../../input/commands.ts';
import { type Activity, type Frame, statusesShown, type UnitDetail } from '../../sim/frame/frame.ts';
import { cssColor, PLAYER_COLORS } from '../../view/palette.ts';
import { isCritical } from '../diagram/mappings.ts';
import { classes, percent } from '../format.ts';
import { Icon } from '../Icon.tsx';
import { Key } from '../Page.tsx';

const MAX_PORTRAITS = 6;
const STEERED = 'You';
const ORDER_NAMES = { follow: 'Follows', hold: 'Holds', go: 'Moves' } as const;
const ACTIVITY_NAMES: Partial<Record<Activity, string>> = { healing: 'Healing', reviving: 'Reviving' };

function stateOf({ catalog }: Frame, survivor: UnitDetail, steered: boolean): string {
  if (survivor.down) return 'Down';
  const [status] = statusesShown(catalog, survivor);
  if (status) return status.spec.name;
  return (
    ACTIVITY_NAMES[survivor.activity] ?? (steered && survivor.order !== 'go' ? STEERED : ORDER_NAMES[survivor.order])
  );
}

interface SquadProps {
  frame: Frame;
  playerNames?: readonly (string | undefined)[];
  onCommand(command: ControlChange): void;
}

function Portrait({ frame, survivor, playerNames, onCommand }: SquadProps & { survivor: UnitDetail }) {
  const steered = survivor.id === frame.steered;
  const action = SURVIVOR_ACTIONS.at(frame.squad.indexOf(survivor.id));
  const health = survivor.hp / survivor.maxHp;
  const player = playerNames && frame.players.find(({ unit }) => unit === survivor.id)?.player;
  const state = stateOf(frame, survivor, steered || player !== undefined);
  const isRoutine = state === STEERED || state === ORDER_NAMES.follow;
  return (
    <button
      type="button"
      class={classes('portrait panel', survivor.down && 'down', isRoutine && 'routine')}
      aria-pressed={steered}
      disabled={survivor.down}
      style={player === undefined ? undefined : { '--side': cssColor(PLAYER_COLORS[player]), color: 'var(--side)' }}
      onClick={() => onCommand({ select: survivor.id })}
    >
      <Icon catalog={frame.catalog} of={survivor} />
      <span class="name">{playerNames?.[player ?? -1] ?? survivor.name}</span>
      {action && <Key action={action} />}
      <span class={classes('hp', isCritical(health) && 'critical')}>
        <span class="bar">
          <i style={{ width: percent(health) }} />
        </span>
      </span>
      <span class="state">
        <span>{state}</span>
        {survivor.bleeding && !survivor.down && <i class="drop" role="img" aria-label="Bleeding" />}
      </span>
    </button>
  );
}

export function Squad({ frame, playerNames, onCommand }: SquadProps) {
  if (frame.squad.length + frame.followers.length < 2) return null;
  // A larger squad shows the page of it that holds the steered survivor.
  const first = Math.floor(frame.squad.indexOf(frame.steered) / MAX_PORTRAITS) * MAX_PORTRAITS;
  const survivors = frame.squad.slice(first, first + MAX_PORTRAITS).flatMap((id) => frame.detail(id) ?? []);
  const orders = {
    order: matesFollow(frame) ? 'Following' : 'Holding',
    freeFire: frame.freeFire ? 'Firing freely' : 'Holding fire',
  } as const;
  const isUsual = { order: matesFollow(frame), freeFire: !frame.freeFire };
  const hasMateStanding = frame.squad.some((id) => isMate(frame, id) && !frame.unit(id)?.down);
  const ofFollowers = frame.followers.length > 0 ? (['order'] as const) : [];
  const actions = hasMateStanding ? (['order', 'freeFire'] as const) : ofFollowers;

  return (
    <section id="squad" aria-label="Squad">
      {survivors.map((survivor) => (
        <Portrait key={survivor.id} frame={frame} survivor={survivor} playerNames={playerNames} onCommand={onCommand} />
      ))}
      {actions.length > 0 && (
        <div class="orders">
          {actions.map((action) => (
            <button
              key={action}
              type="button"
              class={classes(isUsual[action] && 'usual')}
              onClick={() => onCommand(commandFor(action, frame) ?? {})}
            >
              <span class="panel">
                <Key action={action} /> {orders[action]}
              </span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

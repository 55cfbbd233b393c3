import { ACTION_NAMES, type Action, MOVE_ACTIONS, SURVIVOR_ACTIONS } from '../../input/actions.ts';
import { keyFor, keyName } from '../../input/keyNames.ts';
import { useBindings } from '../Page.tsx';

type Row = readonly [name: string, keys: readonly string[]];

export function ControlsList() {
  const bindings = useBindings();
  const together = (name: string, actions: readonly Action[]): Row => [
    name,
    actions.map((action) => keyFor(action, bindings)),
  ];
  const each = (...actions: Action[]) =>
    actions.map((action): Row => [ACTION_NAMES[action], [...new Set(bindings[action].map(keyName))]]);

  const groups: Record<string, Row[]> = {
    Fight: [
      together('Move', MOVE_ACTIONS),
      ['Aim', ['Mouse']],
      ...each('fire', 'throw', 'grenade', 'weapon', 'reload', 'melee', 'sprint', 'dodge', 'heal'),
    ],
    Command: [
      together('Steer a survivor', SURVIVOR_ACTIONS),
      ...each('select', 'use', 'order', 'freeFire', 'pause', 'inspect'),
      ['In the pause: read an enemy', [keyName('Mouse0')]],
      ['In the pause: go there', [keyName('Mouse2')]],
      ...each('restart', 'menu'),
    ],
  };

  return (
    <div class="controls-list">
      {Object.entries(groups).map(([heading, rows]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {rows.map(([name, keys]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

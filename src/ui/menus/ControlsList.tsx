import { ACTION_NAMES, type Action, MOVE_ACTIONS, SURVIVOR_ACTIONS, ZONE_ACTIONS } from '../../input/actions.ts';
import { codesOn, pointsInPause } from '../../input/bindings.ts';
import { keyFor, keyName } from '../../input/keyNames.ts';
import { useControls } from '../Page.tsx';

type Row = readonly [name: string, keys: readonly string[]];

/** The controls of the device in use. */
export function ControlsList() {
  const { bindings, device } = useControls();
  const named = (name: string, ...actions: Action[]): Row => [
    name,
    actions.map((action) => keyFor(action, bindings, device)),
  ];
  const each = (...actions: Action[]) =>
    actions.map((action): Row => {
      const codes = device === 'keyboard' ? codesOn(false, action, bindings) : [];
      return codes.length > 0 ? [ACTION_NAMES[action], codes.map(keyName)] : named(ACTION_NAMES[action], action);
    });
  const [read, go] = ['In the pause: read an enemy', 'In the pause: go there'];
  const own: Record<typeof device, Row[]> = {
    keyboard: [
      named('Steer a survivor', ...SURVIVOR_ACTIONS),
      pointsInPause('Mouse0', bindings) ? [read, ['Left click']] : named(read, 'inspect'),
      [go, [pointsInPause('Mouse2', bindings) ? 'Right click' : 'Left click']],
      ...each('inspect', 'restart'),
    ],
    gamepad: [named(read, 'fire'), named(go, 'dodge'), named('In the pause: call a shot', 'use'), ...each('inspect')],
    touch: [
      [read, ['Tap it']],
      [go, ['Hold the spot']],
      ['In the pause: call a shot', ['Tap a zone']],
    ],
  };

  const groups: Record<string, Row[]> = {
    Fight: [
      device === 'keyboard' ? named('Move', ...MOVE_ACTIONS) : ['Move', ['Left stick']],
      ['Aim', [device === 'keyboard' ? 'Mouse' : 'Right stick']],
      ...each('fire'),
      ...(device === 'touch' ? [named('Throw (drag, then release)', 'throw')] : each('throw')),
      ...each('grenade', 'weapon', 'reload', 'melee', 'sprint', 'dodge', 'heal', 'callShot'),
      ...(device === 'keyboard' ? [named('Call head, torso, arms, legs', ...ZONE_ACTIONS)] : []),
    ],
    Command: [...each('select', 'use', 'order', 'freeFire', 'ping', 'pause'), ...own[device], ...each('menu')],
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in a small window it scrolls, which a keyboard can do only with the focus on it.
    <div class="controls-list" tabIndex={0}>
      {Object.entries(groups).map(([heading, rows]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {rows.map(([name, keys]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  {keys.map((key, index) => (
                    <kbd key={index}>{key}</kbd>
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

import { PAD } from '../../src/input/actions.ts';

/** Plugs in a scripted gamepad. Call it before the page opens. */
export async function plugInPad(page, game) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'Scripted pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const change = async (script, argument) => {
    await page.evaluate(script, argument);
    await game.frames(2);
  };
  const hold = (name, pressed) =>
    change(
      ([index, pressed]) => Object.assign(window.pad.buttons[index], { pressed, value: Number(pressed) }),
      [PAD[name].slice(3), pressed],
    );
  return {
    hold,
    sticks: (...axes) => change((axes) => Object.assign(window.pad, { axes }), axes),
    unplug: () => change(() => Object.assign(window, { pad: null }), null),
    /** Each press lasts one display frame, so that a slow machine cannot make it repeat. */
    async tap(...names) {
      for (const name of names)
        await change(async (index) => {
          window.pad.buttons[index].pressed = true;
          await new Promise(requestAnimationFrame);
          window.pad.buttons[index].pressed = false;
        }, PAD[name].slice(3));
    },
  };
}

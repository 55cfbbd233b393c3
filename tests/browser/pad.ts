import { PAD } from '../../src/input/actions.ts';

/** Plugs in a scripted gamepad. Call it before the page opens. */
export async function plugInPad(page, game, { mapping = 'standard', axes = [0, 0, 0, 0], count = 17 } = {}) {
  await page.addInitScript(
    ([mapping, axes, count]) => {
      const buttons = Array.from({ length: count }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: 'Scripted pad', index: 0, connected: true, mapping, axes, buttons };
      // As in Chromium, each call gives a snapshot.
      navigator.getGamepads = () => [structuredClone(window.pad)];
    },
    [mapping, axes, count],
  );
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
          window.pad.buttons[index] = { pressed: true, value: 1 };
          await new Promise(requestAnimationFrame);
          window.pad.buttons[index] = { pressed: false, value: 0 };
        }, PAD[name].slice(3));
    },
  };
}

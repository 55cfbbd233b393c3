// A real game, drawn by the real layers with a pen that writes down what it is given.
import { vi } from 'vitest';
import { Pen } from '../../src/view/paint/pen.ts';
import { ARTWORKS } from '../../src/view/paint/sprites.ts';
import { Scene } from '../../src/view/scene.ts';

vi.stubGlobal('innerWidth', 1280);

class NotingPen extends Pen {
  stamps = [];
  fills = [];
  stamp(sprite, { x, y, tint }) {
    this.stamps.push({ name: sprite.text ?? ARTWORKS[sprite.index].name, x, y, tint });
  }
  fan(_x, _y, _rim, color) {
    this.fills.push(color);
  }
  rect() {}
  quads() {}
  path() {}
}

export function watch({ game, frame }) {
  const scene = new Scene(frame);
  const bounds = { left: -1, top: -1, right: frame.tiles.width, bottom: frame.tiles.height };
  const options = { frame, blend: 1, elapsed: 0, aim: null, preview: null, selectedEnemy: null, freeCamera: null };
  const around = () => ({ frame, bounds, time: scene.clock.at(frame.tick), lowQuality: false, blood: true });
  scene.visible.list(frame, bounds);

  function step() {
    const events = game.step();
    scene.effects.notice(events, around());
    scene.visible.update(options, bounds, 1000);
    return events;
  }

  /** Labels are among the `names`, as their text. */
  function picture() {
    const pen = new NotingPen();
    const label = (text) => ({ text, width: 1, height: 0.6 });
    const { visible } = scene;
    scene.paint({ ...around(), pen, options, visible, label, markSize: 1, flickerTime: 0, picture: () => undefined });
    const names = pen.stamps.map(({ name }) => name);
    return { names, fills: pen.fills, all: (name) => pen.stamps.filter((stamp) => stamp.name === name) };
  }

  /** Plays up to the tick where `holds(events)` does, and draws it. */
  function until(holds) {
    for (let tick = 0; tick < 3600; tick++) if (holds(step())) return picture();
    throw new Error(`A minute passed without ${holds}`);
  }

  const after = (ticks, end = frame.tick + ticks) => until(() => frame.tick >= end);
  return { step, picture, until, after };
}

import { BUTTONS, type Button, type ControlChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import { ahead, apart, type Spot, STILL } from './geometry.ts';
import { REFLEXES } from './habits.ts';

/** The crosshair rests once it is this near its mark. */
const SETTLED = 0.08;

// Adding zero turns -0, which JSON cannot hold, into 0.
const rounded = ({ x, y }: Spot, parts: number): Point => [
  Math.round(x * parts) / parts + 0,
  Math.round(y * parts) / parts + 0,
];
const isSame = (a: Point, b: Point | null) => a[0] === b?.[0] && a[1] === b[1];

/** What the bot wants of the controls, and the changes that it takes to get there. */
export class Hands {
  move = STILL;
  /** Where the crosshair is heading, and where it is. */
  mark: Spot | null = null;
  crosshair: Spot | null = null;
  private readonly pressed = new Set<Button>();
  private commands: ControlChange = {};
  private readonly held = new Set<Button>();
  private heldMove: Point = [0, 0];
  private heldAim: Point | null = null;

  /** Each thought starts with nothing pressed. */
  relax(): void {
    this.move = STILL;
    this.pressed.clear();
  }

  press(button: Button): void {
    this.pressed.add(button);
  }

  release(button: Button): void {
    this.pressed.delete(button);
  }

  /** For what needs a new press each time. */
  tap(button: Button): void {
    if (!this.held.has(button)) this.press(button);
  }

  command(change: ControlChange): void {
    // What was pressed for one survivor is not meant for the next.
    if (change.select) this.pressed.clear();
    Object.assign(this.commands, change);
  }

  private moveCrosshair(): void {
    const { mark, crosshair } = this;
    if (!mark || !crosshair) this.crosshair = mark;
    else if (apart(mark, crosshair) > SETTLED)
      this.crosshair = ahead(crosshair, { x: mark.x - crosshair.x, y: mark.y - crosshair.y }, REFLEXES.aimEase);
  }

  /** Lets one tick pass, and returns what is different from the last. */
  change(): ControlChange | null {
    const change = this.commands;
    this.commands = {};
    this.moveCrosshair();
    const move = rounded(this.move, 10);
    const aim = this.crosshair && rounded(this.crosshair, 100);
    if (!isSame(move, this.heldMove)) change.move = this.heldMove = move;
    if (aim && !isSame(aim, this.heldAim)) change.aim = this.heldAim = aim;
    for (const button of BUTTONS) {
      const down = this.pressed.has(button);
      if (down === this.held.has(button)) continue;
      change[button] = down;
      if (down) this.held.add(button);
      else this.held.delete(button);
    }
    return Object.keys(change).length > 0 ? change : null;
  }
}

// Where a gamepad has its sticks and buttons. A browser knows that only of the pads that it calls standard.
import { PAD } from './actions.ts';

/** A gamepad as the browser reports it. */
export interface RawPad {
  readonly id: string;
  readonly index: number;
  readonly isStandard: boolean;
  /** From -1 to 1. */
  readonly axes: readonly number[];
  /** The axes when the pad was first seen. */
  readonly restingAxes: readonly number[];
  /** From 0 to 1. */
  readonly buttons: readonly number[];
}

export const STICK_AXES = ['moveX', 'moveY', 'aimX', 'aimY'] as const;
export type PadControl = (typeof STICK_AXES)[number] | keyof typeof PAD;

/** The source of each control: a button, as `b7`, or an axis with the way that it is pushed, as `+a3` or `-a3`. */
export type PadLayout = Readonly<Partial<Record<string, string>>>;

const STANDARD: PadLayout = {
  ...Object.fromEntries(STICK_AXES.map((control, axis) => [control, `+a${axis}`])),
  ...Object.fromEntries(Object.keys(PAD).map((control, button) => [control, `b${button}`])),
};

/** An Xbox-style pad as Linux presents it, with its triggers and D-pad on axes. */
const LINUX_XBOX: PadLayout = {
  ...STANDARD,
  ...{ aimX: '+a3', aimY: '+a4', leftTrigger: '+a2', rightTrigger: '+a5' },
  ...{ view: 'b6', start: 'b7', leftStick: 'b9', rightStick: 'b10' },
  ...{ left: '-a6', right: '+a6', up: '-a7', down: '+a7' },
};

/** A stick rests in the middle. An axis that rests beyond this is a trigger, a pedal or a hat. */
const OFF_CENTER = 0.9;
/** How far a control must move to be taken as the one meant. */
const DELIBERATE = 0.6;

function guessLayout({ isStandard, restingAxes, buttons }: RawPad): PadLayout {
  if (isStandard) return STANDARD;
  const restsOffCenter = (axis: number) => Math.abs(restingAxes[axis] ?? 0) > OFF_CENTER;
  if (restingAxes.length >= 6 && (restsOffCenter(2) || buttons.length === 11)) return LINUX_XBOX;
  const unusable = STICK_AXES.filter((_, axis) => restsOffCenter(axis));
  return { ...STANDARD, ...Object.fromEntries(unusable.map((control) => [control, ''])) };
}

/** The player's own choices for this model of pad, over the best guess. */
export const layoutOf = (pad: RawPad, chosen: Readonly<Record<string, PadLayout>>): PadLayout => ({
  ...guessLayout(pad),
  ...chosen[pad.id],
});

/** From -1 to 1 for an axis, and from 0 to 1 for a button. */
export function readSource({ axes, buttons }: RawPad, source = ''): number {
  if (source.startsWith('b')) return buttons[Number(source.slice(1))] ?? 0;
  return source ? (axes[Number(source.slice(2))] ?? 0) * (source.startsWith('-') ? -1 : 1) : 0;
}

/** What was pressed or pushed between two readings of a pad. */
export function sourceMoved(before: RawPad, now: RawPad): string | undefined {
  const sources = [
    ...now.buttons.map((_, button) => `b${button}`),
    ...now.axes.flatMap((_, axis) => [`+a${axis}`, `-a${axis}`]),
  ];
  // A trigger that springs back ends at -1, as far as a stick that is pushed.
  return sources.find((source) => {
    const value = readSource(now, source);
    const atRest = readSource({ ...now, axes: now.restingAxes, buttons: [] }, source);
    return value > DELIBERATE && value - Math.max(readSource(before, source), atRest) > DELIBERATE;
  });
}

/** Gives `control` a source, and takes it from any other that had it. A stick has both ways of its axis. */
export function assignSource(layout: PadLayout, control: PadControl, source: string): PadLayout {
  const isStick = (name: string) => STICK_AXES.some((axis) => axis === name);
  const clashes = (other: string, held = '') =>
    held === source ||
    (held.includes('a') && held.slice(1) === source.slice(1) && (isStick(other) || isStick(control)));
  const kept = Object.entries(layout).map(([other, held]) => [other, clashes(other, held) ? '' : held]);
  return { ...Object.fromEntries(kept), [control]: source };
}

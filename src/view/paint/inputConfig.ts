import type Phaser from 'phaser';

/** Two thumbs, and fingers to spare for buttons and for a palm on the edge. */
const FINGERS = 6;

/** In a frame whose page forbids gamepads, even asking for them throws. */
function mayReadGamepads(): boolean {
  try {
    return Boolean(navigator.getGamepads());
  } catch {
    return false;
  }
}

/** Phaser hears the whole window, since panels lie over the canvas, and leaves the menus their default actions. */
export const inputConfig = (): Phaser.Types.Core.InputConfig => ({
  keyboard: true,
  mouse: {
    target: window,
    preventDefaultDown: false,
    preventDefaultUp: false,
    preventDefaultMove: false,
    preventDefaultWheel: false,
  },
  touch: { target: window, capture: false },
  gamepad: mayReadGamepads(),
  activePointers: FINGERS,
  windowEvents: false,
});

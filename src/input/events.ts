export const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const isTyping = (event: Event): boolean => isOn(event, 'input:not([type=file]), textarea, select');

/** Hides an event from the browser and from every later listener, Phaser's included. */
export function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

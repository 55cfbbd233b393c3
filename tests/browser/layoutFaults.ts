// Both run in the page, and return what is wrong as a list of sentences.

/** What a finger cannot hit or reach, and what an eye cannot read. */
export function phoneFaults(): string[] {
  const FINGER = 44;
  const [TEXT, NUMERALS] = [12, 11];
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const nameOf = (element) => `${element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 24)}"`;

  for (const control of document.querySelectorAll('button, a, select, input, textarea')) {
    if (!isShown(control) || getComputedStyle(control).pointerEvents === 'none') continue;
    const target = control.closest('label') ?? control;
    const { height } = target.getBoundingClientRect();
    if (height < FINGER - 0.1) faults.push(`${nameOf(target)} is ${height}px high`);
    if (document.querySelector('dialog[open]')?.contains(control) === false) continue;
    target.scrollIntoView({ block: 'center', inline: 'nearest' });
    const box = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!target.contains(onTop)) faults.push(`${nameOf(target)} is out of reach`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const words = texts.currentNode.textContent.trim();
    if (!words || !isShown(element) || element.getClientRects().length === 0) continue;
    const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM().a : element.currentCSSZoom;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < (element.closest('.shield') ? NUMERALS : TEXT) - 0.01) faults.push(`"${words}" is ${size}px`);
  }
  return faults;
}

/** Panels that cover the two tiles around the middle of the screen, cover each other, or leave the screen. */
export function hudFaults(): string[] {
  const PANELS = '.hud .panel, .banner, #combat-log, .touch-safe > *';
  const reach = 2 * Math.sqrt((innerWidth * innerHeight) / (32 * 18));
  const middle = new DOMRect(innerWidth / 2 - reach, innerHeight / 2 - reach, reach * 2, reach * 2);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const panels = [...document.querySelectorAll<HTMLElement>(PANELS)]
    .filter((panel) => panel.checkVisibility())
    .map((panel) => ({ name: panel.id || panel.dataset.touch || panel.className, box: panel.getBoundingClientRect() }));

  return panels.flatMap(({ name, box }, index) => [
    ...(overlap(box, middle) ? [`${name} covers the squad`] : []),
    ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
      ? [`${name} leaves the screen`]
      : []),
    ...panels.slice(0, index).flatMap((other) => (overlap(box, other.box) ? `${name} covers ${other.name}` : [])),
  ]);
}

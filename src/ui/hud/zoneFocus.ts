import type { Action } from '../../input/actions.ts';

const zonesIn = (panel: string) => [...document.querySelectorAll<SVGElement>(`${panel} [data-zone]`)];

/**
 * Tab switches survivors, so in the pause the movement keys walk the diagrams instead: up and down a body, left to
 * the survivor's and right to the enemy's. Says whether the action was one of those.
 */
export function walkZones(action: Action): boolean {
  const [own, enemy] = [zonesIn('#unit-panel'), zonesIn('#enemy-info-box')];
  const focused = document.activeElement as SVGElement;
  const zones = own.includes(focused) || enemy.length === 0 ? own : enemy;
  const index = zones.indexOf(focused);

  if (action === 'up') zones.at(Math.max(index, 0) - 1)?.focus();
  else if (action === 'down') zones.at((index + 1) % zones.length)?.focus();
  else if (action === 'left') own.at(Math.max(index, 0))?.focus();
  else if (action === 'right') enemy.at(Math.max(index, 0))?.focus();
  else return false;
  return true;
}

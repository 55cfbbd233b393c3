import type { UnitDetail } from '../../sim/frame/frame.ts';
import { iconUrl } from '../../view/icons.ts';
import { classes, escapeHtml } from '../format.ts';

/** The share of a magazine at which its count turns to a warning. */
const LOW_AMMUNITION = 0.25;

const icon = (look: string, name: string) => `<img src="${escapeHtml(iconUrl(look) ?? '')}" alt="${escapeHtml(name)}">`;

function heldWeapon({ weapon, weapons, activity }: UnitDetail): string {
  const held = weapons.find(({ spec }) => spec.kind === weapon?.kind);
  if (!held) return '';
  const { spec, loaded, spare } = held;
  const ammunition = `<span class="${classes('ammo', loaded <= spec.magazine * LOW_AMMUNITION && 'low')}"><b>${loaded}</b> | ${Number.isFinite(spare) ? spare : '∞'}</span>`;
  const name = activity === 'reloading' ? 'Reloading…' : escapeHtml(spec.name);
  return `<div class="weapon">${icon(spec.look, '')}<span class="name">${name}</span>${spec.type === 'gun' ? ammunition : ''}</div>`;
}

/** The weapon, ammunition, grenades and medkits. */
export function renderKit(unit: UnitDetail): string {
  const grenades = unit.grenades.map(({ spec, count }) => {
    const ready = spec.kind === unit.readyGrenade?.kind;
    return `<span class="${classes('item', ready && 'ready')}">${icon(spec.look, spec.name)}${count}</span>`;
  });
  const medkits = `<span class="${classes('item medkits', !unit.medkits && 'none')}">${icon('medkit', 'Medkits')}${unit.medkits}</span>`;
  return `<div class="kit">${heldWeapon(unit)}<div class="items">${grenades.join('')}${medkits}</div></div>`;
}

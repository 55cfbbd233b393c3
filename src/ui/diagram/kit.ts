import { type Catalog, isUnarmed } from '../../content/catalog.ts';
import { GRENADES } from '../../content/grenades.ts';
import type { UnitDetail } from '../../sim/frame/frame.ts';
import { iconOf, iconUrl } from '../../view/icons.ts';
import { classes, escapeHtml } from '../format.ts';

/** The share of a magazine at which its count turns to a warning. */
const LOW_AMMUNITION = 0.25;

/** Two rows' worth. */
const MAX_GRENADES = 7;

const icon = (url: string | undefined, name: string) =>
  url ? `<img src="${escapeHtml(url)}" alt="${escapeHtml(name)}">` : '';

function heldWeapon({ weapon, weapons, activity }: UnitDetail, catalog: Catalog): string {
  const held = weapons.find(({ spec }) => spec.kind === weapon?.kind);
  if (!held) return '';
  const { spec, loaded, spare } = held;
  const ammunition = `<span class="${classes('ammo', loaded <= spec.magazine * LOW_AMMUNITION && 'low')}"><b>${loaded}</b> | ${Number.isFinite(spare) ? spare : '∞'}</span>`;
  const name = activity === 'reloading' ? 'Reloading…' : escapeHtml(spec.name);
  return `<div class="weapon">${isUnarmed(spec) ? '' : icon(iconOf(catalog, spec), '')}<span class="name">${name}</span>${spec.type === 'gun' ? ammunition : ''}</div>`;
}

/** Of many kinds, the page of them that holds the ready one. */
function grenadesCarried({ grenades, readyGrenade }: UnitDetail, catalog: Catalog): string {
  const ready = grenades.findIndex(({ spec }) => spec.kind === readyGrenade?.kind);
  const first = Math.floor(Math.max(0, ready) / MAX_GRENADES) * MAX_GRENADES;
  const shown = grenades.slice(first, first + MAX_GRENADES).map(({ spec, count }, index) => {
    const names = classes('item', first + index === ready && 'ready');
    return `<span class="${names}" title="${escapeHtml(spec.name)}">${icon(iconOf(catalog, spec), spec.name)}${count}</span>`;
  });
  const others = grenades.length - shown.length;
  return shown.join('') + (others > 0 ? `<span class="item none">+${others}</span>` : '');
}

/** A level's own grenade may look like any other, so the ready one is named. */
const ownGrenadeName = ({ readyGrenade }: UnitDetail) =>
  readyGrenade && !Object.hasOwn(GRENADES, readyGrenade.kind)
    ? `<div class="grenade-name">${escapeHtml(readyGrenade.name)}</div>`
    : '';

/** The weapon, ammunition, grenades and medkits. */
export function renderKit(unit: UnitDetail, catalog: Catalog): string {
  const medkits = `<span class="${classes('item medkits', !unit.medkits && 'none')}">${icon(iconUrl('medkit'), 'Medkits')}${unit.medkits}</span>`;
  return `<div class="kit">${heldWeapon(unit, catalog)}<div class="items">${grenadesCarried(unit, catalog)}${medkits}</div>${ownGrenadeName(unit)}</div>`;
}

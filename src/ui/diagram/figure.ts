import type { Part, Point, Zone } from '../../content/vocabulary.ts';
import { capitalized, classes, escapeHtml, percent } from '../format.ts';
import { hurtWord, isCritical, zoneColor } from './mappings.ts';
import type { Outline } from './outlines.ts';
import type { Reading, ZoneReading } from './reading.ts';

const LABELS = { left: 53, width: 106, lineHeight: 13 };
/** Each row is as tall as the most labels that its zone can have. */
const ROWS: Readonly<Record<Zone, { top: number; height: number }>> = {
  head: { top: 0, height: 27 },
  torso: { top: 28, height: 27 },
  arms: { top: 56, height: 40 },
  legs: { top: 97, height: 53 },
};
/** Half a shield's width: the least, and for each character on it. A wide one moves left, clear of the labels. */
const SHIELD = { least: 8, perCharacter: 3.9, rightmost: 49 };
const MAX_PIP_DOTS = 4;
const BLOOD_DROP = 'M4 -11C6 -7 8 -5.5 8 -3a4 4 0 0 1 -8 0C0 -5.5 2 -7 4 -11Z';

const STITCHES = 'M-7 0H7M-4.5 -3V3M0 -3V3M4.5 -3V3';
const BANDAGE = 'M-7 -3.5H7V3.5H-7ZM-2.5 -3.5V3.5M2.5 -3.5V3.5';

const isWord = (armor: string) => Number.isNaN(Number.parseFloat(armor));

function zonePath({ zone, state, tooltip }: ZoneReading, outline: Outline, role: string, called: boolean): string {
  const names = classes('zone', `zone-${state}`, called && 'called');
  return `<path class="${names}" data-zone="${zone}" fill="${zoneColor(state)}" tabindex="0" role="${role}" aria-label="${escapeHtml(tooltip.join('\n'))}" d="${outline.zones[zone].path}"/>`;
}

/** A word does not fit on a shield, so it stands in the zone's row, and the shield has its initial. */
function shield(armor: string | null, [x, y]: Point): string {
  if (armor === null) return '';
  const text = isWord(armor) ? armor[0] : armor;
  const half = Math.max(SHIELD.least, Math.round(text.length * SHIELD.perCharacter + 1));
  return `<g class="${classes('shield', armor === '0' && 'bare')}" transform="translate(${Math.min(x, SHIELD.rightmost - half)} ${y})"><path d="M0 -9.5L${half} -7V2Q${half} 7 0 10.5Q-${half} 7 -${half} 2V-7Z"/><text dy=".35em">${text}</text></g>`;
}

function pipDots(pips: readonly number[], [x, y]: Point): string {
  const rows = pips.map((count, row) => {
    const dots = Math.min(count, MAX_PIP_DOTS);
    const dot = (index: number) =>
      `<circle class="pip" r="2.6" cx="${x + (index - (dots - 1) / 2) * 6}" cy="${y + row * 8}"/>`;
    return Array.from({ length: dots }, (_, index) => dot(index)).join('');
  });
  return rows.join('');
}

const openZone = ({ zone, opening }: ZoneReading, outline: Outline) =>
  opening ? `<path class="open-zone ${opening}" d="${outline.zones[zone].path}"/>` : '';

/** Where the pips are, since that is always on the zone. */
const crack = ([x, y]: Point) => `<path class="crack" d="M${x + 2} ${y - 14}l-5 6 6 4 -6 6 3 5"/>`;

/** A bandage for each part with a fresh injury, and stitches for each with an old one. */
function scars({ zone, marks }: ZoneReading, outline: Outline): string {
  const isFresh = (part: Part) => marks.some((mark) => mark.part === part && mark.fresh);
  const parts = [...new Set(marks.map(({ part }) => part))];
  const drawn = parts.map((part) => {
    const [x, y] = outline.scars?.[part] ?? outline.zones[zone].pips;
    const [look, path] = isFresh(part) ? ['bandage', BANDAGE] : ['scar', STITCHES];
    return `<path class="${look}" transform="translate(${x} ${y}) rotate(-25)" d="${path}"/>`;
  });
  return drawn.join('');
}

/** Wounds come first, so a mark is named only in a row that is empty. The tooltip always has it. */
function markLabel({ labels, marks }: ZoneReading): string {
  const mark = marks.find(({ fresh }) => fresh) ?? marks.at(0);
  if (!mark || labels.length > 0) return '';
  return `<text class="${classes('mark-label', mark.fresh && 'fresh')}" y="23">${escapeHtml(mark.name)}</text>`;
}

function labelRow(reading: ZoneReading): string {
  const { zone, state, armor, labels, bleeding, opening } = reading;
  const { top, height } = ROWS[zone];
  const indent = bleeding ? 12 : 0;
  const lines = labels.map(
    (label, index) => `<text class="label" x="${indent}" y="${23 + index * LABELS.lineHeight}">${label}</text>`,
  );
  return [
    `<g class="${classes('row', `row-${state}`, labels.length === 0 && 'blank')}" data-row="${zone}" transform="translate(${LABELS.left} ${top})" aria-hidden="true">`,
    `<rect class="tab" x="-4" width="${LABELS.width + 4}" height="${14 + labels.length * LABELS.lineHeight}"/>`,
    `<rect x="-4" width="${LABELS.width + 4}" height="${height}"/>`,
    `<text class="caption" y="10">${capitalized(zone)}</text>`,
    armor && isWord(armor) ? `<text class="armor-word" x="${LABELS.width - 2}" y="10">${armor}</text>` : '',
    opening ? `<text class="open-word" x="${LABELS.width - 2}" y="10">${opening}</text>` : '',
    bleeding ? `<path class="blood-drop" transform="translate(0 23)" d="${BLOOD_DROP}"/>` : '',
    ...lines,
    markLabel(reading),
    '</g>',
  ].join('');
}

/** With `callable` set, the zones are buttons, and `called` is the one chosen. */
export function renderFigure(reading: Reading, outline: Outline, callable?: { called: Zone | null }): string {
  const role = callable ? 'button' : 'img';
  const each = (draw: (zone: ZoneReading) => string) => reading.zones.map(draw).join('');
  return [
    `<svg class="figure" data-outline="${outline.name}" viewBox="-48 -1 208 152" preserveAspectRatio="xMinYMid slice" role="group" aria-label="Body">`,
    each((zone) => zonePath(zone, outline, role, callable?.called === zone.zone)),
    '<g class="trim" aria-hidden="true">',
    outline.marks && `<path class="marks" d="${outline.marks}"/>`,
    each((zone) => scars(zone, outline)),
    each((zone) => openZone(zone, outline) + (zone.isBroken ? crack(outline.zones[zone.zone].pips) : '')),
    each(
      ({ zone, armor, pips }) => shield(armor, outline.zones[zone].shield) + pipDots(pips, outline.zones[zone].pips),
    ),
    reading.tier === 'poor' ? '<text class="unknown" y="96">?</text>' : '',
    '</g>',
    each(labelRow),
    '</svg>',
  ].join('');
}

/** What stands beneath the figure: the HP bar, or at the low tier the key to its two colors. */
export function renderHealth({ tier, health }: Reading): string {
  if (tier === 'low') {
    const swatch = (severity: 'minor' | 'severe') =>
      `<span><svg viewBox="0 0 12 12" aria-hidden="true"><rect class="swatch-${severity}" width="12" height="12" fill="${zoneColor(severity)}"/></svg>${hurtWord(severity)}</span>`;
    return `<div class="color-key">${swatch('minor')}${swatch('severe')}</div>`;
  }
  if (!health) return '';
  const names = classes('hp', tier === 'average' && 'in-quarters', isCritical(health.share) && 'critical');
  const numbers = health.numbers ? `<b>${health.numbers}</b>` : '';
  return `<div class="${names}"><span class="bar"><i style="width:${percent(health.share)}"></i></span>${numbers}</div>`;
}

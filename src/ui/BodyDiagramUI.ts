import type { Frame, UnitDetail } from '../sim/frame/frame.ts';
import { renderFigure, renderHealth } from './diagram/figure.ts';
import { renderKit } from './diagram/kit.ts';
import { perceptionTier } from './diagram/mappings.ts';
import { outlineOf } from './diagram/outlines.ts';
import { readUnit } from './diagram/reading.ts';
import { readTells, renderTells, type Sighting, sightingOf } from './diagram/tells.ts';
import { escapeHtml } from './format.ts';

export { armorReading, healthReading, perceptionTier, zoneColor } from './diagram/mappings.ts';
export { woundLabels } from './diagram/woundEffects.ts';

const framed = ({ name, down }: UnitDetail, body: string) =>
  `<div class="diagram"><h2><span class="name">${escapeHtml(name)}</span>${down ? '<span class="tag danger">Down</span>' : ''}</h2>${body}</div>`;

/** A survivor's diagram, with nothing hidden, as HTML. Empty if no unit has that id. */
export function renderBodyDiagram(unit: string, world: Frame): string {
  const detail = world.detail(unit);
  if (!detail) return '';
  const reading = readUnit(detail, 'excellent');
  return framed(
    detail,
    renderFigure(reading, outlineOf(detail.look)) + renderHealth(reading) + renderKit(detail, world.catalog),
  );
}

export function renderSighting(sighting: Sighting, observer: UnitDetail): string {
  const { unit, card } = sighting;
  const tier = perceptionTier(observer.perception);
  const reading = readUnit(unit, tier, card);
  const called = observer.calledShot?.unit === unit.id ? observer.calledShot.zone : null;
  const figure = renderFigure(reading, outlineOf(unit.look), { called });
  return framed(unit, figure + renderHealth(reading) + renderTells(readTells(sighting, tier)));
}

/** An enemy's diagram, with only what the observer's perception can tell, as HTML. Empty if either id is unknown. */
export function renderEnemyBodyDiagram(unit: string, observer: string, world: Frame): string {
  const [sighting, watcher] = [sightingOf(world, unit), world.detail(observer)];
  return sighting && watcher ? renderSighting(sighting, watcher) : '';
}

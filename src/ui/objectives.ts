// Objectives in words, and where each stands, for the HUD, the logs, the briefing and the results.
import type { Objective } from '../level/schema.ts';
import type { Frame, ObjectiveView } from '../sim/frame/frame.ts';
import { capitalized, grouped, minutesAndSeconds } from './format.ts';
import { nameOf, withThe } from './names.ts';

/** More than this would run off the screen. */
const MAX_LISTED = 8;
const MAX_NAMED = 3;

const inWords = new Intl.ListFormat('en-GB');

/** Alike ones are counted. Undefined unless each has a name. */
function listNames(frame: Frame, ids: readonly string[], alone = (name: string) => name): string | undefined {
  const counts = new Map<string, number>();
  for (const id of ids) {
    const name = nameOf(frame, id);
    if (name === undefined) return undefined;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const named = [...counts].slice(0, MAX_NAMED);
  const others = named.reduce((left, [, count]) => left - count, ids.length);
  const words = named.map(([name, count]) => (count === 1 ? alone(name) : `${name} ×${count}`));
  return inWords.format(others > 0 ? [...words, `${grouped(others)} more`] : words) || undefined;
}

export function describeObjective(objective: Objective, frame: Frame): string {
  if (objective.text?.trim()) return objective.text;
  switch (objective.type) {
    case 'eliminate':
      if (!objective.ids) return 'Down every enemy';
      return objective.ids.length === 1 ? 'Down the target' : 'Down the targets';
    case 'collect':
      return `Collect ${listNames(frame, objective.ids, withThe) ?? 'the marked supplies'}`;
    case 'survive':
      return 'Survive';
    case 'variable':
      return capitalized(objective.variable.replace(/[-_]/g, ' '));
    case 'exit':
      return 'Reach the exit';
    case 'escort':
      return `Escort ${listNames(frame, objective.ids) ?? 'your charges'} to the exit`;
    case 'protect':
      return `Protect ${listNames(frame, objective.ids) ?? 'your charges'}`;
  }
}

/** Whom an objective must keep standing. */
export const chargesOf = (objective: Objective): readonly string[] =>
  objective.type === 'escort' || objective.type === 'protect' ? objective.ids : [];

/** A `protect` counts as met all along, but it is done only once its time is up or the mission is won. */
export function standingOf(view: ObjectiveView, { outcome }: Frame): 'open' | 'met' | 'failed' {
  const { objective, met, failed, ticksLeft } = view;
  if (failed) return 'failed';
  const isOnGuard = objective.type === 'protect' && (objective.within === undefined || ticksLeft !== null);
  return met && (!isOnGuard || outcome === 'won') ? 'met' : 'open';
}

/** The ticks until an objective fails, if it can by the clock. For a `protect`, time is on the squad's side. */
export const deadlineOf = ({ objective, ticksLeft }: ObjectiveView): number | null =>
  objective.type === 'protect' ? null : ticksLeft;

/** What matters most now: one that the mission hangs on before an optional one, and then the first to run out. */
export function mostPressing(views: readonly ObjectiveView[], frame: Frame): ObjectiveView | undefined {
  const rank = ({ objective }: ObjectiveView) => (objective.optional ? 2 : Number(objective.type === 'protect'));
  const time = (view: ObjectiveView) => deadlineOf(view) ?? Number.MAX_VALUE;
  return views
    .filter((view) => standingOf(view, frame) === 'open')
    .sort((a, b) => rank(a) - rank(b) || time(a) - time(b))
    .at(0);
}

/** All of them, or of too many the first that are still open, with a count of the rest. */
export function shortList(views: readonly ObjectiveView[], frame: Frame) {
  if (views.length <= MAX_LISTED) return { listed: views, more: undefined };
  const isSettled = (view: ObjectiveView) => Number(standingOf(view, frame) !== 'open');
  const listed = views.toSorted((a, b) => isSettled(a) - isSettled(b)).slice(0, MAX_LISTED - 1);
  return { listed, more: `and ${grouped(views.length - listed.length)} more` };
}

/** For a briefing, which has only those that are shown at the start. */
export function summarizeObjectives(frame: Frame): string {
  const { listed, more } = shortList(frame.objectives(), frame);
  const summaries = listed.map(({ objective }) => {
    const { within, optional, type } = objective;
    const time =
      within === undefined ? '' : ` ${type === 'protect' ? 'for' : 'within'} ${minutesAndSeconds(Math.ceil(within))}`;
    return describeObjective(objective, frame) + time + (optional ? ' (optional)' : '');
  });
  return summaries.concat(more ?? []).join(' · ');
}

/** Those whom the objectives that are shown still ask the squad to keep standing. */
export function chargesInCare(views: readonly ObjectiveView[], frame: Frame): string[] {
  const isInCare = (view: ObjectiveView) =>
    !view.failed && (view.objective.type === 'escort' || standingOf(view, frame) === 'open');
  return [...new Set(views.filter(isInCare).flatMap(({ objective }) => chargesOf(objective)))];
}

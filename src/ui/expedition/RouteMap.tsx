import { DANGERS, type StopKind } from '../../content/expedition/rules.ts';
import { choicesOf } from '../../expedition/route.ts';
import type { Expedition, Stop } from '../../expedition/state.ts';
import { classes } from '../format.ts';
import { DANGER_WORDS, KINDS, RESULT_WORDS, rewardsOf } from './words.ts';

/** Line drawings, 24 units square. */
const GLYPHS: Readonly<Record<StopKind, string>> = {
  raid: 'M4 8h16v12H4zM4 8l2-4h12l2 4M4 13h6m4 0h6M10 11h4v5h-4z',
  rescue: 'M8 12a4 4 0 1 1 .01 0zM11 11l9 9M17 17l2.5-2.5M14.500 14.500l2-2',
  sabotage: 'M11 21a6.500 6.500 0 1 1 .01 0zM14 8.500l2-3q2-2 4 0M20 2v1M22 5h1',
  holdout: 'M12 3l8 3v6q0 6-8 9q-8-3-8-9V6zM12 7v10M8 11h8',
  feud: 'M4 4l14 14M20 4L6 18M15 20l5-5M4 15l5 5',
  hunt: 'M7 3q-3 9-2 17M13 3q-2 10-1 18M19 4q-2 8-1 15',
  camp: 'M2 20h20M4 20L13 4M20 20L11 4M9 20l3-6 3 6',
  finale: 'M4 21V5h3v3h3V5h4v3h3V5h3v16zM10 21v-5a2 2 0 0 1 4 0v5',
};

export const Glyph = ({ kind }: { kind: StopKind }) => (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d={GLYPHS[kind]} />
  </svg>
);

export const Danger = ({ stop }: { stop: Stop }) => (
  <span class={`danger danger-${stop.danger}`} aria-hidden="true">
    {DANGERS.map((point) => (
      <i key={point} class={classes(stop.kind !== 'camp' && point <= stop.danger && 'on')} />
    ))}
  </span>
);

/** In percent of the map. */
function placeOf(route: readonly Stop[], stop: Stop): [x: number, y: number] {
  const lanes = route.filter(({ step }) => step === stop.step);
  const steps = Math.max(...route.map(({ step }) => step)) + 1;
  return [((stop.step + 0.5) / steps) * 100, ((lanes.indexOf(stop) + 0.5) / lanes.length) * 100];
}

function shortReward({ supplies, gear, recruit, kind }: Stop): string {
  if (kind === 'finale') return 'The end';
  return `${supplies}${gear ? ' + gear' : recruit ? ' + recruit' : kind === 'hunt' ? ' + parts' : ' supplies'}`;
}

/** The stops that can still be come to. */
function aheadOf(expedition: Expedition): Set<number> {
  const ahead = new Set(choicesOf(expedition));
  for (const index of ahead) for (const next of expedition.route[index].next) ahead.add(next);
  return ahead;
}

interface RouteMapProps {
  expedition: Expedition;
  shown: number;
  onShow(index: number): void;
}

export function RouteMap({ expedition, shown, onShow }: RouteMapProps) {
  const { route, visits } = expedition;
  const [choices, ahead] = [choicesOf(expedition), aheadOf(expedition)];
  const visited = visits.map(({ stop }) => stop);
  const roadLook = (from: number, to: number) => {
    if (visited.includes(from) && visited.includes(to)) return 'taken';
    return from === visited.at(-1) && choices.includes(to) ? 'open' : ahead.has(from) ? 'ahead' : 'missed';
  };
  const lookOf = (index: number) =>
    visited.includes(index) ? 'taken' : choices.includes(index) ? 'open' : ahead.has(index) ? 'ahead' : 'missed';
  const steps = route.filter((stop, index) => stop.step !== route[index - 1]?.step);
  return (
    <div class="route-scroll">
      <div class="route-map">
        {steps.map(({ step, theme }) => (
          <div key={step} class={`land ${theme}`} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {route.flatMap((stop, from) =>
            stop.next.map((to) => (
              <path
                key={`${from}-${to}`}
                class={roadLook(from, to)}
                d={`M${placeOf(route, stop)}L${placeOf(route, route[to])}`}
              />
            )),
          )}
        </svg>
        {route.map((stop, index) => {
          const [x, y] = placeOf(route, stop);
          const result = visits.find((visit) => visit.stop === index)?.result;
          const danger = stop.kind === 'camp' ? 'No' : DANGER_WORDS[stop.danger - 1];
          return (
            <button
              key={index}
              type="button"
              class={classes('stop', lookOf(index))}
              style={{ left: `${x}%`, top: `${y}%` }}
              aria-label={[
                `Stop ${stop.step + 1}: ${KINDS[stop.kind].name}`,
                `${danger} danger`,
                ...rewardsOf(stop),
              ].join(', ')}
              aria-pressed={index === shown}
              onClick={() => onShow(index)}
            >
              <Glyph kind={stop.kind} />
              <b>{KINDS[stop.kind].name}</b>
              <Danger stop={stop} />
              <small>{result ? RESULT_WORDS[result] : shortReward(stop)}</small>
            </button>
          );
        })}
      </div>
    </div>
  );
}

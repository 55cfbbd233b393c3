import type { MaulHit } from '../events.ts';

export interface LoggedHit {
  readonly hit: MaulHit;
  /** The name of the severe injury, if one was rolled. */
  readonly injury: string | null;
  /** Whether it knocks the victim down. */
  readonly floors: boolean;
}

function describeHit({ hit, injury }: LoggedHit): string {
  if (hit.stopped > 0 && hit.after === hit.before) return 'stopped by armor';
  const endings = { none: '', knockdown: ' → KNOCKED DOWN', severe: ` → SEVERE INJURY: ${injury}` };
  return `wound ${hit.after}${endings[hit.result]}`;
}

export function attackLog(
  name: string,
  rolls: readonly number[],
  accuracy: number,
  evasion: number,
  hits: readonly LoggedHit[],
): string[] {
  const outcome = ['miss', '1 hit'][hits.length] ?? `${hits.length} hits`;
  const bonus = accuracy === 0 ? '' : `accuracy ${accuracy > 0 ? '+' : ''}${accuracy}, `;
  return [
    `${name} attacks!`,
    `  Rolls: ${rolls.join(', ')} → ${outcome} (${bonus}evasion ${evasion})`,
    ...hits.map((logged, index) => `  Hit ${index + 1}: ${logged.hit.part.toUpperCase()} — ${describeHit(logged)}`),
  ];
}

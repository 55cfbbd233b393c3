import morphdom from 'morphdom';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Zone } from '../../content/vocabulary.ts';

export interface Strike {
  readonly zone: Zone;
  readonly tick: number;
}

interface DiagramProps {
  html: string;
  /** The latest hit on the unit, whose zone pulses. */
  struck?: Strike;
  /** Makes the zones answer a click, a tap or Enter. */
  onPick?(zone: Zone): void;
}

const PULSE = [{ stroke: '#fff', strokeWidth: 6 }, {}];
const PULSE_MS = 400;

/** A zone's row of labels stands for it too, since it is far easier to hit with a finger. */
function zoneUnder({ target }: Event): Zone | null {
  const { zone, row } = (target as Element).closest<SVGElement>('[data-zone], [data-row]')?.dataset ?? {};
  return (zone ?? row ?? null) as Zone | null;
}

/** Shows a diagram's HTML. It is patched in place, and only when it changes, so focus and hover outlive a hit. */
export function Diagram({ html, struck, onPick }: DiagramProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<Zone | null>(null);
  const [focused, setFocused] = useState<Zone | null>(null);
  const [tooltip, setTooltip] = useState<string[]>([]);
  const active = hovered ?? focused;
  const pathOf = (zone: Zone | null | undefined) => holder.current?.querySelector<SVGElement>(`[data-zone="${zone}"]`);

  useLayoutEffect(() => {
    if (holder.current) morphdom(holder.current, `<div>${html}</div>`, { childrenOnly: true });
  }, [html]);

  useLayoutEffect(() => setTooltip(pathOf(active)?.getAttribute('aria-label')?.split('\n') ?? []), [html, active]);

  useLayoutEffect(() => {
    pathOf(struck?.zone)?.animate(PULSE, PULSE_MS);
  }, [struck]);

  const pick = (event: Event) => {
    const zone = zoneUnder(event);
    pathOf(zone)?.focus();
    if (zone) onPick?.(zone);
  };
  const focus = (event: Event) => {
    setFocused(zoneUnder(event));
    setHovered(null);
  };

  return (
    <div class="diagram-holder">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of the focusable zones inside. */}
      <div
        ref={holder}
        onPointerMove={(event) => setHovered(zoneUnder(event))}
        onPointerLeave={() => setHovered(null)}
        onFocusIn={focus}
        onFocusOut={() => setFocused(null)}
        onClick={pick}
        onKeyDown={(event) => event.key === 'Enter' && pick(event)}
      />
      {tooltip.length > 0 && (
        <div role="tooltip">
          {tooltip.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { giveUp } from '../../expedition/debrief.ts';
import { choicesOf } from '../../expedition/route.ts';
import { itemsIn } from '../../input/focus.ts';
import { CopyLink, Links } from '../menus/Choices.tsx';
import { Menu } from '../menus/Menu.tsx';
import { Camp } from './Camp.tsx';
import { Picture } from './parts.tsx';
import { RouteMap } from './RouteMap.tsx';
import { StopSheet } from './StopSheet.tsx';
import type { CampProps } from './SurvivorCard.tsx';
import { supplies } from './words.ts';

interface JourneyProps extends CampProps {
  link: string;
  onGo(index: number): void;
  onLeave(): void;
}

/** A button that has done its job is gone. The focus then goes to whatever has taken its place, for keys and pads. */
function useKeptFocus() {
  const holder = useRef<HTMLDivElement>(null);
  const before = holder.current ? itemsIn(holder.current).indexOf(document.activeElement as HTMLElement) : -1;
  useLayoutEffect(() => {
    const items = holder.current ? itemsIn(holder.current) : [];
    if (before >= 0 && document.activeElement === document.body) (items[before] ?? items.at(-1))?.focus();
  });
  return holder;
}

/** An expedition between its missions: the camp, and the route ahead. */
export function Journey({ expedition, link, onChange, onGo, onLeave }: JourneyProps) {
  const { route, visits, underWay, tier } = expedition;
  const [page, setPage] = useState<'camp' | 'route'>(underWay === null ? 'camp' : 'route');
  const [shown, setShown] = useState(choicesOf(expedition)[0]);
  const holder = useKeptFocus();
  // On a phone, neither the whole map nor the sheet below it is in view.
  const reveal = (selector: string, inline?: 'center') =>
    holder.current?.querySelector(selector)?.scrollIntoView({ block: 'nearest', inline });
  useLayoutEffect(() => reveal('.stop.open', 'center'), [page]);
  const show = (index: number) => {
    setShown(index);
    requestAnimationFrame(() => reveal('.stop-sheet .about'));
  };
  const steps = Math.max(...route.map(({ step }) => step)) + 1;
  const toCamp = underWay === null && page === 'route' ? () => setPage('camp') : undefined;
  return (
    <Menu class="overlay expedition" label="Expedition" onBack={toCamp ?? onLeave}>
      <div class="journey" ref={holder}>
        <header>
          <div>
            <p class="eyebrow">
              Before stop {visits.length + 1} of {steps} · tier {tier}
            </p>
            <h1>{page === 'camp' ? 'Camp' : 'The route'}</h1>
          </div>
          <p class="supplies" role="status">
            <Picture of="loot" /> {supplies(expedition.supplies)}
          </p>
          {underWay === null && (
            <button
              type="button"
              class={page === 'camp' ? 'choice primary' : 'choice'}
              onClick={toCamp ?? (() => setPage('route'))}
            >
              {page === 'camp' ? 'Choose the next stop' : 'Back to camp'}
            </button>
          )}
        </header>
        <div class="journey-page" key={page}>
          {page === 'camp' ? (
            <Camp expedition={expedition} onChange={onChange} />
          ) : (
            <>
              <RouteMap expedition={expedition} shown={shown} onShow={show} />
              <StopSheet expedition={expedition} index={shown} onGo={() => onGo(shown)} />
            </>
          )}
          <Links
            choices={[
              { label: 'Save and leave', onPick: onLeave },
              {
                label: 'Give up',
                question: 'End this expedition for good?',
                onPick: () => onChange(giveUp(expedition)),
              },
            ]}
          >
            <CopyLink link={link} />
          </Links>
        </div>
      </div>
    </Menu>
  );
}

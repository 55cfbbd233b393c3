import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { giveUp } from '../../expedition/debrief.ts';
import { choicesOf } from '../../expedition/route.ts';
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

/** A button that has done its job is gone. The focus then stays on its card, where a second press buys nothing. */
function useKeptFocus() {
  const holder = useRef<HTMLDivElement>(null);
  const card = document.activeElement?.closest('.survivor-card, .stash');
  useLayoutEffect(() => {
    if (!card || document.activeElement !== document.body) return;
    const scope = card.isConnected ? card : holder.current;
    scope?.querySelector<HTMLElement>('.stats, .takers button')?.focus({ preventScroll: true });
  });
  return holder;
}

/** An expedition between its missions: the camp, and the route ahead. */
export function Journey({ expedition, link, onChange, onGo, onLeave }: JourneyProps) {
  const { route, visits, underWay, tier } = expedition;
  const [page, setPage] = useState<'camp' | 'route'>(underWay === null ? 'camp' : 'route');
  const [shown, setShown] = useState(choicesOf(expedition)[0]);
  const holder = useKeptFocus();
  // The focus leads from the next stops to Go. On a phone, that also scrolls each into view.
  const focusOn = (selector: string) => {
    const item = holder.current?.querySelector<HTMLElement>(selector);
    item?.focus();
    item?.scrollIntoView({ block: 'nearest', inline: 'center' });
  };
  useLayoutEffect(() => focusOn(underWay === null ? '.stop.open' : '.stop-sheet button'), [page]);
  const show = (index: number) => {
    setShown(index);
    requestAnimationFrame(() => focusOn('.stop-sheet button'));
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

import { INJURIES, injuryNamed, MARKS } from '../../content/expedition/injuries.ts';
import { CAMP, EXPERIENCE } from '../../content/expedition/rules.ts';
import { TRAITS } from '../../content/expedition/traits.ts';
import {
  buy,
  learn,
  maySwitch,
  type Purchase,
  purchasesFor,
  send,
  traitsOnOffer,
  unequip,
} from '../../expedition/camp.ts';
import { roleName } from '../../expedition/debrief.ts';
import { describePerk } from '../../expedition/describe.ts';
import { type Expedition, going, living, type Survivor } from '../../expedition/state.ts';
import { fullKitOf, unitOf } from '../../expedition/survivors.ts';
import { classes, counted, decimal } from '../format.ts';
import { GearLine, PerkLine, Portrait } from './parts.tsx';
import { supplies } from './words.ts';

export interface CampProps {
  expedition: Expedition;
  onChange(expedition: Expedition): void;
}

/** What it is called, and what it does. */
function wordsFor(purchase: Purchase, survivor: Survivor): [label: string, note: string] {
  const full = fullKitOf(survivor);
  if (purchase.type === 'gas') return ['Buy 1 gas', `has ${survivor.grenades.gas ?? 0} of ${full.grenades.gas}`];
  if (purchase.type === 'medkit') return ['Buy 1 medkit', `has ${survivor.medkits} of ${full.medkits}`];
  if (purchase.type === 'grenades') return ['Refill other grenades', `+${purchase.missing}`];
  if (purchase.type !== 'treat') return ['Mend armor', `+${purchase.missing}`];
  const injury = injuryNamed(purchase.injury);
  const mark = injury.leaves && MARKS[injury.leaves];
  const after = mark
    ? `It opens as a severe wound in a fight, and going down is then fatal. Treated, it leaves a mark for good: ${mark.name} (${describePerk(mark)}).`
    : 'It also heals in a stop of rest.';
  return [`Treat ${injury.name.toLowerCase()}`, `Now: ${describePerk(injury)}. ${after}`];
}

function PurchaseButton({
  purchase,
  survivor,
  expedition,
  onChange,
}: CampProps & { purchase: Purchase; survivor: Survivor }) {
  const [label, note] = wordsFor(purchase, survivor);
  return (
    <button
      type="button"
      class={classes('offer', purchase.type)}
      data-repeats
      aria-disabled={purchase.cost > expedition.supplies}
      onClick={() => onChange(buy(expedition, purchase))}
    >
      <b>{label}</b> <span class="note">{note}</span> <span class="cost">{supplies(purchase.cost)}</span>
    </button>
  );
}

function Posting({ survivor, expedition, onChange }: CampProps & { survivor: Survivor }) {
  const others = going(expedition).filter((other) => other !== survivor);
  const names = [...others, ...(survivor.goes ? [] : [survivor])].map(({ name }) => name);
  const isFull = !survivor.goes && !maySwitch(expedition, survivor);
  return (
    <button
      type="button"
      class="posting"
      aria-pressed={survivor.goes}
      aria-disabled={!maySwitch(expedition, survivor)}
      onClick={() => onChange(send(expedition, names))}
    >
      <b>{survivor.goes ? 'Goes' : 'Rests'}</b>{' '}
      <span class="note">
        {survivor.goes
          ? 'press to rest: heals light injuries, earns no win'
          : isFull
            ? `only ${CAMP.squadSize} go: rest another first`
            : 'press to send'}
      </span>
    </button>
  );
}

export function SurvivorCard(props: CampProps & { survivor: Survivor }) {
  const { survivor, expedition, onChange } = props;
  const { name, wins } = survivor;
  const { skill, perception, move } = unitOf(survivor);
  const lessons = traitsOnOffer(expedition, survivor);
  const nextLesson = EXPERIENCE.traitAt.find((needed) => needed > wins);
  return (
    <article class={classes('panel survivor-card', !survivor.goes && 'resting')} aria-label={name}>
      <p class="role">
        {roleName(survivor)} · {counted(wins, 'win')}
        {nextLesson && `, a trait at ${nextLesson}`}
      </p>
      <Portrait survivor={survivor} />
      <p class="hint stats" tabIndex={-1}>
        Skill {skill} · Perception {perception} · Speed {decimal(move)}
      </p>
      {living(expedition).length > 1 && <Posting {...props} />}
      {lessons.length > 0 && <h3>Learn one, free</h3>}
      {lessons.map((trait) => (
        <button key={trait} type="button" class="offer lesson" onClick={() => onChange(learn(expedition, name, trait))}>
          <PerkLine perk={TRAITS[trait]} />
        </button>
      ))}
      {purchasesFor(survivor).map((purchase) => (
        <PurchaseButton
          {...props}
          key={purchase.type === 'treat' ? INJURIES[purchase.injury].name : purchase.type}
          purchase={purchase}
        />
      ))}
      {survivor.traits.map((trait) => (
        <PerkLine key={trait} perk={TRAITS[trait]} />
      ))}
      {survivor.marks.map((mark) => (
        <PerkLine key={mark} perk={MARKS[mark]} tone="mark" />
      ))}
      {survivor.gear.map((piece) => (
        <button key={piece} type="button" class="offer worn" onClick={() => onChange(unequip(expedition, name, piece))}>
          <GearLine piece={piece} /> <span class="cost">Take off</span>
        </button>
      ))}
    </article>
  );
}

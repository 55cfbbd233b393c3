interface Option {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

export interface Selection {
  variants: readonly Option[];
  chosen: Option;
  onPick(id: string): void;
}

/** One of a few, with what the chosen one means. */
export const Selector = ({ name, variants, chosen, onPick }: Selection & { name: string }) => (
  <fieldset class="selector">
    <legend class="eyebrow">{name}</legend>
    <div>
      {variants.map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === chosen.id} onClick={() => onPick(id)}>
          {name}
        </button>
      ))}
    </div>
    <p class="hint" aria-live="polite">
      {chosen.description}
    </p>
  </fieldset>
);

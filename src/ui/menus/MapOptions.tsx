/** What an imported map lets the player choose between. */
export interface MapOffer {
  readonly wallLayers: readonly string[];
  readonly levels: readonly string[];
  /** The maps and levels that came together. */
  readonly files?: readonly string[];
}

export interface MapChoices {
  readonly walls?: string;
  readonly level?: string;
  readonly file?: string;
}

export interface MapOptionsProps {
  offer: MapOffer;
  choices: MapChoices;
  choose(choices: MapChoices): void;
}

interface PickerProps {
  label: string;
  names: readonly string[];
  chosen: string | undefined;
  onPick(name: string | undefined): void;
}

const Picker = ({ label, names, chosen, onPick }: PickerProps) => (
  <label>
    {label}
    <select value={chosen ?? ''} onChange={(event) => onPick(event.currentTarget.value || undefined)}>
      <option value="">Automatic</option>
      {[...new Set(names)].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

export const MapOptions = ({ offer, choices, choose }: MapOptionsProps) => (
  <div class="map-options">
    {offer.files && offer.files.length > 1 && (
      <Picker label="File" names={offer.files} chosen={choices.file} onPick={(file) => choose({ file })} />
    )}
    {offer.levels.length > 1 && (
      <Picker
        label="Level"
        names={offer.levels}
        chosen={choices.level}
        onPick={(level) => choose({ file: choices.file, level })}
      />
    )}
    {offer.wallLayers.length > 0 && (
      <Picker
        label="Walls"
        names={offer.wallLayers}
        chosen={choices.walls}
        onPick={(walls) => choose({ ...choices, walls })}
      />
    )}
  </div>
);

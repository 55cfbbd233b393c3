import type { Frame } from '../../sim/frame/frame.ts';
import { colorNamed, Face } from '../Icon.tsx';
import { KeyedText } from '../KeyedText.tsx';
import type { Speech } from '../log/dialogue.ts';

export function Dialogue({ frame, speech: { speaker, unit }, page }: { frame: Frame; speech: Speech; page: string }) {
  return (
    <div id="dialogue" class="panel" style={unit && { '--speaker': colorNamed(unit.faction.color) }}>
      {unit && <Face catalog={frame.catalog} unit={unit} />}
      <p>
        {speaker && <cite class="name">{speaker}</cite>}
        <q>
          <KeyedText text={page} />
        </q>
      </p>
    </div>
  );
}

import type { Guest } from '../../input/couch.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { cssColor, PLAYER_COLORS } from '../../view/palette.ts';
import { renderBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram } from '../diagram/Diagram.tsx';
import type { Journal } from '../log/journal.ts';
import { WithControls } from '../Page.tsx';
import { advice } from './Prompts.tsx';
import './guests.css';

export const nameOfLocalPlayer = (player: number): string => `P${player + 1}`;

/** A compact diagram for each of the other players at this screen, under what they could do now. */
export const GuestPanels = ({
  frame,
  guests,
  journal,
}: {
  frame: Frame;
  guests: readonly Guest[];
  journal: Journal;
}) => (
  <div class="guest-panels">
    {guests.map(({ player, input }) => {
      const survivor = frame.detail(frame.players.find((view) => view.player === player)?.unit ?? '');
      const prompt = survivor && !survivor.down && advice(survivor, null);
      return (
        <section key={player} aria-label={`Player ${player + 1}`} style={{ '--side': cssColor(PLAYER_COLORS[player]) }}>
          <WithControls of={input}>{prompt && <p class="prompt panel">{prompt}</p>}</WithControls>
          <div class="panel">
            <b class="who">{nameOfLocalPlayer(player)}</b>
            {survivor ? (
              <Diagram html={renderBodyDiagram(survivor.id, frame)} struck={journal.strikes.get(survivor.id)} />
            ) : (
              <p class="hint">No survivor is free</p>
            )}
          </div>
        </section>
      );
    })}
  </div>
);

import type { Offer } from '../../coop/offer.ts';
import type { Chronicle } from '../../expedition/chronicle.ts';
import { ExpeditionScreen } from '../expedition/expeditionScreen.tsx';
import { keep } from '../expedition/savedRuns.ts';
import { riotOptions } from '../modes/gameAt.ts';
import { judgeMission } from '../modes/records.ts';
import { skirmish } from '../modes/skirmish.ts';
import type { PlayOptions, Shell } from '../screen.ts';
import { brief } from '../screens/briefing.tsx';

/** What a room's run is worth on this page, and where it leads, whoever chose it. So each player's progress is saved. */
export function optionsFor(shell: Shell, { occasion, seed }: Offer, chronicleOf: () => Chronicle): PlayOptions {
  switch (occasion?.type) {
    case 'mission': {
      const shelved = shell.shelf.packs.find(({ id }) => id === occasion.pack);
      const next = async () => {
        const missions = shelved && (await shell.shelf.open(shelved)).pack?.missions;
        const index = (missions?.findIndex(({ id }) => id === occasion.id) ?? -1) + 1;
        if (shelved && index > 0 && missions?.[index])
          await brief(shell, shelved, index, () => shell.showTitle(shelved.id));
        else shell.showTitle(shelved?.id);
      };
      return {
        judge: (frame) => judgeMission(shell.progress, { id: occasion.pack, missions: [occasion] }, 0, frame),
        next: shelved && { label: 'Next mission', onPick: () => void next() },
      };
    }
    case 'riot':
      return riotOptions(shell);
    case 'skirmish':
      return skirmish(shell, seed).options ?? {};
    case 'expedition': {
      const { startedAt, expedition } = occasion;
      return new ExpeditionScreen(shell, keep(startedAt, expedition)).missionOptions(expedition, chronicleOf);
    }
    default:
      return {};
  }
}

import { fold } from '../../level/text/words.ts';
import { type Pack, readPack } from '../../pack/readPack.ts';
import { askToKeep } from '../../storage/keeping.ts';
import { forgetPack, type KeptPack, keepPack, keptPacks } from '../../storage/keptPacks.ts';
import { Signal } from '../../storage/signal.ts';
import { browserStore } from '../../storage/store.ts';
import { BUILT_IN_PACKS } from '../levels/builtIn.ts';
import { type LoadResult, packReading, refusal } from '../levels/source.ts';

export interface ShelvedPack {
  /** Names it in the player's progress. */
  readonly id: string;
  readonly name: string;
  /** The player added it, and can remove it. */
  readonly isAdded?: boolean;
  /** Undefined until it has been read. */
  reading?: LoadResult;
  read(): Promise<LoadResult>;
}

/** A newer copy has the same name, and so takes the older one's place. No built-in pack's id has a slash. */
const idOf = ({ name }: Pack) => `added/${fold(name)}`;

const shelved = ({ id, name, files }: KeptPack): ShelvedPack => ({
  id,
  name,
  isAdded: true,
  read: async () => packReading(name, readPack(files, { title: name })),
});

/** The packs in the mission list: the game's own, and then those that the player has added. */
export class PackShelf {
  readonly changed = new Signal();
  readonly #packs = new Map<string, ShelvedPack>(BUILT_IN_PACKS.map((pack) => [pack.id, { ...pack }]));
  #recalling: Promise<void> | undefined;

  get packs(): readonly ShelvedPack[] {
    return [...this.#packs.values()];
  }

  /** Brings in the packs that were added on earlier visits. */
  recall(): Promise<void> {
    this.#recalling ??= keptPacks().then(
      (kept) => {
        for (const pack of kept) if (pack && !this.#packs.has(pack.id)) this.#packs.set(pack.id, shelved(pack));
        if (kept.includes(undefined))
          browserStore.tell('A saved pack is damaged, or from a newer version of Infight. It is kept, but not listed.');
        this.changed.send();
      },
      // With the storage switched off there is nothing in it, and adding a pack says so.
      () => undefined,
    );
    return this.#recalling;
  }

  /** Reads a pack once, or again after a failure. */
  async open(pack: ShelvedPack): Promise<LoadResult> {
    if (!pack.reading?.pack) pack.reading = await pack.read().catch((error) => refusal(pack.name, error));
    this.changed.send();
    return pack.reading;
  }

  /** Returns its id. It can be played at once, whatever the storage says. */
  add(pack: Pack, problems: readonly string[]): string {
    const kept = { id: idOf(pack), name: pack.name, files: pack.files };
    const reading = { ...packReading(pack.name, { pack, problems: [] }), problems };
    this.#packs.set(kept.id, { ...shelved(kept), reading });
    keepPack(kept).then(
      () => askToKeep(browserStore),
      () =>
        browserStore.answer(
          `This browser’s storage is full or switched off, so this copy of ${pack.name} stays in the list only while this tab is open.`,
        ),
    );
    this.changed.send();
    return kept.id;
  }

  /** The player's results stay, for when it is added again. */
  remove({ id, name }: ShelvedPack): void {
    this.#packs.delete(id);
    forgetPack(id).catch(() =>
      browserStore.answer(`This browser’s storage failed, so ${name} may be listed again on your next visit.`),
    );
    this.changed.send();
  }
}

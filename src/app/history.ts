// The page's place in the browser's history. It has two entries at most: the one it arrived by, and one for every
// screen past the title. Back from the second is the game's to answer, so it never leaves the site by a slip.

export type Place = 'title' | 'editor' | 'game';

const ARRIVAL = 'arrival';
const LEVEL_PARAMETERS = ['level', 'seed', 'inputs', 'ticks'];

interface HistoryListener {
  /** The Back button, on any screen but the title. */
  back(): void;
  /** A link to this same page with another `#` part. */
  linkFollowed(): void;
}

export class PageHistory {
  /** Where the player was before a reload. */
  readonly reloadedAt: Place | undefined = history.state === ARRIVAL ? undefined : history.state;
  #place: Place = 'title';
  #address = location.href;

  constructor(listener: HistoryListener) {
    if (!history.state) history.replaceState(ARRIVAL, '');
    addEventListener('popstate', ({ state }) => {
      if (!state) {
        this.#address = location.href;
        history.replaceState(ARRIVAL, '');
        return listener.linkFollowed();
      }
      history.replaceState(state, '', this.#address);
      if (state === ARRIVAL && this.#place === 'title') return history.back();
      if (state === ARRIVAL) listener.back();
      this.moveTo(this.#place);
    });
  }

  moveTo(place: Place): void {
    this.#place = place;
    if (history.state !== ARRIVAL) history.replaceState(place, '');
    else if (place !== 'title') history.pushState(place, '');
  }

  /**
   * Takes the level out of the address, so that a reload stays away from it and its link works again. `query` takes its
   * place, and a parameter that is empty in it is removed.
   */
  setLevel(query = ''): void {
    const url = new URL(location.href);
    url.hash = '';
    for (const name of LEVEL_PARAMETERS) url.searchParams.delete(name);
    for (const [name, value] of new URLSearchParams(query))
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    this.#address = url.href;
    if (url.href !== location.href) history.replaceState(history.state, '', url);
  }
}

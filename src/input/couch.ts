import { COOP } from '../content/rules.ts';
import type { Settings } from '../storage/settings.ts';
import { PAD } from './actions.ts';
import { isPressing, PadReader } from './gamepad.ts';
import { Input, type InputListener } from './input.ts';
import type { RawPad } from './padLayout.ts';

/** The first player has changed to another device once only that one has been used for this long. */
const CHANGE_MS = 1500;

/** A gamepad's index, or the keyboard and the touch screen. */
type Owner = number | 'hands';

export interface Guest {
  readonly player: number;
  readonly input: Input;
}

/** The other players at this screen, each with a gamepad of their own. They stay from one mission to the next. */
export class Couch {
  guests: readonly (Guest & { readonly pad: number; readonly reader: PadReader })[] = [];
  /** Whether a gamepad could join now. */
  hasSparePad = false;
  /** What the first player plays with. */
  #owner: Owner | undefined;
  #rivalMs = 0;
  /** Gamepads whose A was down on the last frame. */
  #pressing: readonly number[] = [];

  constructor(
    private readonly first: Input,
    private readonly settings: Settings,
    private readonly listenerFor: (player: number) => InputListener,
    /** Whether a mission that takes more players is on. */
    private readonly isOpen: () => boolean,
  ) {}

  remove(player: number): void {
    this.guests = this.guests.filter((guest) => guest.player !== player);
  }

  /** Feeds each guest from their gamepad, and returns those that are left for the first player. */
  poll(elapsedMs: number, pads: readonly RawPad[]): RawPad[] {
    const { first } = this;
    const isOpen = this.isOpen();
    this.#followOwner(elapsedMs);
    this.guests = this.guests.filter(({ pad }) => pads.some(({ index }) => index === pad));
    const isTaken = ({ index }: RawPad) => this.guests.some(({ pad }) => pad === index);
    const spare = pads.filter((pad) => !isTaken(pad) && this.#owner !== undefined && pad.index !== this.#owner);
    const pressing = pads.filter((pad) => isPressing(pad, PAD.a, this.settings)).map(({ index }) => index);
    for (const { index } of isOpen ? spare : [])
      if (pressing.includes(index) && !this.#pressing.includes(index)) this.#add(index);
    this.#pressing = pressing;
    this.hasSparePad = spare.some((pad) => !isTaken(pad)) && this.guests.length < COOP.players - 1;

    for (const { input, reader, pad } of this.guests) {
      // In the pause there is one pointer, which is the first player's. The others keep their commands.
      Object.assign(input, { bindings: first.bindings, mode: first.mode === 'menu' ? 'menu' : 'live' });
      reader.poll(
        elapsedMs,
        pads.filter(({ index }) => index === pad),
      );
    }
    // Once there are guests, a gamepad that is only picked up takes nothing over.
    return pads.filter((pad) => !isTaken(pad) && !(isOpen && this.guests.length > 0 && spare.includes(pad)));
  }

  #followOwner(elapsedMs: number): void {
    const { first } = this;
    const user = first.device === 'gamepad' ? first.pad?.index : 'hands';
    if (first.mode !== 'menu' && !first.isInUse) return;
    this.#rivalMs = user === this.#owner ? 0 : this.#rivalMs + elapsedMs;
    if (first.mode === 'menu' || this.#owner === undefined || this.#rivalMs > CHANGE_MS) this.#owner = user;
  }

  #add(pad: number): void {
    const player = [...Array(COOP.players).keys()].find(
      (free) => free > 0 && this.guests.every((guest) => guest.player !== free),
    );
    if (player === undefined) return;
    const input = Object.assign(new Input(this.listenerFor(player)), { device: 'gamepad' });
    this.guests = [...this.guests, { player, input, pad, reader: new PadReader(input, this.settings) }];
    if (this.first.pad?.index === pad && this.#owner === 'hands') this.first.device = 'keyboard';
  }
}

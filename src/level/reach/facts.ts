// What can come about in a level is worked out as facts that prove each other. A fact never turns false again, so
// each piece of work that waits for one is done once at most.

type Task = () => void;

export class Fact {
  holds = false;
  private waiting: Task[] | undefined;

  constructor(private readonly agenda: Task[]) {}

  prove(): void {
    this.holds = true;
    for (const task of this.waiting ?? []) this.agenda.push(task);
    this.waiting = undefined;
  }

  whenProved(task: Task): void {
    if (this.holds) this.agenda.push(task);
    else if (this.waiting) this.waiting.push(task);
    else this.waiting = [task];
  }

  implies(other: Fact): void {
    if (this.holds) other.prove();
    else this.whenProved(() => other.prove());
  }
}

export class Facts {
  /** Work is queued, since a chain of triggers can be longer than the call stack. */
  private readonly agenda: Task[] = [];
  readonly always = this.create();

  constructor() {
    this.always.prove();
  }

  create(): Fact {
    return new Fact(this.agenda);
  }

  anyOf(parts: readonly Fact[]): Fact {
    if (parts.length === 1) return parts[0];
    if (parts.some(({ holds }) => holds)) return this.always;
    const any = this.create();
    for (const part of parts) part.implies(any);
    return any;
  }

  allOf(parts: readonly Fact[]): Fact {
    const all = this.create();
    let left = parts.length + 1;
    for (const part of [this.always, ...parts]) part.whenProved(() => --left === 0 && all.prove());
    return all;
  }

  /** Works until nothing more follows. */
  settle(): void {
    for (let task = this.agenda.pop(); task; task = this.agenda.pop()) task();
  }
}

/** Makes each key's value once, when it is first asked for. */
export function onDemand<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

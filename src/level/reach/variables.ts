import { type Fact, type Facts, onDemand } from './facts.ts';

/** Sums of fractions differ a little with their order. */
const ROUNDING = 1e-6;

interface Variable {
  highestSet: number;
  added: number;
  /** The highest first. */
  readonly goals: { readonly atLeast: number; readonly isMet: Fact }[];
}

/** The most that each variable can come to: its highest `set`, followed by every `add`. */
export class Variables {
  private readonly named = onDemand((_name: string): Variable => ({ highestSet: 0, added: 0, goals: [] }));

  /** `asked` is all that `reaches` will be asked. */
  constructor(
    asked: readonly { variable: string; atLeast?: number }[],
    private readonly facts: Facts,
  ) {
    for (const goal of asked.toSorted((a, b) => (b.atLeast ?? 1) - (a.atLeast ?? 1)))
      this.named(goal.variable).goals.push({ atLeast: goal.atLeast ?? 1, isMet: this.reaches(goal) });
    for (const { variable } of asked) this.add(variable, 0);
  }

  readonly reaches = onDemand((_goal: { variable: string }) => this.facts.create());

  most(name: string): number {
    const { highestSet, added } = this.named(name);
    return highestSet + added;
  }

  set(name: string, value: number): void {
    const variable = this.named(name);
    variable.highestSet = Math.max(variable.highestSet, value);
    this.add(name, 0);
  }

  add(name: string, amount: number): void {
    const variable = this.named(name);
    const { goals } = variable;
    if (amount > 0) variable.added += amount;
    while (goals.length > 0 && goals[goals.length - 1].atLeast <= this.most(name) + ROUNDING)
      goals.pop()?.isMet.prove();
  }
}

// A fight to try something out on: the real one's fighters are copied as they are needed, and nobody is asked.
import { MemoryFight } from "../core/board-fight.ts";
import { copyFighter, joinTo } from "../core/copy.ts";
import type { Fight, Fighter, Range } from "../core/fight.ts";
import { withMemo } from "../core/memo.ts";

export class TrialFight extends MemoryFight {
  readonly #real: Fight;
  /** Measuring on a map is slow, so all the trials of one question share what is known. */
  readonly #ranges: Map<string, Range | null>;

  constructor(real: Fight, ranges = new Map<string, Range | null>()) {
    super(real.rules, [], real.ruleIndex);
    this.#real = real;
    this.#ranges = ranges;
  }

  #copyOf(original: Fighter): Fighter {
    const known = super.fighter(original.id);
    if (known) return known;
    const copy = joinTo(this.fighters, withMemo(copyFighter(original)));
    if (copy.reaction === "ask") copy.reaction = "never";
    this.fighters.push(copy);
    return copy;
  }

  #copies(originals: Fighter[]): Fighter[] {
    return originals.map((original) => this.#copyOf(original));
  }

  #original(copy: Fighter): Fighter {
    return this.#real.fighter(copy.id) ?? copy;
  }

  override fighter(id: string): Fighter | undefined {
    const original = this.#real.fighter(id);
    return original && this.#copyOf(original);
  }

  override roster(fighter: Fighter): Fighter[] {
    return this.#copies(this.#real.roster(this.#original(fighter)));
  }

  override fightersIn(combat: string): Fighter[] {
    return this.#copies(this.#real.fightersIn(combat));
  }

  override around(fighter: Fighter): Fighter[] {
    return this.#copies(this.#real.around(this.#original(fighter)));
  }

  override range(from: Fighter, to: Fighter): Range | null {
    const key = `${from.id} ${to.id}`;
    if (!this.#ranges.has(key)) this.#ranges.set(key, this.#real.range(this.#original(from), this.#original(to)));
    return this.#ranges.get(key) ?? null;
  }
}

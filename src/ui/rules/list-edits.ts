// The edits of a list of rules. Each can be made again on a list that somebody else has changed.

export interface ListEdit {
  /** Null if a rule that it is about is gone. */
  apply(rules: unknown[]): unknown[] | null;
  /** Whether `rules` lacks what this edit did, which `saved` had. */
  isErased(saved: unknown[], rules: unknown[]): boolean;
}

/** Rules have no ids, so one is found by what it says, and `index` tells two equal ones apart. -1 if it is gone. */
export function findRule(rules: unknown[], rule: unknown, index = 0): number {
  const texts = rules.map((each) => JSON.stringify(each));
  return texts[index] === JSON.stringify(rule) ? index : texts.indexOf(JSON.stringify(rule));
}

function copiesIn(rules: unknown[], rule: unknown): number {
  return rules.filter((each) => JSON.stringify(each) === JSON.stringify(rule)).length;
}

export function adding(...added: unknown[]): ListEdit {
  return {
    apply: (rules) => [...rules, ...added],
    isErased: (saved, rules) =>
      added.length > 0 && added.every((rule) => copiesIn(rules, rule) < copiesIn(saved, rule)),
  };
}

function splicing(rule: unknown, index: number, ...others: unknown[]): ListEdit["apply"] {
  return (rules) => {
    const at = findRule(rules, rule, index);
    return at < 0 ? null : rules.toSpliced(at, 1, ...others);
  };
}

export function deleting(rule: unknown, index: number): ListEdit {
  return { apply: splicing(rule, index), isErased: (saved, rules) => copiesIn(rules, rule) > copiesIn(saved, rule) };
}

export function replacing(before: unknown, index: number, after: unknown): ListEdit {
  return { ...adding(after), apply: splicing(before, index, after) };
}

/** Puts the rule at `from` on the other side of its neighbour at `to`. */
export function moving(seen: unknown[], from: number, to: number): ListEdit {
  const placesIn = (rules: unknown[]): [number, number] => [
    findRule(rules, seen[from], from),
    findRule(rules, seen[to], to),
  ];
  return {
    apply(rules) {
      const [at, past] = placesIn(rules);
      return at < 0 || past < 0 ? null : rules.toSpliced(at, 1).toSpliced(past, 0, rules[at]);
    },
    isErased(saved, rules) {
      const [at, past] = placesIn(rules);
      const [savedAt, savedPast] = placesIn(saved);
      // If one of the two was edited meanwhile, the other is back in its old place.
      if (at < 0 || past < 0) return rules.length === saved.length && (at === from || past === to);
      return Math.sign(at - past) !== Math.sign(savedAt - savedPast);
    },
  };
}

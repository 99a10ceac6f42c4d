// What is worked out about a fighter once, and holds until its conditions or timed effects change.
import type { RuleIndex } from "../abilities/gather.ts";
import type { Repertoire } from "../tactics/repertoire.ts";
import type { Fighter } from "./fight.ts";

export interface Memo {
  /** A spread copy of a fighter carries the memo along, and must not read it. */
  readonly owner: Fighter;
  rules: RuleIndex | undefined;
  repertoire: Repertoire | undefined;
  woundedRepertoire: Repertoire | undefined;
}

function blankMemo(owner: Fighter): Memo {
  return { owner, rules: undefined, repertoire: undefined, woundedRepertoire: undefined };
}

/** Only for a copy that nothing but the rules will change. Anyone else's fighter is read afresh each time. */
export function withMemo(copy: Fighter): Fighter {
  copy.memo ??= blankMemo(copy);
  return copy;
}

export function memoOf(fighter: Fighter): Memo | undefined {
  const { memo } = fighter;
  return memo?.owner === fighter ? memo : undefined;
}

export function clearMemo(fighter: Fighter): void {
  if (fighter.memo) fighter.memo = blankMemo(fighter.memo.owner);
}

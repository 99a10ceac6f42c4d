// What a button says of an action that it would declare.
import type { DeclaredCommand } from "../../data/declaration-data.ts";
import type { Command } from "../../rules/core/commands.ts";
import type { Reason, Refusal } from "../../rules/core/refusal.ts";
import { DeclaredFight, declaredFight } from "../../world/declared-fight.ts";
import { actingIn, isPartOfTurn } from "../../world/declarations.ts";
import type { DeclaredJudgement } from "../../world/judge-declared.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import { t } from "../i18n.ts";
import { explained } from "../refusals/explain.ts";

/** What others can put right before her turn comes. */
const MAY_PASS: Reason[] = [
  "down",
  "must-answer",
  "prevented",
  "out-of-range",
  "out-of-reach",
  "too-far",
  "enemy-near",
  "no-resource",
];

/** By the fight of one render, so that its buttons share the work. */
const known = new WeakMap<WorldFight, Map<string, WorldFight>>();

export function isDeclaring(): boolean {
  return !game.users.activeGM;
}

/** The fight that a button's command would meet: this one, unless it would be declared. */
export function fightMet(fight: WorldFight, command: Command): WorldFight {
  if (!isDeclaring() || fight instanceof DeclaredFight || !("by" in command)) return fight;
  const fights = known.get(fight) ?? new Map<string, WorldFight>();
  const key = `${actingIn(command)} ${isPartOfTurn(command)}`;
  const met = fights.get(key) ?? declaredFight({ command, path: [] }, game.user);
  known.set(fight, fights.set(key, met));
  return met;
}

/** The refusal, unless it is one that may have passed when the action is played. */
export function standingRefusal(
  fight: WorldFight,
  command: DeclaredCommand,
  { refusal, plan }: DeclaredJudgement,
): (Refusal & { explanation?: string }) | null {
  if (!refusal || command.do === "endTurn") return refusal;
  if (!(fight instanceof DeclaredFight)) return explained(refusal, command, fight);
  if (refusal.reason === "not-waiting") return { ...refusal, explanation: t("EMBATE.Declared.answered") };
  const reason = fight.isAhead && plan ? plan.objections.find((each) => !MAY_PASS.includes(each)) : refusal.reason;
  return reason ? explained({ ...refusal, reason }, command, fight) : null;
}

// The narrator sets a condition by hand, or lifts it.
import { conditionTypes } from "../../data/content.ts";
import { combatantOf } from "../../data/seats.ts";
import { MAX_ROUNDS } from "../../rules/core/vocabulary.ts";
import { act, isTaken } from "../act.ts";
import { conditionName } from "../content-names.ts";
import { compareNames, t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { importConditions } from "../rules/shipped-items.ts";
import { describeLimits, typedNumber } from "../typed-number.ts";
import { mayNarrate } from "./checks.ts";
import { openPicker, type Task } from "./picker.ts";

const ROUND_LIMITS = { min: 1, max: MAX_ROUNDS };

function conditionTask(actor: Actor.Implementation): Task {
  const fellows = combatantOf(actor)?.parent?.turns.flatMap((combatant) => combatant.actor ?? []) ?? [];
  const conditions = Object.keys(conditionTypes()).map((value) => ({ value, label: conditionName(value) }));
  return {
    icon: "person-rays",
    verbs: ["set", "lift"],
    candidates: () => [...new Set([actor, ...fellows])].filter(({ type }) => type === "character" || type === "npc"),
    isChosenAtFirst: () => false,
    fields: () => ({ conditions: conditions.toSorted((a, b) => compareNames(a.label, b.label)) }),
    async run({ entrants, field, verb }) {
      const active = verb !== "lift";
      const rounds = active && field("rounds").trim() ? typedNumber(field("rounds"), ROUND_LIMITS) : undefined;
      if (rounds === null) return describeLimits(t("EMBATE.Narrator.rounds"), ROUND_LIMITS);
      const targets = entrants.map((entrant) => entrant.actor.uuid);
      return isTaken(await act({ do: "condition", targets, condition: field("condition"), active, rounds }));
    },
  };
}

/** The others in the actor's fight can be chosen too. */
export async function openConditions(actor: Actor.Implementation | null | undefined): Promise<void> {
  if (actor) await openPicker("condition", conditionTask(actor), actor);
}

/** For a condition item that was dropped on an actor. */
export async function applyConditionItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (item.type !== "condition" || !mayNarrate()) return;
  const condition = item.system.key || (item.id ?? "");
  await importConditions([condition]);
  if (Object.hasOwn(conditionTypes(), condition)) await act({ do: "condition", targets: [actor.uuid], condition });
  else notify("warn", t("EMBATE.Narrator.importCondition", { name: item.name }));
}

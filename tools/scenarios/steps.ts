import type { Data } from "../table/core/protocol.ts";
import type { ScenarioStep } from "./format.ts";
import type { Stage } from "./stage.ts";

export interface StepResult {
  refused?: string;
  odds?: Data;
}

const BY_ONE = ["use", "react", "move", "feint", "reload", "equip", "stand", "spend"];

/** The step's arguments as a macro would give them. */
function fieldsOf(stage: Stage, step: ScenarioStep): Data {
  const { do: _name, dice: _dice, expect: _expect, by = "", item, targets, attack, ...fields } = step;
  const actor = stage.actor(by);
  Object.assign(fields, { by: actor.uuid }, targets && { targets: targets.map((name) => stage.actor(name).uuid) });
  if (item !== undefined) {
    fields.item = actor.items.getName(item)?.id;
    if (!fields.item) throw new Error(`${by} has no item "${item}".`);
  }
  if (attack !== undefined) {
    const waiting = stage
      .api()
      .waiting()
      .filter(({ target }) => target === actor.uuid)[attack - 1];
    if (!waiting) throw new Error(`No attack number ${attack} waits on ${by}.`);
    Object.assign(fields, { card: waiting.card, attacker: waiting.attacker, line: waiting.line ?? 0 });
  }
  return fields;
}

async function startFight(stage: Stage, first: unknown): Promise<{ reason?: string }> {
  const targets = stage.names.map((name) => stage.actor(name).uuid);
  const result = await stage.api().send({ do: "initiative", targets, first });
  if (!stage.combat().started) await stage.combat().startCombat();
  return result;
}

async function perform(stage: Stage, step: ScenarioStep): Promise<{ reason?: string }> {
  if (BY_ONE.includes(step.do))
    return stage.api(stage.ownerOf(step.by ?? "")).send({ ...fieldsOf(stage, step), do: step.do });
  if (step.do === "initiative") return startFight(stage, step.first);
  if (step.do === "undo") return stage.api().send({ do: "undo" });
  if (step.do === "odds") return stage.api().odds(fieldsOf(stage, step));
  if (step.do !== "next-turn") throw new Error(`There is no step "${step.do}".`);
  await stage.combat().nextTurn();
  return {};
}

export async function playStep(stage: Stage, step: ScenarioStep): Promise<StepResult> {
  const result = await stage.table.run(perform(stage, step));
  await stage.table.settle();
  return { refused: result.reason, odds: step.do === "odds" ? result : undefined };
}

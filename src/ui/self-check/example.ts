// The worked example of the rules, played on documents made for the purpose. Errors here are for a bug report.
import { playHere } from "../../referee/send.ts";
import { WorldFight } from "../../world/world-fight.ts";
import type { Command } from "../../rules/core/commands.ts";
import { rulesOf } from "../../rules/content/rulesets.ts";
import { t } from "../i18n.ts";
import { ITEM_TYPES } from "../sheets/item-list.ts";
import { markAsMade } from "../temporary-actors.ts";
import { selfCheckFlags } from "./leftovers.ts";

export interface Example {
  ana: Actor.Implementation;
  bruno: Actor.Implementation;
  combat: Combat.Implementation;
}

/** The example is Classic, and the world's own ruleset must not change under the people who are playing. */
class ClassicFight extends WorldFight {
  override readonly rules = rulesOf("classic");
}

export function expectEqual(actual: unknown, expected: unknown): void {
  if (actual !== expected)
    throw new Error(t("EMBATE.SelfCheck.mismatch", { actual: String(actual), expected: String(expected) }));
}

function created<Made>(made: Made | null | undefined): Made {
  if (!made) throw new Error(t("EMBATE.Refusal.cancelled"));
  return made;
}

export async function setUpExample(): Promise<Example> {
  const flags = selfCheckFlags();
  const hp = { value: 50, max: 50 };
  const items = ITEM_TYPES.map((type) => ({ type, name: t(`TYPES.Item.${type}`) }));
  const hers = { hp, attributes: { h: 3, f: 2, v: 3, i: 4, m: 1 } };
  const his = { hp, attributes: { h: 2, f: 3, v: 4, i: 2, m: 1 } };
  const ana = created(await Actor.create({ name: "Ana", type: "character", flags, system: hers }));
  const bruno = created(await Actor.create({ name: "Bruno", type: "npc", flags, items, system: his }));
  await markAsMade([ana, bruno]);
  const combat = created(await Combat.create({ scene: null, flags }));
  await combat.createEmbeddedDocuments(
    "Combatant",
    [ana, bruno].map(({ id }) => ({ actorId: id, hidden: true })),
  );
  return { ana, bruno, combat };
}

/** Makes each d6 show the next of these faces while `work` runs. */
async function withDice<T>(faces: number[], work: () => Promise<T>): Promise<T> {
  const { randomUniform } = CONFIG.Dice;
  try {
    // Foundry does not document which end of its random numbers is the high face.
    CONFIG.Dice.randomUniform = () => 0.01;
    const lowIsHigh = (await new Roll("1d6").evaluate({ allowInteractive: false })).total === 6;
    CONFIG.Dice.randomUniform = () => {
      const share = ((faces.shift() ?? 1) - 0.5) / 6;
      return lowIsHigh ? 1 - share : share;
    };
    return await work();
  } finally {
    CONFIG.Dice.randomUniform = randomUniform;
  }
}

export async function playFixed(command: Command, faces: number[]): Promise<ChatMessage.Implementation> {
  const result = await playHere(command, (play) => withDice(faces, () => play(new ClassicFight())));
  if (!result) throw new Error(t("EMBATE.SelfCheck.notReferee"));
  if (!result.ok) throw new Error(result.reason);
  return created(game.messages.get(result.card));
}

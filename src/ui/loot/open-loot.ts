// The narrator opens a fallen NPC's things to the players, and closes them.
import { carriesLoot, isFallenNpc, isModelForTokens, isOpenLoot } from "../../data/goods.ts";
import { isHidden, locate, type Participant } from "../../data/participants.ts";
import { t } from "../i18n.ts";
import { mayNarrate, refuse } from "../narrator/checks.ts";
import { notify } from "../notices.ts";

function wasOpened({ _source }: TokenDocument.Implementation): boolean {
  return Boolean(foundry.utils.getProperty(_source, "delta.flags.embate.loot"));
}

/** Unlinked tokens' actors are slow to build, so of other scenes only those that were opened are looked at. */
function npcsAround(): Participant[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => scene === game.scenes.current || wasOpened(token)),
  );
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const all = [...combatants, ...tokens, ...game.actors].flatMap(({ uuid }) => locate(uuid) ?? []);
  return all.filter((each) => all.find(({ actor }) => actor === each.actor) === each);
}

/** For a player, those that are open to her; for a narrator, also those that could be. */
export function fallenNpcs(): Participant[] {
  return npcsAround().filter((participant) => {
    const { actor } = participant;
    if (!game.user.isGM) return isOpenLoot(actor) && !isHidden(participant);
    return isOpenLoot(actor) || (isFallenNpc(actor) && carriesLoot(actor) && !isModelForTokens(actor));
  });
}

/** One with hit points left may have fled, and one that a player owns is a companion. They are opened one by one. */
export function isOpenedWithAll({ actor }: Participant): boolean {
  return actor.system.hp.value <= 0 && !actor.hasPlayerOwner;
}

/** Otherwise an NPC that got up would be open again at its next fall, without the narrator's word. */
export function closeLootOfRisen(): void {
  if (!game.user.isActiveGM) return;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(wasOpened));
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])])
    if (actor.getFlag("embate", "loot") === actor.uuid && !isFallenNpc(actor)) void actor.setFlag("embate", "loot", "");
}

/** Tells whether it is now as asked. */
export async function setLoot(uuid: unknown, isOpen: boolean): Promise<boolean> {
  if (!mayNarrate()) return false;
  const actor = typeof uuid === "string" ? locate(uuid)?.actor : undefined;
  if (!actor) return refuse("missing");
  if (isOpen && isModelForTokens(actor)) return refuse("is-model");
  if (isOpen && !isFallenNpc(actor)) {
    notify("warn", t("EMBATE.Loot.notFallen"));
    return false;
  }
  await actor.setFlag("embate", "loot", isOpen ? actor.uuid : "");
  return isOpenLoot(actor) === isOpen;
}

// A fight that ends before it began would leave its NPCs' tokens on the map, hidden and easily forgotten.
import { askToDelete } from "../ask-to-delete.ts";
import { t } from "../i18n.ts";

function isUnused(token: TokenDocument.Implementation): boolean {
  const isFighting = game.combats.some(({ combatants }) => combatants.some((each) => each.token === token));
  return token.hidden && !isFighting && Boolean(token.parent?.tokens.has(token.id ?? ""));
}

export async function offerToDeleteTokens(combat: Combat.Implementation): Promise<void> {
  if (combat.round) return;
  const placed = combat.combatants.filter((combatant) => Boolean(combatant.getFlag("embate", "placed")));
  const tokens = [...new Set(placed.flatMap(({ token }) => token ?? []))].filter(isUnused);
  if (!tokens.length) return;
  const isAgreed = await askToDelete({
    title: "TYPES.Item.encounter",
    question: t("EMBATE.Encounter.deleteTokens"),
    going: tokens.map(({ name }) => name),
    staying: [],
  });
  // One may have been revealed while the question was open.
  const ids = tokens.filter(isUnused).map(({ id }) => id ?? "");
  if (isAgreed && ids.length) await tokens[0]?.parent?.deleteEmbeddedDocuments("Token", ids);
}

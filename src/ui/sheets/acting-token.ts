// A world actor is only the model for its unlinked tokens. While they fight, its sheet's actions are theirs.
import { isHidden, participantOf, publicName, type Participant } from "../../data/participants.ts";
import { combatantOf } from "../../data/seats.ts";
import { fightingTokensOf } from "../../world/fighting-tokens.ts";
import { t } from "../i18n.ts";

/** Empty when the actor acts as itself. */
export function actingTokensOf(actor: Actor.Implementation): Participant[] {
  if (combatantOf(actor)?.parent?.started) return [];
  const tokens = fightingTokensOf(actor).flatMap((combatant) => participantOf(combatant) ?? []);
  return tokens.filter((token) => token.actor.isOwner && (game.user.isGM || !isHidden(token)));
}

export function describeToken(token: Participant): string {
  const { value, max } = token.actor.system.hp;
  return t("EMBATE.Sheet.token", { name: publicName(token), value, max });
}

/** The uuid that a click on this actor's sheet acts for. Null if the user was asked, and chose none. */
export async function chooseWhoActs(actor: Actor.Implementation): Promise<string | null> {
  const tokens = actingTokensOf(actor);
  if (tokens.length < 2) return tokens[0]?.id ?? actor.uuid;
  const options = tokens.map((token) => {
    const hasTurn = token.combatant === token.combatant?.parent?.combatant;
    const label = foundry.utils.escapeHTML(describeToken(token));
    return `<option value="${token.id}" ${hasTurn ? "selected" : ""}>${label}</option>`;
  });
  const question = t("EMBATE.Sheet.whichToken");
  const dialog = {
    window: { title: question },
    content: `<select name="token" aria-label="${question}">${options.join("")}</select>`,
    ok: { callback: (_event: Event, button: HTMLButtonElement) => button.form?.querySelector("select")?.value },
  };
  const answer: unknown = await foundry.applications.api.DialogV2.prompt<typeof dialog>(dialog);
  return tokens.find(({ id }) => id === answer)?.id ?? null;
}

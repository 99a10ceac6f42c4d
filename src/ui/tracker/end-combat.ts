import { locate, publicName } from "../../data/participants.ts";
import { refereedCard, waitingAttacks } from "../../world/card-index.ts";
import { t } from "../i18n.ts";

function nameOf(id: string): string {
  const participant = locate(id);
  return participant ? publicName(participant) : t("EMBATE.Card.someone");
}

/** Asks the narrator whether to drop the attacks that wait in a combat. Null, with no question, when none does. */
export function askToDropAttacks(combat: Combat.Implementation): Promise<boolean> | null {
  const attacks = waitingAttacks().filter(
    ({ card, who }) => refereedCard(card)?.combat === combat.id || locate(who)?.combatant?.parent === combat,
  );
  if (!attacks.length) return null;
  const { escapeHTML } = foundry.utils;
  const rows = attacks.map(({ by, who }) => `<li>${escapeHTML(`${nameOf(by)} → ${nameOf(who)}`)}</li>`);
  return foundry.applications.api.DialogV2.confirm({
    window: { title: "EMBATE.Tracker.endTitle" },
    content: `<p>${t("EMBATE.Tracker.stillWaiting")}</p><ul>${rows.join("")}</ul><p>${t("EMBATE.Tracker.endAndDrop")}</p>`,
  }).then(Boolean);
}

import type { DeclaredCommand } from "../data/declaration-data.ts";
import { locate, publicName } from "../data/participants.ts";
import { HEADINGS, type Command, type CommandOf } from "../rules/core/commands.ts";
import type { Heading } from "../rules/core/events.ts";
import { isOneOf } from "../rules/core/vocabulary.ts";
import { titleOf } from "./cards/title.ts";
import { formatNumber, t } from "./i18n.ts";
import { seesParticipant } from "./secrets.ts";

function deedOf(command: Command, item: Item.Implementation | undefined): Heading["deed"] {
  if (command.do === "use") return !command.item || item?.type === "weapon" ? "attack" : "power";
  if (command.do === "equip" && command.equipped === false) return "unequip";
  const name = "with" in command ? command.with : command.do === "spend" ? command.action : command.do;
  return isOneOf(HEADINGS, name) ? name : command.do === "feint" ? "feint" : "test";
}

function nameOf(uuid: string): string {
  const participant = locate(uuid);
  if (!participant) return "?";
  return seesParticipant(participant) ? publicName(participant) : t("EMBATE.Card.someone");
}

/** With no card to tell the amount, the title does. */
function giftHeading(heading: Heading, { by, targets, amount, purse }: CommandOf<"give">): Heading {
  const goods = [heading.item?.name, amount && amount > 1 && `×${formatNumber(amount)}`].filter(Boolean).join(" ");
  const item = { name: purse ? t("EMBATE.Give.money", { amount: formatNumber(purse) }) : goods, img: "" };
  const isTaken = !locate(by)?.actor.system.hp.value;
  return isTaken ? { type: "deed", deed: "take", who: targets?.[0], item } : { ...heading, item };
}

/** The title that the command's card would have. */
export function describeCommand(command: DeclaredCommand): string {
  if (command.do === "endTurn") return t("EMBATE.Declared.endsTurn", { who: nameOf(command.by) });
  const who = "by" in command ? command.by : undefined;
  const id = ("item" in command && command.item) || ("with" in command && command.with) || "";
  const test = "test" in command ? command.test : undefined;
  const item = locate(who ?? "")?.actor.items.get(id || (test ?? ""));
  const heading: Heading = {
    type: "deed",
    deed: deedOf(command, item),
    who,
    targets: "targets" in command ? command.targets : [],
    // An item that is gone must not read as bare hands.
    item: item || (command.do === "use" && command.item) ? { name: item?.name ?? "?", img: "" } : undefined,
    test,
    boosted: "boost" in command && command.boost,
  };
  const visibility = { name: nameOf, knows: () => true, numbers: () => true };
  return titleOf(command.do === "give" ? giftHeading(heading, command) : heading, visibility);
}

// What an item's owner needs in order to use it: the resources that it spends or refills, and its ammunition.
import { ammoOf } from "../../data/read-fighter.ts";
import { usableRules } from "../../rules/abilities/rule.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { write } from "../sheets/save-field.ts";
import { contextOf } from "./sentence.ts";
import { shippedItems } from "./shipped-items.ts";

/** A new resource has this maximum, or enough for so many uses if that is more. */
const NEW_RESOURCE = { max: 10, uses: 2 };
const AMMUNITION = 20;

interface Lack {
  name: string;
  supply: () => Promise<unknown>;
}

/** The amount that one use takes, by key. It is 0 for a resource that the item only changes by a rule, as a class may. */
function resourcesOf(item: Item.Implementation): Record<string, number> {
  const { system } = item;
  const amounts: Record<string, number> = {};
  for (const rule of usableRules(system.rules))
    if (rule.do === "resource" && rule.who === "self") amounts[rule.key] = 0;
  if (contextOf(item) === "used" && "spends" in system)
    for (const [key, amount] of Object.entries(system.spends ?? {})) if (amount > 0) amounts[key] = amount;
  return amounts;
}

async function giveAmmunition(actor: Actor.Implementation, name: string): Promise<unknown> {
  const shipped = (await shippedItems()).find((item) => item.type === "gear" && item.name === name);
  const plain = { type: "gear", name, system: { quantity: AMMUNITION } } as const;
  return actor.createEmbeddedDocuments("Item", [
    shipped ? game.items.fromCompendium(shipped, { clearFolder: true }) : plain,
  ]);
}

export function lacksOf(item: Item.Implementation): Lack[] {
  const { actor, system } = item;
  if (!actor) return [];
  const lacks = Object.entries(resourcesOf(item))
    .filter(([key]) => !actor.system.resources[key]?.max)
    .map(([key, amount]): Lack => {
      const max = Math.max(NEW_RESOURCE.max, amount * NEW_RESOURCE.uses);
      return { name: resourceName(key), supply: () => write(actor, `system.resources.${key}`, { value: max, max }) };
    });
  const name = "ammo" in system && system.ammo;
  if (name && !ammoOf(actor, name)) lacks.push({ name, supply: () => giveAmmunition(actor, name) });
  return lacks;
}

export async function supply(item: Item.Implementation): Promise<void> {
  await Promise.all(lacksOf(item).map((lack) => lack.supply()));
}

/** For an item that was just dropped on an actor. It says what it added, since the user asked only for the item. */
export async function supplyNewOwner(item: Item.Implementation): Promise<void> {
  const names = lacksOf(item).map(({ name }) => name);
  if (!item.actor || !names.length) return;
  await supply(item);
  notify("info", t("EMBATE.Editor.supplied", { actor: item.actor.name, item: item.name, supplies: names.join(", ") }));
}

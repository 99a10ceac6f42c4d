// What an item's owner needs in order to use it: the resources that it spends, and its ammunition.
import { ammoOf } from "../../data/read-fighter.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";
import { write } from "../sheets/save-field.ts";
import { contextOf } from "./sentence.ts";

const USES_OF_RESOURCE = 5;
const AMMUNITION = 20;

interface Lack {
  text: string;
  supply: () => Promise<unknown>;
}

export function lacksOf(item: Item.Implementation): Lack[] {
  const { actor, system } = item;
  if (!actor || contextOf(item) !== "used" || !("spends" in system)) return [];
  const lacks = Object.entries(system.spends ?? {})
    .filter(([key, amount]) => amount > 0 && !actor.system.resources[key]?.max)
    .map(([key, amount]): Lack => {
      const max = amount * USES_OF_RESOURCE;
      const text = t("EMBATE.Editor.lacks", { name: resourceName(key) });
      return { text, supply: () => write(actor, `system.resources.${key}`, { value: max, max }) };
    });
  const name = "ammo" in system && system.ammo;
  if (!name || ammoOf(actor, name)) return lacks;
  const gear = { type: "gear", name, system: { quantity: AMMUNITION } } as const;
  return [
    ...lacks,
    { text: t("EMBATE.Editor.lacks", { name }), supply: () => actor.createEmbeddedDocuments("Item", [gear]) },
  ];
}

export async function supply(item: Item.Implementation): Promise<void> {
  await Promise.all(lacksOf(item).map((lack) => lack.supply()));
}

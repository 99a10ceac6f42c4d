import { isOneOf } from "../../rules/core/vocabulary.ts";
import { type Catalog, catalogOf } from "../../text/statblock/actor-data.ts";
import type { ItemData } from "../../text/statblock/sheet-code.ts";
import { ITEM_TYPES, keyOf } from "../../text/statblock/vocabulary.ts";

/** Without its id, folder and owners. Undefined for what is not carried, such as a condition. */
export function itemData(item: Item.Implementation): ItemData | undefined {
  const { name, type, img, system, effects } = item.toObject();
  return isOneOf(ITEM_TYPES, type) ? ({ name, type, img, system, effects } as unknown as ItemData) : undefined;
}

/** The items that have one of these names: the world's first, then those of compendia in the user's language. */
export async function catalogFor(drafts: { name: string }[]): Promise<Catalog> {
  const keys = new Set(drafts.map(({ name }) => keyOf(name)));
  const isWanted = ({ name }: { name?: string }): boolean => keys.has(keyOf(name ?? ""));
  const isOwnLanguage = (pack: { collection: string }): number =>
    Number(pack.collection.endsWith(game.i18n.lang.toLowerCase()));
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item")
    .sort((a, b) => isOwnLanguage(b) - isOwnLanguage(a));
  const packed: unknown[] = await Promise.all(
    packs.flatMap((pack) => pack.index.filter(isWanted).map(({ _id }) => pack.getDocument(_id))),
  );
  const found = [...game.items.filter(isWanted), ...packed.filter((item) => item instanceof Item)];
  return catalogOf(
    found.flatMap((item) => {
      // The world's copy of a compendium item answers to its name in every language.
      const { key } = item.system;
      const own =
        item.pack && key ? game.items.find((each) => each.type === item.type && each.system.key === key) : undefined;
      const data = itemData(own ?? item);
      return data ? [{ ...data, name: item.name }] : [];
    }),
  );
}

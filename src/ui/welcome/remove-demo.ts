import { cardOf } from "../../data/card-data.ts";
import { locate } from "../../data/participants.ts";
import { askToDelete, describeSpared } from "../ask-to-delete.ts";
import { formatList, plural, t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { holdsOnly } from "../temporary-actors.ts";
import { discardFights, disposableActors, disposableFights, isDemo, isDemoActor } from "./demo-parts.ts";

interface Removal {
  cards: ChatMessage.Implementation[];
  fights: Combat.Implementation[];
  actors: Actor.Implementation[];
  folders: Folder.Implementation[];
}

/** A card that names anyone who stays is kept, and so is its Undo. The folder remembers actors that were deleted by hand. */
function cardsOf(actors: Actor.Implementation[], fights: Combat.Implementation[]): ChatMessage.Implementation[] {
  const remembered = game.folders.filter(isDemo).flatMap((folder) => folder.getFlag("embate", "actors") ?? []);
  return game.messages.filter((message) => {
    const card = cardOf(message);
    if (!card) return false;
    const living = card.cast.flatMap(({ id }) => locate(id)?.actor ?? []);
    if (!living.every((actor) => actors.includes(actor))) return false;
    return (
      living.length > 0 ||
      fights.some(({ id }) => id === card.combat) ||
      card.cast.some(({ id }) => remembered.includes(id))
    );
  });
}

async function planRemoval(): Promise<Removal> {
  const actors = await disposableActors();
  const fights = disposableFights();
  const folders = game.folders.filter((folder) => isDemo(folder) && holdsOnly(folder, actors));
  return { cards: cardsOf(actors, fights), fights, actors, folders };
}

function namesIn({ cards, fights, actors, folders }: Removal): string[] {
  return [
    ...actors.map(({ name }) => name),
    ...fights.map(() => t("EMBATE.Welcome.fight")),
    ...folders.map(({ name }) => t("EMBATE.Welcome.namedFolder", { name })),
    ...(cards.length ? [plural("EMBATE.Welcome.cards", cards.length)] : []),
  ];
}

function sparedBy({ actors, fights }: Removal): string[] {
  return [
    ...game.actors.filter((actor) => isDemoActor(actor) && !actors.includes(actor)).map(({ name }) => name),
    ...game.combats.filter((combat) => isDemo(combat) && !fights.includes(combat)).map(() => t("EMBATE.Welcome.fight")),
  ];
}

function idsOf(documents: { id: string | null }[]): string[] {
  return documents.flatMap(({ id }) => id ?? []);
}

async function carryOut(removal: Removal): Promise<void> {
  const [names, spared] = [namesIn(removal), sparedBy(removal)];
  await ChatMessage.implementation.deleteDocuments(idsOf(removal.cards));
  await discardFights(removal.fights);
  await Actor.implementation.deleteDocuments(idsOf(removal.actors));
  await Folder.implementation.deleteDocuments(idsOf(removal.folders));
  const sentences = [
    ...(names.length ? [t("EMBATE.Welcome.removed", { names: formatList(names) })] : []),
    ...(spared.length ? [describeSpared(spared)] : []),
  ];
  notify("info", sentences.join(" ") || t("EMBATE.Welcome.nothingToRemove"));
}

export async function removeAtOnce(): Promise<void> {
  await carryOut(await planRemoval());
}

export async function askAndRemove(): Promise<void> {
  const removal = await planRemoval();
  const going = namesIn(removal);
  if (!going.length) return carryOut(removal);
  const question = t("EMBATE.Welcome.removeQuestion");
  if (!(await askToDelete({ title: "EMBATE.Welcome.remove", question, going, staying: sparedBy(removal) }))) return;
  // The world may have changed while the question was open, and nothing goes that was not named.
  const now = await planRemoval();
  await (namesIn(now).every((name) => going.includes(name)) ? carryOut(now) : askAndRemove());
}

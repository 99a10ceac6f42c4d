// An index of the declared actions in the chat, and which of them follow one another.
import {
  declarationOf,
  type DeclarationData,
  type DeclarationState,
  type Declared,
  type DeclaredCommand,
} from "../data/declaration-data.ts";
import { isHidden, locate } from "../data/participants.ts";
import { isDown } from "../rules/core/fight.ts";
import { isRefusal } from "../rules/core/plan.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { cardOfRequest } from "./card-index.ts";
import { WorldFight } from "./world-fight.ts";

export interface Declaration {
  /** Its message's, which is also the id of the request that plays it. */
  id: string;
  author: User.Implementation;
  data: DeclarationData;
  declared: Declared | Refusal;
  state: DeclarationState;
  /** Shared by what one user declares for one actor's turns. Anything else, such as a Defend, has a lane to itself. */
  lane: string;
}

/** The ids of all that have not been played. */
const unplayed = new Set<string>();

export function isPartOfTurn(command: DeclaredCommand): command is Extract<DeclaredCommand, { by: string }> {
  return "by" in command && command.do !== "react" && command.do !== "answer";
}

/** Whose action it is, if anyone's. From someone who is Down, it is the receiver who takes. */
export function actingIn(command: DeclaredCommand | undefined): string {
  if (!command || !("by" in command)) return "";
  if (command.do !== "give") return command.by;
  const giver = new WorldFight().fighter(command.by);
  return (giver && isDown(giver) && command.targets?.[0]) || command.by;
}

export function laneOf(author: User.Implementation, by: string): string {
  return `${author.id} ${locate(by)?.actor.uuid ?? by}`;
}

export function commandOf({ declared }: Declaration): DeclaredCommand | undefined {
  return isRefusal(declared) ? undefined : declared.command;
}

/** By what only a narrator can write: its card, or the receipt that came with the change of turn. */
export function hasHappened(author: User.Implementation, id: string): boolean {
  const endedTurn = game.combats.some((combat) => combat.getFlag("embate", "endedTurn") === id);
  return endedTurn || cardOfRequest(author.id ?? "", id) !== undefined;
}

/** A turn's end has no card to take down, so the referee first stores this as its `reason`, to settle what came first. */
export const BEGUN = "begun";

/** Whether it is too late to withdraw a request. */
export function hasBegun(sender: string, id: string): boolean {
  const data = declarationOf(game.messages.get(id));
  return cardOfRequest(sender, id) !== undefined || (data?.reason === BEGUN && data.parent.author?.id === sender);
}

/** Null too when its author has been deleted. */
export function declarationAt(id: string): Declaration | null {
  const data = declarationOf(game.messages.get(id));
  const author = data?.parent.author;
  if (!data || !author) return null;
  const { declared } = data;
  const lane = !isRefusal(declared) && isPartOfTurn(declared.command) ? laneOf(author, actingIn(declared.command)) : id;
  const state = hasHappened(author, id) ? "played" : data.state;
  return { id, author, data, declared, state, lane };
}

/** Once it is played, everyone may read its line, unless its roll is private or its fighter hidden. */
export function isLinePublic(declaration: Declaration): boolean {
  const participant = locate(actingIn(commandOf(declaration)));
  return (
    Boolean(declaration.data.line) && declaration.data.mode === "public" && !(participant && isHidden(participant))
  );
}

/** Its author has withdrawn it, and has yet to delete it. */
export function isOnItsWayOut({ id, author, state }: Declaration): boolean {
  const ids: unknown = author.getFlag("embate", "withdrawn");
  return state !== "played" && Array.isArray(ids) && ids.includes(id);
}

export function indexedDeclarations(): Declaration[] {
  return [...unplayed].flatMap((id) => declarationAt(id) ?? []);
}

/** Oldest first, by the server's clock. */
export function unplayedDeclarations(): Declaration[] {
  const timeOf = ({ data }: Declaration): number => data.parent._stats.createdTime ?? 0;
  return indexedDeclarations()
    .filter((each) => each.state !== "played" && !isOnItsWayOut(each))
    .sort((a, b) => timeOf(a) - timeOf(b));
}

/** Those that have happened, but whose referee was cut off before it could mark them. */
export function unmarkedDeclarations(): Declaration[] {
  return indexedDeclarations().filter(({ state }) => state === "played");
}

export function openDeclarations(lane?: string): Declaration[] {
  return unplayedDeclarations().filter((each) => each.state === "open" && each.lane === (lane ?? each.lane));
}

/** What is open of all that a fighter's owners have declared for its turns. */
export function declaredByOwners(by: string): Declaration[] {
  const actor = locate(by)?.actor;
  return openDeclarations().filter(
    ({ author, lane }) => actor?.testUserPermission(author, "OWNER") && lane === laneOf(author, by),
  );
}

export function nextInTurn({ combatant }: Combat.Implementation): Declaration | undefined {
  return declaredByOwners(combatant?.uuid ?? "")[0];
}

export function indexDeclarations(): void {
  const note = (message: ChatMessage.Implementation): void => {
    const state = declarationOf(message)?.state;
    if (state && state !== "played") unplayed.add(message.id ?? "");
    else unplayed.delete(message.id ?? "");
  };
  game.messages.contents.forEach(note);
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", ({ id }) => void unplayed.delete(id ?? ""));
}

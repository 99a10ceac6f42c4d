// What a user tries next, going by what her own tab shows. Others act meanwhile, so some of it is refused.
import { tabOf, type TabActor } from "../scenarios/tab.ts";
import type { Data } from "../table/core/protocol.ts";
import type { Client } from "../table/node/client.ts";
import type { Luck } from "./luck.ts";
import { fightersOf, isSturdy } from "./world.ts";

const TRIES = 6;
const RECENT_CARDS = 8;

function onTurn(luck: Luck, actor: TabActor, target: () => string | undefined): Data | undefined {
  const item = (name: string): string | undefined => actor.items.getName(name)?.id;
  const command = luck.pick([
    { do: "use", item: item("Sword"), targets: [target()] },
    { do: "use", item: item("Sword"), targets: [target()], boost: true },
    { do: "use", item: item("Bow"), targets: [target()] },
    { do: "use", item: item("Blast"), targets: [target(), target(), target()] },
    { do: "use", item: item("Ward"), targets: [target()] },
    { do: "use", item: item("Potion"), targets: [target()] },
    { do: "feint", with: luck.pick(["trip", "disarm"]), targets: [target()] },
    { do: "move", to: luck.pick(["1a", "1a", "1b", "2a"]) },
    { do: "reload", item: item("Bow") },
    { do: "equip", item: item("Sword") },
    { do: "stand" },
    { do: "hide" },
    { do: "spend", action: "other" },
  ]);
  return { ...command, by: actor.uuid };
}

function asNarrator(luck: Luck, card: string | undefined, fighters: TabActor[]): Data | undefined {
  const target = (): string | undefined => luck.pick(fighters)?.uuid;
  const resting = luck.pick(fighters.filter((actor) => !isSturdy(actor)))?.uuid;
  return luck.pick([
    { do: "damage", targets: [target(), target()], amount: luck.between(1, 6) },
    { do: "heal", targets: [target(), target()], amount: luck.between(1, 12) },
    { do: "rest", targets: [resting] },
    { do: "request", targets: [target(), target()], test: "v" },
    { do: "undo", card },
    { do: "adjust", card, modifier: luck.between(-3, 3) },
    { do: "adjust", card, amount: luck.between(0, 9) },
  ]);
}

function whim(luck: Luck, client: Client): Data | undefined {
  const { game } = tabOf(client);
  const fighters = fightersOf(client);
  const target = (): string | undefined => luck.pick(fighters)?.uuid;
  const own = fighters.filter(({ isOwner }) => isOwner);
  const waiting = game.system.api.waiting().find((attack) => own.some(({ uuid }) => uuid === attack.target));
  if (waiting && luck.chance(game.user.isGM ? 0.15 : 0.8))
    return {
      do: "react",
      by: waiting.target,
      card: waiting.card,
      line: waiting.line,
      with: luck.pick(["parry", "evasion", "nothing"]),
    };
  const current = game.combats.contents[0]?.combatant?.actor;
  if (current?.isOwner && luck.chance(0.9)) return onTurn(luck, current, target);
  const card = luck.pick(game.messages.contents.slice(-RECENT_CARDS))?.id;
  if (game.user.isGM) return asNarrator(luck, card, fighters);
  const by = own[0]?.uuid;
  return luck.pick([
    { do: "test", by, test: "h" },
    { do: "answer", by, card },
    { do: "undo", card },
  ]);
}

/** Mostly a command whose button is enabled; nothing if she finds none. */
export function chooseCommand(luck: Luck, client: Client): Data | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const command = whim(luck, client);
    if (command && (luck.chance(0.02) || !tabOf(client).game.system.api.check(command))) return command;
  }
  return undefined;
}

import type { Data, Generation } from "../table/core/protocol.ts";
import type { Client } from "../table/node/client.ts";
import { openTable, type Table } from "../table/node/table.ts";
import type { CastEntry, ScenarioItem, Setup } from "./format.ts";
import { tabOf, type TabActor, type TabApi, type TabCombat, type TabCombatant } from "./tab.ts";

const OWNER = 3;
const SORT_STEP = 100_000;

function itemData([name, { type, reload, ...system }]: [string, ScenarioItem], index: number): Data {
  if (reload !== undefined) Object.assign(system, reload === "round" ? { reloadRound: true } : { reload });
  return { name, type, system, sort: index * SORT_STEP };
}

function actorData(name: string, entry: CastEntry, player: string): Data {
  const { side, h, f, v, i, m, hp, maxHp = hp, maxAp = 3, proficiencies = {}, reaction = "never", items = {} } = entry;
  return {
    name,
    type: side === "party" ? "character" : "npc",
    ownership: side === "party" ? { [player]: OWNER } : {},
    system: {
      attributes: { h, f, v, i, m },
      hp: { value: hp, max: maxHp },
      ap: { max: maxAp },
      proficiencies,
      reaction,
      rules: entry.rules ?? [],
      tags: entry.tags ?? [],
      resources: Object.fromEntries(
        Object.entries(entry.resources ?? {}).map(([key, max]) => [key, { value: max, max }]),
      ),
    },
    items: Object.entries(items).map(itemData),
  };
}

function found<T>(value: T | undefined, what: string): T {
  if (!value) throw new Error(`The scenario has no ${what}.`);
  return value;
}

/** A fight on the board, on the built system: a narrator, and a player who owns the party. */
export class Stage {
  readonly table: Table;
  readonly narrator: Client;
  readonly player: Client;
  readonly names: string[];

  private constructor(table: Table, narrator: Client, player: Client, names: string[]) {
    this.table = table;
    this.narrator = narrator;
    this.player = player;
    this.names = names;
  }

  static async open(setup: Setup, generation: Generation): Promise<Stage> {
    const table = await openTable({
      generation,
      users: [{ name: "Narrator", role: 4 }, { name: "Player" }, { name: "Bystander" }],
    });
    const stage = new Stage(table, await table.join("Narrator"), await table.join("Player"), Object.keys(setup.cast));
    await table.settle();
    await table.run(stage.#populate(setup));
    await table.settle();
    return stage;
  }

  async #populate({ ruleset, options = {}, houseRules, conditions = {}, cast }: Setup): Promise<void> {
    const { game, Actor, Combat, Item } = tabOf(this.narrator);
    await game.settings.set("embate", "ruleset", ruleset);
    await game.settings.set("embate", "options", options);
    if (houseRules) await game.settings.set("embate", "houseRules", houseRules);
    for (const [key, { rules }] of Object.entries(conditions))
      await Item.implementation.create({ name: key, type: "condition", system: { key, rules } });
    const combat = await Combat.implementation.create({ active: true, scene: null });
    for (const [name, entry] of Object.entries(cast)) {
      const actor = await Actor.implementation.create(actorData(name, entry, this.player.userId));
      for (const status of entry.statuses ?? []) await actor.toggleStatusEffect(status, { active: true });
      const system = { side: entry.side, place: entry.at ?? "1a" };
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, system }]);
    }
  }

  combat(client = this.narrator): TabCombat {
    return found(tabOf(client).game.combats.contents[0], "combat");
  }

  actor(name: string, client = this.narrator): TabActor {
    return found(tabOf(client).game.actors.getName(name), `"${name}"`);
  }

  combatant(name: string): TabCombatant {
    return found(
      this.combat().turns.find(({ actor }) => actor.name === name),
      `combatant "${name}"`,
    );
  }

  ownerOf(name: string): Client {
    return this.actor(name, this.player).isOwner ? this.player : this.narrator;
  }

  api(client = this.narrator): TabApi {
    return tabOf(client).game.system.api;
  }
}

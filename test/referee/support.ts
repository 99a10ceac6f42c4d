import { openTable } from "../../tools/table/node/table.ts";
import { watchedTables } from "../watched-tables.ts";

export { BOTH_GENERATIONS, GENERATIONS } from "../extent.ts";

export const USERS = [
  { name: "Narrator", role: 4 },
  { name: "Assistant", role: 3 },
  { name: "Player" },
  { name: "Other" },
];
export const ITEMS = [
  { name: "Sword", type: "weapon" },
  { name: "Bow", type: "weapon", system: { reach: "ranged", reload: 1 } },
  { name: "Blast", type: "spell", system: { formula: "1d6", targets: 10, uses: { value: 2, max: 2 } } },
  {
    name: "Ward",
    type: "skill",
    system: { effect: "utility", formula: "", reach: "any", grant: { rounds: 2, bonuses: { defense: 2 } } },
  },
  { name: "Potion", type: "gear", system: { consumable: true, quantity: 2, effect: "heal", formula: "1d6" } },
];
/** In turn order, by column and row. Ana stands next to Bandit 2 only. */
const CELLS = { Ana: [5, 5], Bia: [5, 9], "Bandit 1": [9, 5], "Bandit 2": [6, 5], "Bandit 3": [9, 9] };

/** Reads through the narrator's tab while it is open. No tab may log an error. */
export class Fight {
  constructor(table) {
    this.table = table;
    watchedTables.push(table);
  }

  get game() {
    return this.table.clients.find(({ connected }) => connected).scope.game;
  }
  get combat() {
    return this.game.combats.contents[0];
  }
  get scene() {
    return this.game.scenes.getName("Yard");
  }
  get cards() {
    return this.game.messages.filter(({ type }) => type === "action");
  }

  token = (name, client) => (client?.scope.game ?? this.game).scenes.getName("Yard").tokens.getName(name);
  actor = (name, client) => this.token(name, client).actor;
  id = (name) => this.actor(name).uuid;
  item = (name, item) => this.actor(name).items.getName(item);
  hp = (name) => this.actor(name).system.hp.value;
  ap = (name) => this.actor(name).system.ap.value;
  cell = (name) => [this.token(name).x / 100, this.token(name).y / 100];
  card = ({ card }) => this.game.messages.get(card);
  events = (result, type) => this.card(result).system.events.filter((event) => event.type === type);
  api = (client = this.gm) => client.scope.game.system.api;
  send = (client, command) => this.run(this.api(client).send(command));
  undo = ({ card }, client = this.gm) => this.send(client, { do: "undo", card });
  use = (by, item, ...targets) => ({
    do: "use",
    by: this.id(by),
    item: this.item(by, item).id,
    targets: targets.map(this.id),
  });

  /** Fixes the next dice, whichever narrator's tab rolls them. */
  dice(...dice) {
    for (const client of this.table.clients.filter(({ scope }) => scope.game.user.isGM)) {
      client.dice.clear();
      client.dice.push(...dice);
    }
  }

  async run(work) {
    const result = await this.table.run(work);
    await this.table.settle();
    return result;
  }

  /** Joins, and waits out any change of referee. */
  async join(name, options) {
    const client = await this.table.join(name, options);
    await this.table.advance(6000);
    return client;
  }

  async reload(client) {
    await client.reload();
    await this.table.advance(6000);
  }

  set = (setting, value) => this.run(this.game.settings.set("embate", setting, value));
  goTo = (round, name) =>
    this.run(this.combat.update({ round, turn: this.combat.turns.findIndex((each) => each.name === name) }));
  place = (name, column, row) => this.run(this.token(name).move({ x: column * 100, y: row * 100, action: "displace" }));
  walk = (client, name, column, row) =>
    this.token(name, client).move({ x: column * 100, y: row * 100 }, { method: "keyboard" });

  /** Ana's sword against Bandit 2, which under the Tactical rules deals its die. */
  hit(damage = 4) {
    this.dice(`d6:${damage}`);
    return this.send(this.player, this.use("Ana", "Sword", "Bandit 2"));
  }

  /** Bandit 2 attacks Ana for 5 on its turn, and the attack waits for her answer. */
  async threaten() {
    await this.goTo(this.combat.round, "Bandit 2");
    this.dice("d6:5");
    return this.send(this.gm, this.use("Bandit 2", "Sword", "Ana"));
  }
}

/** Round 1 on a map of 1.5 m squares, on Ana's turn: two heroes of 12 hit points, and three unlinked bandits of 10. */
export async function openFight(generation, { ruleset = "tactical", start = true, table } = {}) {
  const fight = new Fight(table ?? (await openTable({ generation, users: USERS })));
  [fight.gm, fight.player, fight.other] = [
    await fight.join("Narrator"),
    await fight.join("Player"),
    await fight.join("Other"),
  ];
  const { Actor, Scene, Combat } = fight.gm.scope;
  await fight.set("ruleset", ruleset);
  const create = (name, type, ownership, system) =>
    fight.run(Actor.implementation.create({ name, type, ownership, system, items: ITEMS }));
  const actors = {
    Ana: await create("Ana", "character", { [fight.player.userId]: 3 }, { hp: { max: 12 } }),
    Bia: await create("Bia", "character", { [fight.other.userId]: 3 }, { hp: { max: 12 } }),
    npc: await create("Traitor Captain", "npc", {}, { hp: { max: 10 }, reaction: "never" }),
  };
  const tokens = Object.entries(CELLS).map(([name, [column, row]]) => ({
    name,
    actorId: (actors[name] ?? actors.npc).id,
    actorLink: name in actors,
    disposition: name in actors ? 1 : -1,
    x: column * 100,
    y: row * 100,
  }));
  await fight.run(Scene.create({ name: "Yard", grid: { size: 100, distance: 1.5, units: "m" }, tokens }));
  const combatants = fight.scene.tokens.map(({ id, actorId }, index) => ({
    tokenId: id,
    sceneId: fight.scene.id,
    actorId,
    initiative: start ? 50 - 10 * index : null,
  }));
  await fight.run(Combat.implementation.create({ active: true, scene: fight.scene.id, combatants }));
  if (start) await fight.run(fight.combat.startCombat());
  return fight;
}

/** Sends requests as a client with altered code could, and collects the answers by request id. */
export function rawSocket(client) {
  const answers = {};
  const { socket } = client.scope.game;
  socket.on("system.embate", ({ kind, id, result }) => {
    if (kind === "answer") answers[id] = result;
  });
  const emit = (payload) => socket.emit("system.embate", payload);
  const request = (number, command, extra = {}) => {
    const id = String(number).padStart(16, "0");
    emit({ kind: "request", id, command, mode: "public", ...extra });
    return id;
  };
  return { answers, emit, request };
}

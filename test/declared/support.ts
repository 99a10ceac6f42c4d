import { openFight } from "../referee/support.ts";

/** `openFight`, from which the narrator has left. Ana has the turn, and Bia the next. */
export async function openFightByPost(generation, prepare) {
  const fight = await openFight(generation);
  await prepare?.(fight);
  const away = async () => {
    fight.gm.drop();
    await fight.table.advance(6000);
  };
  await away();
  const messages = () => fight.game.messages.filter(({ type }) => type === "declaration");
  Object.defineProperty(fight, "game", { get: () => (fight.gm.connected ? fight.gm : fight.player).scope.game });
  return Object.assign(fight, {
    away,
    async back(...dice) {
      fight.gm = await fight.join("Narrator");
      fight.dice(...dice);
    },
    declare: (command, client = fight.player, options) => fight.run(fight.api(client).declare(command, options)),
    endTurn: (name, client) => fight.declare({ do: "endTurn", by: fight.id(name) }, client),
    playAll: (client = fight.gm) => fight.run(fight.api(client).playDeclared()),
    messages,
    states: () => messages().map(({ system }) => [system.state, system.reason].filter(Boolean).join(" ")),
    turn: () => [fight.combat.round, fight.combat.combatant.name],
    /** What a sheet's button does. */
    press: (name, click, client = fight.player) =>
      fight.run(fight.api(client).click({ by: fight.id(name), declare: true, ...click })),
  });
}

export const seat = (f, n) => f.combat.turns.find((e) => e.name === n);
export const turn = (f) => [f.combat.round, f.combat.combatant?.name];
export const change = (f, d, who, amount) => f.send(f.gm, { do: d, targets: [f.id(who)], amount });
export const setCondition = (f, who, condition, rounds) =>
  f.send(f.gm, { do: "condition", targets: [f.id(who)], condition, ...(rounds && { rounds }) });
export const defenseOfAna = (f) => f.actor("Ana").system.bonuses.defense;
export const has = (f, n, s) => f.actor(n).statuses.has(s);

export async function newFight(f) {
  const combatants = f.scene.tokens.map(({ id, actorId }, i) => ({
    tokenId: id,
    sceneId: f.scene.id,
    actorId,
    initiative: 50 - 10 * i,
  }));
  const c = await f.run(f.gm.scope.Combat.implementation.create({ active: true, scene: f.scene.id, combatants }));
  await f.run(c.startCombat());
  return c;
}

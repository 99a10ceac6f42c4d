import { expect, test } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

test.each(GENERATIONS)("faulty house rules are refused with their cause on v%i", async (generation) => {
  const fight = await openFight(generation, { start: false });
  const stored = () => JSON.parse(JSON.stringify(fight.game.settings.get("embate", "houseRules")));
  const causes = [];
  fight.gm.scope.ui.notifications.error = (text) => causes.push(text);
  const good = [{ do: "pierce", by: 1 }];

  await fight.set("houseRules", [{ on: "hit", do: "heal", formula: "1 +" }]);
  expect(stored()).toEqual([]);
  await fight.set("houseRules", good);
  await fight.set("houseRules", Array(51).fill(good[0]));
  expect(stored()).toEqual(good);
  expect(causes).toEqual([expect.stringContaining("cannot be rolled"), expect.stringContaining("50 rules")]);
});

import { copyFighters } from "../../src/rules/core/copy.ts";
import { isDown } from "../../src/rules/core/fight.ts";
import { byRank } from "../../src/rules/core/ranks.ts";
import { BoardFight, play, runWith, seededDice } from "../../src/rules/index.ts";
import { findWayOnBoard } from "../../src/rules/tactics/board-way.ts";
import { nextStep } from "../../src/rules/tactics/next-step.ts";
import { Repertoires } from "../../src/rules/tactics/repertoire.ts";

/** The share of fights in which one of the party is Down before its first turn. */
export function shareOfEarlyFalls(rules, fighters, fights) {
  const [dice, repertoires] = [seededDice(1), new Repertoires()];
  function fallsEarly() {
    const fight = new BoardFight(rules, copyFighters(fighters));
    runWith(dice, play(fight, { do: "initiative", targets: fighters.map(({ id }) => id) }));
    fight.fighters.sort(byRank);
    let yetToAct = fight.fighters.filter(({ side }) => side === "party");
    while (!yetToAct.some(isDown)) {
      runWith(dice, play(fight, { do: "nextTurn" }));
      const actor = fight.fighters.find(({ seat }) => seat.hasTurn);
      yetToAct = yetToAct.filter((hero) => hero !== actor);
      if (!yetToAct.length) return false;
      const turn = { fight, actor, repertoires, findWay: findWayOnBoard };
      for (let step; (step = nextStep(turn));) runWith(dice, play(fight, step.command, step.plan));
    }
    return true;
  }
  return Array.from({ length: fights }, fallsEarly).filter(Boolean).length / fights;
}

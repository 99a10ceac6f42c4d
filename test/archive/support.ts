import { openFight } from "../referee/support.ts";

/** Adds what the tests of archiving ask of a fight. */
export function withArchive(f) {
  const combat = f.combat?.id;
  return Object.assign(f, {
    end: () => f.run(f.combat.delete()),
    archive: (client = f.gm) => f.run(f.api(client).archiveFights()),
    readLog: (client, options) => f.run(f.api(client).readLog({ combat, ...options })),
    pages: () => f.game.journal.contents.flatMap(({ pages }) => pages.map(({ text }) => text.content)),
    damage: (name, amount) => f.send(f.gm, { do: "damage", targets: [f.id(name)], amount }),
  });
}

/** An ended fight of two cards, and its log with all the secrets. */
export async function endedFight(generation) {
  const f = withArchive(await openFight(generation));
  const hit = await f.hit(4);
  await f.damage("Bandit 1", 3);
  await f.end();
  return Object.assign(f, { first: hit, log: f.api().log({ full: true }) });
}

// The demo fight: one ready character against two NPCs, on the board, so that it needs no scene.
import type { Result } from "../../referee/send.ts";
import type { Command } from "../../rules/core/commands.ts";
import { act } from "../act.ts";
import { boardId } from "../board/board.ts";
import { openBoard } from "../board/open-board.ts";
import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { describeRefusal, notify } from "../notices.ts";
import { isMarkedOnBoard, toggleBoardMark } from "../targets.ts";
import { markAsMade } from "../temporary-actors.ts";
import { DEMO_FLAG, discardFights, disposableActors, disposableFights, isDemo } from "./demo-parts.ts";
import { askAndRemove, removeAtOnce } from "./remove-demo.ts";

/** Ids in the compendia, the same in every language. The thug starts within the hero's reach. */
const CAST = [
  { pack: "characters", id: "iara000000000000", place: "1a" },
  { pack: "npcs", id: "thug000000000000", place: "1a" },
  { pack: "npcs", id: "goblin0000000000", place: "1b" },
] as const;

type Role = (typeof CAST)[number];

export interface Demo {
  combat: Combat.Implementation;
  hero: Actor.Implementation;
  foe: Combatant.Implementation;
}

/** Side by side and clear of the chat, on a screen 1,366 pixels wide. */
const LAYOUT = { board: { left: 8, top: 40, width: 380 }, sheet: { left: 394, top: 40 } };
let latestJob: Promise<unknown> = Promise.resolve();

function plays(actor: Actor.Implementation | null, { id }: Role): boolean {
  return Boolean(actor?._stats.compendiumSource?.endsWith(id));
}

export function findDemo(): Demo | null {
  const [combat] = disposableFights();
  const [hero, foe] = CAST.map((role) => combat?.combatants.find(({ actor }) => plays(actor, role)));
  return combat && hero?.actor && foe ? { combat, hero: hero.actor, foe } : null;
}

/** While a real fight runs, the demo stays out of the players' trackers and chat. */
function isRealFightOn(): boolean {
  const demos = disposableFights();
  return game.combats.some((combat) => combat.started && !demos.includes(combat));
}

export function actInDemo(command: Command): Promise<Result> {
  return act(command, isRealFightOn() ? "self" : undefined);
}

async function importActor({ pack, id }: Role): Promise<Actor.Implementation> {
  const inLanguage = (language: string): string => `embate.${pack}-${language.toLowerCase()}`;
  const source = await (game.packs.get(inLanguage(game.i18n.lang)) ?? game.packs.get(inLanguage("en")))?.getDocument(
    id,
  );
  if (!(source instanceof Actor)) throw new Error(t("EMBATE.Welcome.noPacks"));
  const folder =
    game.folders.find(isDemo) ??
    (await Folder.implementation.create({ name: t("EMBATE.Welcome.folder"), type: "Actor", flags: DEMO_FLAG }));
  const data = game.actors.fromCompendium(source);
  // The demo finds its actors by this.
  foundry.utils.setProperty(data, "_stats.compendiumSource", source.uuid);
  const actor = await Actor.implementation.create({
    ...data,
    folder: folder?.id,
    flags: DEMO_FLAG,
  });
  if (!actor) throw new Error(describeRefusal({ reason: "cancelled" }));
  await markAsMade([actor]);
  await folder?.setFlag("embate", "actors", [...(folder.getFlag("embate", "actors") ?? []), actor.uuid]);
  return actor;
}

async function takeUpWeapons(actor: Actor.Implementation): Promise<void> {
  const dropped = actor.items.filter((item) => item.type === "weapon" && !item.system.equipped);
  await actor.updateEmbeddedDocuments(
    "Item",
    dropped.map(({ id }) => ({ _id: id, system: { equipped: true } })),
  );
}

/** Actors that are left from an earlier demo fight again, rested, unless the narrator has made them her own. */
async function stageFight(): Promise<void> {
  const disposable = await disposableActors();
  const veterans = CAST.flatMap((role) => disposable.find((actor) => plays(actor, role)) ?? []);
  const seats = [];
  for (const role of CAST) {
    const actor = veterans.find((each) => plays(each, role)) ?? (await importActor(role));
    seats.push({ actorId: actor.id, system: { place: role.place } });
  }
  await discardFights(disposableFights());
  for (const veteran of veterans) await takeUpWeapons(veteran);
  const combat = await Combat.implementation.create({ scene: null, flags: DEMO_FLAG });
  if (!combat) throw new Error(describeRefusal({ reason: "cancelled" }));
  await combat.createEmbeddedDocuments("Combatant", seats);
  if (!isRealFightOn()) await combat.activate();
  if (veterans.length) await actInDemo({ do: "rest", targets: veterans.map(({ uuid }) => uuid) });
}

export function showChat(): void {
  ui.sidebar?.expand();
  ui.sidebar?.changeTab("chat", "primary");
}

async function setUp(isFit: (demo: Demo) => boolean): Promise<void> {
  const existing = findDemo();
  const isUsable = existing && isFit(existing) && (await disposableActors()).includes(existing.hero);
  if (!isUsable) await stageFight();
  const demo = findDemo();
  if (!demo) throw new Error(describeRefusal({ reason: "cancelled" }));
  const { combat, hero, foe } = demo;
  if (!combat.started) {
    await foe.actor?.toggleStatusEffect("bleeding", { active: true });
    await actInDemo({ do: "initiative", targets: combat.combatants.map(({ uuid }) => uuid), first: "party" });
    await combat.startCombat();
  }
  if (!isMarkedOnBoard(foe)) toggleBoardMark(foe, isRealFightOn());
  if (!combat.active && ui.combat) {
    ui.combat.viewed = game.combats.get(combat.id ?? "") ?? null;
    await ui.combat.render();
  }
  showChat();
  await openBoard(combat);
  await foundry.applications.instances.get(boardId(combat))?.render({ position: LAYOUT.board });
  if (hero.sheet instanceof foundry.applications.api.ApplicationV2) {
    await hero.sheet.render({ force: true, position: LAYOUT.sheet });
    if (hero.sheet.rendered) hero.sheet.changeTab("fight", "sheet");
  }
}

/** One job at a time, so that a second click finds what the first one made. */
function run(job: () => Promise<void>): Promise<boolean> {
  if (!mayNarrate()) return Promise.resolve(false);
  const done = latestJob.then(job).then(
    () => true,
    (error: Error) => {
      notify("error", t("EMBATE.Welcome.failed", { cause: error.message }));
      return false;
    },
  );
  latestJob = done;
  return done;
}

/** Sets up the demo fight in this user's language, or returns to the one that exists. Tells whether it worked. */
export function setUpDemo(): Promise<boolean> {
  return run(() => setUp(() => true));
}

/** As `setUpDemo`, but begins the fight anew unless it is fit as it stands. */
export function setUpDemoFor(isFit: (demo: Demo) => boolean): Promise<boolean> {
  return run(() => setUp(isFit));
}

/** For macros: deletes what the demo made, except what was changed or is in use. Tells whether it worked. */
export function removeDemo(): Promise<boolean> {
  return run(removeAtOnce);
}

/** For the button: the same, after a question that names what goes. */
export function offerToRemoveDemo(): Promise<boolean> {
  return run(askAndRemove);
}

// The narrator chooses which finished fights go to the journal.
import { isNewerWorld } from "../../data/format.ts";
import { askToDelete } from "../ask-to-delete.ts";
import { formatList, formatNumber, plural, t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import { fightName } from "../log/sources.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { wasDiscarded } from "../welcome/demo-parts.ts";
import { EmbateWindow, singleClick, templatePath } from "../window.ts";
import { archiveFights } from "./archive-fights.ts";
import { finishedFights, type FinishedFight } from "./finished-fights.ts";

const ID = "embate-archive";
const MOST_NAMES = 6;

interface ArchiveView {
  fights: (Record<"combat" | "name" | "names" | "cards", string> & { isChosen: boolean })[];
  hasSeveral: boolean;
  isAllChosen: boolean;
  mayArchive: boolean;
  progress?: { value: number; max: number };
}

function cardCount({ going, staying }: FinishedFight): string {
  const cards = plural("EMBATE.Archive.cards", going);
  return staying ? t("EMBATE.Archive.someStay", { cards, count: formatNumber(staying) }) : cards;
}

function namesOf({ names }: FinishedFight): string {
  return names.size > MOST_NAMES ? `${[...names].slice(0, MOST_NAMES).join(", ")}…` : formatList([...names]);
}

class ArchiveWindow extends EmbateWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["embate-archive"],
    window: { title: "EMBATE.Archive.title", icon: "fa-solid fa-box-archive" },
    position: { width: 460 },
    form: { handler: ArchiveWindow.#onChange, submitOnChange: true },
    actions: {
      archive: singleClick(ArchiveWindow.#onArchive),
      all: ArchiveWindow.#onAll,
      later: ArchiveWindow.#onLater,
    },
  };

  static override PARTS = { body: { template: templatePath("archive/archive") } };

  fights: FinishedFight[] = [];
  chosen = new Set<unknown>();
  #progress: ArchiveView["progress"];

  get #chosenFights(): FinishedFight[] {
    return this.fights.filter(({ combat }) => this.chosen.has(combat));
  }

  protected override async _prepareContext(): Promise<ArchiveView> {
    const fights = this.fights.map((fight) => ({
      combat: fight.combat,
      name: fightName(fight.began),
      names: namesOf(fight),
      cards: cardCount(fight),
      isChosen: this.chosen.has(fight.combat),
    }));
    return {
      fights,
      hasSeveral: fights.length > 1,
      isAllChosen: fights.every(({ isChosen }) => isChosen),
      mayArchive: !this.#progress && fights.some(({ isChosen }) => isChosen),
      progress: this.#progress,
    };
  }

  static async #onChange(this: ArchiveWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    this.chosen = new Set(new FormData(form).getAll("fight"));
    await this.render();
  }

  static async #onAll(this: ArchiveWindow): Promise<void> {
    const isAll = this.#chosenFights.length === this.fights.length;
    this.chosen = new Set(isAll ? [] : this.fights.map(({ combat }) => combat));
    await this.render();
  }

  static async #onLater(this: ArchiveWindow): Promise<void> {
    await this.close();
  }

  static async #onArchive(this: ArchiveWindow): Promise<void> {
    const fights = this.#chosenFights;
    const going = fights.map((fight) => `${fightName(fight.began)}: ${plural("EMBATE.Archive.cards", fight.going)}`);
    const question = t("EMBATE.Archive.question");
    if (!(await askToDelete({ title: "EMBATE.Archive.title", question, going, staying: [] }))) return;
    const progress = (this.#progress = { value: 0, max: fights.reduce((sum, fight) => sum + fight.going, 0) });
    await this.render();
    const combats = fights.map(({ combat }) => combat);
    const results = await archiveFights(combats, (count) => {
      progress.value += count;
      void this.render();
    });
    const failed = fights.filter((fight) => results.some(({ combat, ok }) => combat === fight.combat && !ok));
    const done = results.length - failed.length;
    if (done) notify("info", plural("EMBATE.Archive.done", done));
    if (failed.length)
      notify("warn", t("EMBATE.Archive.failed", { names: formatList(failed.map(({ began }) => fightName(began))) }));
    this.#progress = undefined;
    this.fights = await finishedFights();
    await (failed.length ? this.render() : this.close());
    noteFightChange();
  }
}

async function show(fights: FinishedFight[], chosen: string[]): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  const window = open instanceof ArchiveWindow ? open : new ArchiveWindow();
  window.fights = fights;
  for (const combat of chosen) window.chosen.add(combat);
  await window.render({ force: true });
}

export async function openArchive(): Promise<void> {
  if (mayNarrate()) await show(await finishedFights(), []);
}

/** For a combat that has just been deleted. Nothing waits for the answer. */
export async function offerToArchive(ended: Combat.Implementation): Promise<void> {
  if (!game.user.isGM || isNewerWorld() || wasDiscarded(ended)) return;
  const fights = await finishedFights();
  if (fights.some(({ combat }) => combat === ended.id)) await show(fights, [ended.id ?? ""]);
}

import { cardOf } from "../../data/card-data.ts";
import type { Command } from "../../rules/core/commands.ts";
import { act, preview } from "../act.ts";
import { boardId } from "../board/board.ts";
import { findDemo, setUpDemo, showChat, type Demo } from "./demo.ts";

const STEPS = [
  { id: "sheet", selector: ".window-content" },
  { id: "target", selector: '.embate-piece:has([data-action="mark"][aria-pressed="true"])' },
  { id: "attack", selector: '[data-item-id] [data-action="use"]' },
  { id: "card", selector: ".embate-card" },
];

const TOUR_ID = "firstAttack";
const DRAWING = { tries: 40, pause: 50 };

/** A tour blocks clicks on the page, so it makes the attack itself, if the rules allow one now. */
async function attack({ hero, foe }: Demo): Promise<void> {
  const item = hero.items.find(({ type }) => type === "weapon")?.id ?? undefined;
  const command: Command = { do: "use", by: hero.uuid, item, targets: [foe.uuid] };
  if (!preview(command).refusal) await act(command);
}

function latestCard({ combat }: Demo): Element | null {
  const message = game.messages.contents.findLast((each) => cardOf(each)?.combat === combat.id);
  return ui.sidebar?.element.querySelector(`[data-message-id="${message?.id}"]`) ?? null;
}

function rootOf(step: string | undefined, demo: Demo): Element | null {
  if (step === "card") return latestCard(demo);
  const id = step === "target" ? boardId(demo.combat) : demo.hero.sheet?.id;
  return foundry.applications.instances.get(id ?? "")?.element ?? null;
}

class FirstAttackTour extends foundry.nue.Tour {
  override async start(): Promise<void> {
    if (await setUpDemo()) await super.start();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const demo = findDemo();
    if (!demo || this.currentStep?.id !== "card") return;
    showChat();
    await attack(demo);
    // The chat draws a message a moment after it is created.
    for (let tries = 0; tries < DRAWING.tries && !latestCard(demo); tries++) {
      await new Promise((resolve) => setTimeout(resolve, DRAWING.pause));
    }
  }

  /** Other sheets and cards may be on the page, so each step looks inside the demo's own. */
  protected override _getTargetElement(selector: string): Element | null {
    const demo = findDemo();
    const root = demo && rootOf(this.currentStep?.id, demo);
    return root?.querySelector(selector) ?? ui.sidebar?.element ?? null;
  }
}

export function registerTour(): void {
  const tour = new FirstAttackTour({
    namespace: "embate",
    id: TOUR_ID,
    title: "EMBATE.Tour.title",
    description: "EMBATE.Tour.description",
    display: true,
    restricted: true,
    steps: STEPS.map((step) => ({
      ...step,
      title: `EMBATE.Tour.Title.${step.id}`,
      content: `EMBATE.Tour.Text.${step.id}`,
    })),
  });
  game.tours.register("embate", TOUR_ID, tour);
}

export async function startTour(): Promise<void> {
  await game.tours.get(`embate.${TOUR_ID}`)?.start();
}

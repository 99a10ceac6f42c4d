import type { Command } from "../../rules/core/commands.ts";
import { preview } from "../act.ts";
import { boardId } from "../board/board.ts";
import { actInDemo, findDemo, setUpDemoFor, showChat, type Demo } from "./demo.ts";

const STEPS = [
  { id: "sheet", selector: ".window-content" },
  { id: "target", selector: '.embate-piece:has([data-action="mark"][aria-pressed="true"])' },
  { id: "attack", selector: '[data-item-id] [data-action="use"]' },
  { id: "card", selector: ".embate-card" },
];

const TOUR_ID = "firstAttack";
const DRAWING = { tries: 40, pause: 50 };

/** The card of the attack that this run of the tour has made. */
let attackCard: string | undefined;

function attackIn({ hero, foe }: Demo): Command {
  const item = hero.items.find(({ type }) => type === "weapon")?.id ?? undefined;
  return { do: "use", by: hero.uuid, item, targets: [foe.uuid] };
}

/** What the tour's texts say: it is the hero's turn, and the thug stands within her reach. */
function isAsDescribed(demo: Demo): boolean {
  const { combat, hero, foe } = demo;
  return combat.combatant?.actor === hero && !foe.isDefeated && !foe.hidden && !preview(attackIn(demo)).refusal;
}

/** A tour blocks clicks on the page, so it makes the attack itself, once. */
async function attack(demo: Demo): Promise<void> {
  if (attackCard) return;
  const result = await actInDemo(attackIn(demo));
  if (result.ok) attackCard = result.card;
}

function drawnCard(): Element | null {
  return ui.sidebar?.element.querySelector(`[data-message-id="${attackCard}"]`) ?? null;
}

function rootOf(step: string | undefined, demo: Demo): Element | null {
  if (step === "card") return drawnCard();
  const id = step === "target" ? boardId(demo.combat) : demo.hero.sheet?.id;
  return foundry.applications.instances.get(id ?? "")?.element ?? null;
}

class FirstAttackTour extends foundry.nue.Tour {
  override async start(): Promise<void> {
    attackCard = undefined;
    if (await setUpDemoFor(isAsDescribed)) await super.start();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const demo = findDemo();
    if (!demo || this.currentStep?.id !== "card") return;
    showChat();
    await attack(demo);
    // The chat draws a message a moment after it is created.
    for (let tries = 0; tries < DRAWING.tries && !drawnCard(); tries++) {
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

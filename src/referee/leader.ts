// Which tab referees: of the active narrator's tabs, the last to have written its id to the user.
import { isNewerWorld } from "../data/format.ts";
import { broadcast, listen } from "./channel.ts";

/** How long a new leader waits for the old one, which may be gone, to finish its last job. */
const HANDOVER_MS = 2000;
/** A leader that is silent for this long is taken to be gone. */
const SILENCE_MS = 3000;

const tab = foundry.utils.randomID();
const released = new Set<string>();
let wake: (() => void) | undefined;
let pongs = 0;
let check: Promise<void> | undefined;
let hasRival = false;

function leadingTab(): string | undefined {
  return game.users.activeGM?.getFlag("embate", "tab");
}

export function isLeading(): boolean {
  return leadingTab() === tab;
}

export async function claimLead(): Promise<void> {
  if (!isNewerWorld()) await game.user.setFlag("embate", "tab", tab);
}

/** A trip to the server: when it ends, this tab has heard everything that happened before it. */
async function catchUp(): Promise<void> {
  await game.user.setFlag("embate", "check", foundry.utils.randomID());
}

/** A tab that was frozen may not have heard yet that its rival took over. */
export async function confirmLead(): Promise<boolean> {
  if (hasRival && isLeading()) await catchUp();
  return isLeading();
}

async function takeLeadIfSilent(): Promise<void> {
  const [leader, pongsBefore] = [leadingTab(), pongs];
  const isSilent = (): boolean => pongs === pongsBefore && leadingTab() === leader && game.user.isActiveGM;
  broadcast("ping", {});
  await new Promise((resolve) => void setTimeout(resolve, SILENCE_MS));
  // The slow link may be this tab's own, and two tabs would then take the lead from each other for ever.
  if (isSilent()) await catchUp();
  if (isSilent()) await claimLead();
}

/** Foundry does not report that one of a user's two tabs has closed, so the other asks whenever there is work. */
export async function checkOnLeader(): Promise<void> {
  if (isLeading() || !game.user.isActiveGM || isNewerWorld()) return;
  await (check ??= takeLeadIfSilent().finally(() => (check = undefined)));
}

export function releaseLead(): void {
  broadcast("released", { tab });
}

async function handoverFrom(previous: string | undefined): Promise<void> {
  if (previous && !released.has(previous)) {
    await new Promise<void>((resolve) => {
      wake = () => released.has(previous) && resolve();
      setTimeout(resolve, HANDOVER_MS);
    });
  }
}

interface Watchers {
  /** `handover` settles once no other tab can still be writing. */
  gained: (handover: Promise<void>) => void;
  lost: () => void;
}

export function watchLead({ gained, lost }: Watchers): void {
  let leader = leadingTab();
  // Until this tab has seen a whole handover, another narrator may have been leading a moment ago.
  let hasPredecessor = game.users.some((user) => user.isGM && user.active && Boolean(user.getFlag("embate", "tab")));
  const review = (): void => {
    const previous = leader;
    leader = leadingTab();
    if (leader === previous) return;
    released.delete(leader ?? "");
    if (previous === tab) lost();
    if (leader === tab) gained(handoverFrom(previous ?? (hasPredecessor ? "unknown" : undefined)));
    hasPredecessor = true;
    void checkOnLeader();
  };
  listen("released", (message) => {
    released.add(message.tab);
    wake?.();
  });
  listen("ping", () => {
    if (!isLeading()) return;
    hasRival = true;
    broadcast("pong", {});
  });
  listen("pong", () => pongs++);
  Hooks.on("updateUser", review);
  Hooks.on("userConnected", review);
}

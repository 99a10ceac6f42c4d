import { isNewerWorld } from "../../data/format.ts";
import { showChat } from "./demo.ts";
import { registerTour } from "./tour.ts";

async function welcomeOnce(): Promise<void> {
  if (game.users.activeGM !== game.user || game.settings.get("embate", "welcomed") || isNewerWorld()) return;
  // The tab may have closed between the two writes.
  if (!game.messages.some(({ type }) => type === "welcome")) {
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const content = game.i18n.localize("EMBATE.Welcome.title");
    await ChatMessage.implementation.create({
      type: "welcome",
      content,
      speaker: { alias: game.system.title },
      whisper,
    });
  }
  await game.settings.set("embate", "welcomed", true);
  // Foundry starts with its sidebar folded away.
  showChat();
}

export function registerWelcome(): void {
  Hooks.once("setup", registerTour);
  Hooks.once("ready", () => void welcomeOnce());
}

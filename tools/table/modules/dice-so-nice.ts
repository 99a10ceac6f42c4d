// A stand-in for the Dice So Nice module: its hooks and its wait, with no dice on screen.

export interface DiceOptions {
  /** False as with "hide NPC rolls", "only my dice" or "disable during combat": each throw completes at once. */
  animates?: boolean;
}

interface Message {
  id: string;
  author: { name: string };
  isRoll: boolean;
  isContentVisible: boolean;
}

interface Tab {
  game: { dice3d?: unknown };
  Hooks: {
    on(hook: string, listener: (...args: never[]) => void): number;
    callAll(hook: string, ...args: unknown[]): void;
  };
}

/**
 * Switches the module on in a tab. `game.dice3d.land()` ends the throws in the air, and `game.dice3d.looks` names the
 * user whose colours each throw had. It uses nothing outside itself, so `page.evaluate` can send it to a browser.
 */
export function installDiceSoNice({ animates = true }: DiceOptions = {}, tab = globalThis as unknown as Tab): void {
  const { game, Hooks } = tab;
  const inTheAir: string[] = [];
  const looks: string[] = [];
  const complete = (id: string): void => Hooks.callAll("diceSoNiceRollComplete", id);

  function throwDice({ id, author, isRoll, isContentVisible }: Message): void {
    const interception = { willTrigger3DRoll: isRoll && isContentVisible };
    Hooks.callAll("diceSoNiceMessageProcessed", id, interception);
    // A roll that this user cannot see never completes.
    if (!interception.willTrigger3DRoll) return;
    if (!animates) return void Promise.resolve(id).then(complete);
    const context = { user: author };
    Hooks.callAll("diceSoNiceRollStart", id, context);
    looks.push(context.user.name);
    inTheAir.push(id);
  }

  Hooks.on("createChatMessage", throwDice);
  Hooks.on("updateChatMessage", (message: Message, changed: { rolls?: unknown }) => {
    if (changed.rolls) throwDice(message);
  });
  game.dice3d = {
    looks,
    land: () => inTheAir.splice(0).forEach(complete),
    /** Hears only the completions that come after it is called. */
    waitFor3DAnimationByMessageID: (id: string) =>
      new Promise((resolve) => {
        Hooks.on("diceSoNiceRollComplete", (completed: string) => completed === id && resolve(true));
      }),
  };
}

// Dice So Nice animates a message's rolls by itself. We keep the verdict back until they land, and say whose they are.

interface Dice3d {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** The module's decision on a message. Other modules may still change it, so it is read as late as possible. */
export interface Interception {
  willTrigger3DRoll: boolean;
}

/** In case the module never reports the end of a throw, as in a tab that is in the background. */
const LONGEST_THROW_MS = 8000;

/** The module's wait hears only later completions, so we note for ourselves when there is nothing to wait for. */
const interceptions = new WeakMap<ChatMessage.Implementation, Interception>();

function dice3d(): Dice3d | undefined {
  return "dice3d" in game ? (game.dice3d as Dice3d | undefined) : undefined;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function note(id: string, interception: Interception): void {
  const message = game.messages.get(id);
  if (message) interceptions.set(message, interception);
}

/** Dice take the colours of the message's author, who is always a narrator, unless `rollerOf` names another user. */
export function followDiceSoNice(rollerOf: (id: string) => User.Implementation | undefined): void {
  Hooks.on("diceSoNiceMessageProcessed", note);
  Hooks.on("diceSoNiceRollComplete", (id) => note(id, { willTrigger3DRoll: false }));
  Hooks.on("diceSoNiceRollStart", (id, context) => {
    context.user = rollerOf(id ?? "") ?? context.user;
  });
}

async function waitForThrow(message: ChatMessage.Implementation): Promise<void> {
  // The module starts its throw in the same hook that brings us here, perhaps after us.
  await pause(0);
  const isInTheAir = interceptions.get(message)?.willTrigger3DRoll ?? message.isContentVisible;
  if (isInTheAir) await dice3d()?.waitFor3DAnimationByMessageID?.(message.id ?? "");
  interceptions.delete(message);
}

/** Settles when this client's dice for a message stop. Null without the module, so that nothing waits. */
export function diceLanding(message: ChatMessage.Implementation): Promise<unknown> | null {
  if (!dice3d()?.waitFor3DAnimationByMessageID) return null;
  return Promise.race([waitForThrow(message).catch(() => {}), pause(LONGEST_THROW_MS)]);
}

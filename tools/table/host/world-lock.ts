import { ClassicLevel } from "classic-level";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../cli/messages.ts";

/**
 * Holds a world's folder for this process, and returns the way to let go. The lock is that of an empty LevelDB: the
 * operating system keeps it, so it knows every spelling of the path, lasts through sleep, and ends with the process.
 */
export async function lockWorld(folder: string): Promise<() => Promise<void>> {
  const location = join(realpathSync.native(folder), ".lock");
  const lock = new ClassicLevel(location);
  try {
    await lock.open().catch(async (error: Error) => {
      if (isHeld(error)) throw error;
      // It holds no data, so whatever has damaged it need not keep the world shut.
      await ClassicLevel.destroy(location);
      await lock.open();
    });
  } catch (error) {
    throw isHeld(error) ? new Failure("worldInUse", { folder }) : (Object(error).cause ?? error);
  }
  return () => lock.close();
}

function isHeld(error: unknown): boolean {
  return Object(error).cause?.code === "LEVEL_LOCKED";
}

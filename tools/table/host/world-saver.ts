import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { message, reasonOf } from "../../cli/messages.ts";
import type { Generation, Write } from "../core/protocol.ts";
import type { StoredWorld } from "../server/world-server.ts";
import { JOURNAL_NAME, journalLine, WORLD_FILE, worldText, type SavedWorld } from "./world-files.ts";

/** The journal is folded in once it outgrows both this and the world, so a write costs the same in a world of any size. */
const SMALL_JOURNAL = 1_000_000;

/** Writes a world's files. It never waits, so nothing can change between a save's first byte and its last. */
export class WorldSaver {
  #journal = "";
  #journalBytes = 0;
  #foldAt = SMALL_JOURNAL;
  #isFailing = false;

  constructor(
    private readonly folder: string,
    private readonly generation: Generation,
    private readonly current: () => StoredWorld,
  ) {}

  /** Goes on from the files as they are. */
  resume({ journal, bytes }: Pick<SavedWorld, "journal" | "bytes">): void {
    this.#journal = journal;
    this.#journalBytes = bytes.journal;
    this.#foldAt = Math.max(SMALL_JOURNAL, bytes.world);
  }

  /** Returns once the write is on the disk, and throws if it is not. Call it before the write is applied. */
  append(write: Write): void {
    const line = journalLine(write);
    if (this.#journalBytes > this.#foldAt) this.fold();
    try {
      // Someone has deleted it, or some of its lines.
      if (this.#bytesOnDisk() < this.#journalBytes) this.saveWhole();
      const file = join(this.folder, this.#journal);
      // A kill or a full disk may have left part of a line.
      if (fs.existsSync(file)) fs.truncateSync(file, this.#journalBytes);
      fs.appendFileSync(file, line, { flush: true });
    } catch (error) {
      if (!this.#isFailing) console.error(message("notSaved", { folder: this.folder, reason: reasonOf(error) }));
      this.#isFailing = true;
      throw error;
    }
    this.#journalBytes += Buffer.byteLength(line);
    this.#isFailing = false;
  }

  #bytesOnDisk(): number {
    return fs.statSync(join(this.folder, this.#journal), { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Moves the journal's writes into the world's file. If that fails, they are still safe where they are. */
  fold(): void {
    if (this.#journalBytes === 0) return;
    try {
      this.saveWhole();
    } catch (error) {
      this.#foldAt = this.#journalBytes * 2;
      console.error(message("notFolded", { folder: this.folder, reason: reasonOf(error) }));
    }
  }

  saveWhole(): void {
    const journal = `changes-${randomBytes(6).toString("hex")}.jsonl`;
    const bytes = Buffer.from(worldText(this.current(), this.generation, journal));
    const draft = join(this.folder, `${WORLD_FILE}.part`);
    try {
      fs.writeFileSync(draft, bytes, { flush: true });
      fs.renameSync(draft, join(this.folder, WORLD_FILE));
    } finally {
      fs.rmSync(draft, { force: true });
    }
    const folded = this.#journal;
    this.resume({ journal, bytes: { world: bytes.length, journal: 0 } });
    if (folded) fs.rmSync(join(this.folder, folded), { force: true });
  }

  /**
   * Saves the current world in place of the one in the folder, readable or not, and returns where that one is kept.
   * It is copied and not moved, so that the folder holds a whole world at every moment.
   */
  replaceKeepingOld(): string {
    const journals = fs.readdirSync(this.folder).filter((name) => JOURNAL_NAME.test(name));
    const shelf = join(this.folder, "old");
    fs.mkdirSync(shelf, { recursive: true });
    const copy = fs.mkdtempSync(join(shelf, `${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z-`));
    try {
      for (const name of [...journals, WORLD_FILE])
        fs.writeFileSync(join(copy, name), fs.readFileSync(join(this.folder, name)), { flush: true });
      this.saveWhole();
    } catch (error) {
      fs.rmSync(copy, { recursive: true });
      throw error;
    }
    for (const name of journals) fs.rmSync(join(this.folder, name));
    return copy;
  }
}

// The first release's rules, to measure today's against in the same run.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const RELEASE = "bf499ea";

/** Its `embate/rules`, from source as ours is. Null where the repository lacks the commit, as a shallow clone does. */
export async function releasedRules() {
  if (spawnSync("git", ["cat-file", "-e", `${RELEASE}^{commit}`]).status !== 0) return null;
  const folder = mkdtempSync(join(tmpdir(), "embate-release-"));
  try {
    const archive = join(folder, "release.tar");
    execFileSync("git", ["archive", "--output", archive, RELEASE, "package.json", "src/rules"]);
    execFileSync("tar", ["-xf", archive, "-C", folder]);
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    return await import(pathToFileURL(join(folder, "src/rules/index.ts")).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { replaceBareLinks } from "../../text/plain-text.ts";
import { testName } from "./title.ts";

function documentName(uuid: string): string {
  try {
    const name = foundry.utils.fromUuidSync(uuid, { strict: false })?.name;
    return typeof name === "string" ? name : "…";
  } catch {
    // The uuid is whatever its author typed.
    return "…";
  }
}

/** A description's links that have no label of their own, named for this reader. */
export function withLinkNames(text: string): string {
  return replaceBareLinks(text, {
    documentName,
    testName: (test) => testName({ test: test.length === 1 ? test.toLowerCase() : test }),
  });
}

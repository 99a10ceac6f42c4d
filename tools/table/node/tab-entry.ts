/** The script that starts a tab. It runs in the tab's own global scope, beside the system's script. */
import { boot, type BootOptions } from "../core/boot.ts";
import { Die } from "../core/formula.ts";

export interface TabHost extends Omit<BootOptions, "scope" | "connection"> {
  send: (text: string) => void;
  isUp: () => boolean;
  listen: (receive: (text: string) => void) => void;
  fixedFace: (faces: number) => number | undefined;
}

export function startTab(host: TabHost): Promise<void> {
  Die.fixedFace = host.fixedFace;
  return boot({
    ...host,
    scope: globalThis,
    connection: {
      send: (message) => host.send(JSON.stringify(message)),
      isUp: host.isUp,
      listen: (receive) => host.listen((text) => receive(JSON.parse(text))),
    },
  });
}

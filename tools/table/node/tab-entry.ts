/** The script that starts a tab. It runs inside the tab's own realm, beside the system's script. */
import { boot, type BootOptions } from "../core/boot.ts";
import { Die } from "../core/formula.ts";

export interface TabHost extends Omit<BootOptions, "scope" | "connection"> {
  send: (text: string) => void;
  isUp: () => boolean;
  listen: (receive: (text: string) => void) => void;
  now: () => number;
  random: () => number;
  fixedFace: (faces: number) => number | undefined;
}

export function startTab(host: TabHost): Promise<void> {
  Math.random = host.random;
  Die.fixedFace = host.fixedFace;
  globalThis.Date = new Proxy(Object.assign(Date, { now: () => Math.floor(host.now()) }), {
    construct: (Real, args, Target) => Reflect.construct(Real, args.length > 0 ? args : [host.now()], Target),
  });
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

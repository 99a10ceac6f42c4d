import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer, type WebSocket } from "ws";
import type { Generation, Manifest, WorldData } from "../core/protocol.ts";
import { readPacks, type PackSource } from "../server/packs.ts";
import { WorldServer, type Saving, type StoredWorld } from "../server/world-server.ts";
import { asLanguage, type Language } from "../wording.ts";
import { defaultIcon, fileIn, NOT_FOUND, reply, type Reply } from "./files.ts";
import { gamePage, joinPage, type Look, type Seat } from "./pages.ts";

/** Everything is served under a prefix, so that a path which ignores it fails here as it would on such a server. */
const PREFIX = "/table/";
export const SHELL_FOLDER = fileURLToPath(new URL("../../../build/table", import.meta.url));

interface TableOptions {
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  world: WorldData;
  /** The packs of `dist`, from a caller that starts many tables and reads them once. */
  packs?: PackSource;
  /** Lets browsers keep files without asking again. Only for a build that will not change. */
  mayCache?: boolean;
  /** A script that each game page runs first. It may set `compiledTemplates`. */
  prelude?: string;
  /** The built system. */
  dist: string;
  /** The bundled shell. */
  shell?: string;
  /** Without it, the world lasts until the table closes. */
  saving?: Saving;
}

export interface Table {
  url: string;
  /** Breaks the line of each of a user's tabs. Returns what mends it. */
  cut(userName: string): () => void;
  stored(): StoredWorld;
  close(): Promise<void>;
}

/** Host stops another site's name from being pointed at this port, and Origin stops its pages from calling in. */
function isLocal({ headers: { host, origin }, socket: { localPort } }: IncomingMessage): boolean {
  const suffix = localPort === 80 ? "" : `:${localPort}`;
  return (
    [`127.0.0.1${suffix}`, `localhost${suffix}`].includes(host ?? "") &&
    (origin === undefined || origin === `http://${host}`)
  );
}

function redirect(location: string): Reply {
  return { status: 302, headers: { location }, body: "" };
}

function addressOf(request: IncomingMessage): URL {
  return new URL(`http://127.0.0.1${request.url}`);
}

function languageFor(request: IncomingMessage): Language {
  return asLanguage(addressOf(request).searchParams.get("language") ?? request.headers["accept-language"]);
}

export async function serveTable({
  port,
  generation,
  world,
  packs,
  mayCache = false,
  prelude,
  dist,
  shell = SHELL_FOLDER,
  saving = {},
}: TableOptions): Promise<Table> {
  const manifest: Manifest = JSON.parse(await readFile(join(dist, "system.json"), "utf8"));
  const worldServer = new WorldServer({
    manifest,
    generation,
    world,
    saving,
    packs: packs ?? (await readPacks(dist, manifest)),
  });
  const seats = (): Seat[] => worldServer.users().map((user) => ({ id: String(user._id), name: String(user.name) }));
  const seatAt = ({ searchParams }: URL): Seat | undefined =>
    seats().find(({ id }) => id === searchParams.get("userid"));

  async function answer(request: IncomingMessage): Promise<Reply> {
    if (!isLocal(request)) return reply("The practice table answers only its own pages on this computer.", "", 403);
    const address = addressOf(request);
    const { pathname, searchParams } = address;
    if (pathname === "/" || pathname === PREFIX) return redirect(`${PREFIX}join`);
    if (!pathname.startsWith(PREFIX)) return NOT_FOUND;
    const path = decodeURIComponent(pathname.slice(PREFIX.length));
    const look: Look = {
      language: languageFor(request),
      theme: searchParams.get("theme") === "light" ? "light" : "dark",
    };
    if (path === "join") return reply(joinPage(look, seats()), ".html");
    if (path === "game") {
      const seat = seatAt(address);
      if (!seat) return redirect(`${PREFIX}join`);
      return reply(gamePage(look, seat, manifest, generation, prelude ? ["prelude.js"] : []), ".html");
    }
    if (path === "prelude.js" && prelude) return reply(prelude, ".js");
    for (const [route, folder] of [
      ["shell/", shell],
      [`systems/${manifest.id}/`, dist],
    ] as const) {
      if (path.startsWith(route)) return fileIn(folder, path.slice(route.length));
    }
    const icon = /^icons\/svg\/([\w-]+)\.svg$/.exec(path)?.[1];
    return icon ? defaultIcon(icon) : NOT_FOUND;
  }

  const seated = new WeakMap<WebSocket, string>();
  /** By user id: settles when that user's broken line is back. */
  const breaks = new Map<string, Promise<void>>();

  function cut(userName: string): () => void {
    const id = seats().find(({ name }) => name === userName)?.id;
    if (!id) throw new Error(`This world has no user named ${userName}.`);
    let mend: () => void;
    breaks.set(id, new Promise((resolve) => (mend = resolve)));
    for (const socket of sockets.clients) if (seated.get(socket) === id) socket.terminate();
    return () => mend();
  }

  function seatTab(socket: WebSocket, userId: string, language: Language): void {
    seated.set(socket, userId);
    const line = worldServer.connect(userId, (text) => socket.send(text), language);
    socket.on("close", () => line.close());
    socket.on("error", () => socket.terminate());
    socket.on("message", (data: Buffer) => {
      try {
        line.receive(data.toString());
      } catch (error) {
        console.error("The practice table could not handle a message:", error);
        socket.close();
      }
    });
  }

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => {
    void answer(request)
      .catch(() => reply("Bad request", "", 400))
      .then(({ status, headers, body }) => {
        const isKept = mayCache && status === 200 && !headers["content-type"]?.startsWith("text/html");
        const caching = isKept ? "max-age=3600" : "no-cache";
        response
          .writeHead(status, { ...headers, "cache-control": caching, "x-content-type-options": "nosniff" })
          .end(body);
      });
  });
  server.on("upgrade", (request, stream, head) => {
    const seat = isLocal(request) && request.url?.startsWith(`${PREFIX}socket?`) && seatAt(addressOf(request));
    stream.on("error", () => stream.destroy());
    if (!seat) return void stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    void Promise.resolve(breaks.get(seat.id)).then(() =>
      sockets.handleUpgrade(request, stream, head, (socket) => seatTab(socket, seat.id, languageFor(request))),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    cut,
    stored: () => worldServer.stored(),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

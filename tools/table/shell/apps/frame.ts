import { client } from "../client.ts";
import { closest, el, icon, iconButton } from "../dom.ts";
import { label } from "../labels.ts";
import type { AppOptions, HeaderControl, Position } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  icon: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

interface Framed {
  readonly id: string;
  readonly options: AppOptions;
  readonly minimized: boolean;
  setPosition(position: Position): unknown;
  minimize(): Promise<void>;
  maximize(): Promise<void>;
}

function follow(start: PointerEvent, moved: (dx: number, dy: number) => unknown): void {
  if (start.button !== 0) return;
  start.preventDefault();
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("pointermove", (event) => moved(event.clientX - start.clientX, event.clientY - start.clientY), {
    signal,
  });
  addEventListener("pointerup", () => stop.abort(), { signal });
}

/** Gives a window its header, content area and handles for dragging and resizing. */
export function buildFrame(app: Framed, root: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  const parts = {
    icon: el("i", { class: "window-icon", "aria-hidden": "true" }),
    title: el("h1", { class: "window-title", id: `${app.id}-window-title` }),
    controls: iconButton("ellipsis-vertical", label("more"), {
      class: "header-control icon",
      "data-action": "toggleControls",
    }),
    close: iconButton("xmark", label("close"), { class: "header-control icon", "data-action": "close" }),
  };
  const header = el("header", { class: "window-header" }, ...Object.values(parts));
  const controlsDropdown = el("menu", { class: "controls-dropdown", hidden: true });
  header.addEventListener("pointerdown", (event) => {
    const { left, top } = root.getBoundingClientRect();
    if (!closest(event, "button")) follow(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (!closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  const resize = (event: PointerEvent): void => {
    const { width, height } = root.getBoundingClientRect();
    follow(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  };
  root.append(header, controlsDropdown, content);
  if (resizable) root.append(el("div", { class: "window-resize-handle", onpointerdown: resize }));
  // A form may not take the dialog role; its name makes it a landmark instead.
  if (!["form", "dialog"].includes(root.localName)) root.role = "dialog";
  root.setAttribute("aria-labelledby", parts.title.id);
  return { ...parts, header, controlsDropdown, content };
}

export function drawControls(frame: Frame, controls: HeaderControl[]): void {
  const shown = controls.filter(({ visible }) => (typeof visible === "function" ? visible() : visible !== false));
  frame.controls.hidden = shown.length === 0;
  frame.controlsDropdown.replaceChildren(
    ...shown.map((control) => {
      const button = el(
        "button",
        { type: "button", class: "control", onclick: control.onClick },
        control.icon ? icon(control.icon) : null,
        client.game.i18n.localize(control.label),
      );
      return el("li", { class: "header-control", "data-action": control.action }, button);
    }),
  );
}

/** Sizes a window, centers it if it has no place yet, and keeps it on the screen. */
export function place(root: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    const size = position[side];
    root.style[side] = typeof size === "number" ? `${size}px` : "";
  }
  const within = (wanted: number | undefined, room: number): number => Math.max(0, Math.min(wanted ?? room / 2, room));
  const left = within(position.left, innerWidth - root.offsetWidth);
  const top = within(position.top, innerHeight - root.offsetHeight);
  Object.assign(root.style, { left: `${left}px`, top: `${top}px`, maxHeight: `${innerHeight - top}px` });
  return { ...position, left, top };
}

// A small screen has room for one view at a time.
import { button, fill, part } from "../base/dom.js";
import { smallScreen } from "../base/screen.js";

export type ViewName = "tree" | "panel" | "spells";

const buttons = new Map<ViewName, HTMLElement>();

export function showView(view: ViewName): void {
    document.body.dataset.view = view;
    for (const [name, each] of buttons) each.ariaPressed = String(name === view);
}

/** The first view is the one to begin with, and the one that a large screen shows with all others beside it. */
export function connectViews(labels: ReadonlyMap<ViewName, string>): void {
    for (const [name, label] of labels) buttons.set(name, button("", () => showView(name), label));
    fill(part("views"), ...buttons.values());
    const [first = "tree"] = labels.keys();
    smallScreen.addEventListener("change", () => showView(first));
    showView(first);
}

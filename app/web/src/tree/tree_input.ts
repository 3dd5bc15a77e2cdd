import { isTyping, part } from "../base/dom.js";
import type { Context } from "../plan/context.js";
import { learn, refund } from "../plan/purchases.js";
import type { Point } from "./geometry.js";
import { Gestures } from "./gestures.js";
import type { TreeView } from "./tree_view.js";

const ZOOM_STEP = 1.4;
const ARROWS: Partial<Record<string, Point>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};

/** A choice node first shows its options, on a card that takes the focus. */
function activate(context: Context, skill: number): void {
    if (context.game.optionCount(skill) === 0) {
        learn(context, skill);
    } else {
        context.selection.select(skill, true);
        part("card").focus();
    }
}

/** A mouse selects by pointing and learns by a click. A finger selects by a tap, and learns by a second. */
function connectPointers(context: Context, view: TreeView): void {
    const { selection } = context;
    const viewport = part("viewport");
    const gestures = new Gestures(viewport, view.camera);
    let isTouch = false;

    gestures.began.listen(() => selection.clear());
    viewport.addEventListener("pointerdown", (event) => {
        isTouch = event.pointerType !== "mouse";
        part("hint").hidden = isTouch;
    });
    viewport.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "mouse" || event.buttons !== 0 || selection.isPinned) return;
        const tile = view.tileAt(event.target);
        if (tile) selection.select(tile.placed.skill);
        else selection.clear();
    });
    viewport.addEventListener("pointerleave", (event) => {
        if (event.pointerType === "mouse" && !selection.isPinned) selection.clear();
    });
    viewport.addEventListener("click", (event) => {
        const isByKey = event.detail === 0;
        if (gestures.hasDragged && !isByKey) return;
        const skill = view.tileAt(event.target)?.placed.skill;
        if (skill === undefined) {
            selection.clear();
        } else if (isTouch && !isByKey && !(selection.isPinned && selection.skill === skill)) {
            selection.select(skill, true);
        } else {
            if (selection.skill !== skill) selection.select(skill);
            activate(context, skill);
        }
    });
    viewport.addEventListener("contextmenu", (event) => {
        const tile = view.tileAt(event.target);
        if (tile || isTouch) event.preventDefault();
        if (tile && !isTouch) refund(context, tile.placed.skill);
    });
}

function connectKeys(context: Context, view: TreeView): void {
    const world = part("world");
    world.addEventListener("focusin", (event) => {
        const tile = view.tileAt(event.target);
        view.moveTabStop(tile);
        if (!tile?.button.matches(":focus-visible")) return;
        view.camera.reveal(tile.placed.centre);
        context.selection.select(tile.placed.skill);
    });
    world.addEventListener("focusout", (event) => {
        if (!context.selection.isPinned && !view.tileAt(event.relatedTarget)) context.selection.clear();
    });
    world.addEventListener("keydown", (event) => {
        const [tile, way] = [view.tileAt(event.target), ARROWS[event.key]];
        if (!tile || event.defaultPrevented || event.altKey) return;
        if (way) view.neighbourOf(tile, way)?.button.focus({ preventScroll: true });
        else if (event.key === "Delete" || event.key === "Backspace") refund(context, tile.placed.skill);
        else return;
        event.preventDefault();
    });
}

function connectZoom({ camera }: TreeView): void {
    const commands = [
        { id: "zoom-in", keys: ["+", "="], run: () => camera.stepZoom(ZOOM_STEP) },
        { id: "zoom-out", keys: ["-"], run: () => camera.stepZoom(1 / ZOOM_STEP) },
        { id: "fit", keys: ["0"], run: () => camera.fit() },
    ];
    for (const { id, run } of commands) part(id).addEventListener("click", run);
    window.addEventListener("keydown", (event) => {
        if (event.defaultPrevented || event.ctrlKey || event.metaKey || isTyping(event)) return;
        commands.find(({ keys }) => keys.includes(event.key))?.run();
    });
}

export function connectTreeInput(context: Context, view: TreeView): void {
    connectPointers(context, view);
    connectKeys(context, view);
    connectZoom(view);
}

import type { Game } from "espalier";
import type { Icons } from "./icons.js";
import type { Planner } from "./planner.js";
import type { Selection } from "./selection.js";
import type { Words } from "./words.js";

/** What every view draws from. */
export interface Context {
    readonly game: Game;
    readonly planner: Planner;
    readonly selection: Selection;
    readonly words: Words;
    readonly icons: Icons;
}

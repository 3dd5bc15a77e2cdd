import { isTyping, part, setText } from "../base/dom.js";
import type { Search } from "../plan/search.js";
import type { TreeView } from "./tree_view.js";

/** Enter goes to the next match, in any discipline, and Shift+Enter to the one before. */
export function connectSearchBox(search: Search, view: TreeView): void {
    const field = part("search-text", HTMLInputElement);
    let current: number | undefined;

    const showCount = () => {
        const count = search.matches.size;
        const place = current === undefined ? 0 : [...search.matches].indexOf(current) + 1;
        setText(part("search-count"), !search.isActive ? "" : place > 0 ? `${place} of ${count}` : `${count} found`);
    };
    const find = () => {
        current = undefined;
        search.find(field.value);
    };
    search.changed.listen(showCount);
    field.addEventListener("input", find);
    field.addEventListener("keydown", (event) => {
        if (event.key === "Enter") {
            const matches = [...search.matches];
            const at = current === undefined ? -1 : matches.indexOf(current);
            current = event.shiftKey ? matches.at(Math.max(at, 0) - 1) : matches[(at + 1) % matches.length];
            if (current !== undefined) view.goTo(current);
            showCount();
        } else if (event.key === "Escape") {
            field.value = "";
            find();
        }
    });
    window.addEventListener("keydown", (event) => {
        if (event.key !== "/" || event.defaultPrevented || isTyping(event)) return;
        event.preventDefault();
        field.select();
    });
}

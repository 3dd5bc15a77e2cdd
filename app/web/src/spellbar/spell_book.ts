// Lists the mod's recipes and rules as it wrote them, so that a player knows what to press.
import { element, fill, part, type Child } from "../base/dom.js";
import { indices } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import { listIn, partsIn } from "../plan/fields.js";

const MATCH_NOTES: Partial<Record<string, string>> = { any_order: "in any order", contains: "with anything else" };

const word = (text: string) => element("span", "word", text);

/** Any one of these elements. */
function anyOf({ planner, words, icons }: Context, elements: readonly number[]): Child[] {
    return elements.flatMap((index, position) => {
        const name = words.name("element", index);
        const icon = Object.assign(icons.ofElement(index, planner.language), { title: name, role: "img", ariaLabel: name });
        return [position > 0 && "/", icon];
    });
}

function spellRow(context: Context, spell: number): HTMLElement {
    const { game, planner, words, icons } = context;
    const isLocked = !planner.player.isUnlocked("spell", spell);
    const modes = listIn(game, "spell", spell, "mode").flat().map((id) => game.modes().indexOf(id));
    const without = partsIn(game, "spell", spell, "without").flat();
    const notes = [
        isLocked && "locked",
        ...(modes.includes(0) ? [] : modes.filter((mode) => mode > 0).map((mode) => words.mode(mode))),
        MATCH_NOTES[game.field("spell", spell, "match") ?? ""],
    ];
    const name = element("span", "", words.name("spell", spell), element("small", "", notes.filter(Boolean).join(" · ")));
    const parts = partsIn(game, "spell", spell, "recipe").flatMap((each) => anyOf(context, each));
    const recipe = element("span", "recipe", ...parts, without.length > 0 && word("without"), ...anyOf(context, without));
    const row = element("li", isLocked ? "row locked" : "row", element("span", "", icons.of("spell", spell), name), recipe);
    row.title = words.description("spell", spell);
    return row;
}

function ruleRow(context: Context, rule: number): HTMLElement {
    const { game, words } = context;
    const partsOf = (name: string) => partsIn(game, "rule", rule, name);
    const sum = (name: string) => partsOf(name).flatMap((each, position) => [position > 0 && word("+"), ...anyOf(context, each)]);
    const either = (name: string) => anyOf(context, partsOf(name).flat());
    const row = (...children: Child[]) => element("li", "recipe", ...children);
    const [product] = partsOf("into").flat();
    if (product !== undefined) return row(...sum("combine"), word("→"), ...either("into"), word(words.name("element", product)));
    if (partsOf("cancel").length > 0) return row(...sum("cancel"), word("cancel out"));
    if (partsOf("absorb").length > 0) return row(...either("by"), word("absorbs"), ...either("absorb"));
    return row(...either("limit"), word(`at most ${game.field("rule", rule, "max") ?? ""}`));
}

export function connectSpellBook(context: Context): void {
    const { game, planner } = context;
    const showSpells = () => fill(part("spell-list"), ...indices(game.count("spell")).map((spell) => spellRow(context, spell)));
    const showAll = () => {
        showSpells();
        fill(part("reaction-list"), ...indices(game.count("rule")).map((rule) => ruleRow(context, rule)));
    };
    planner.changed.listen(showSpells);
    planner.languageChanged.listen(showAll);
    showAll();
}

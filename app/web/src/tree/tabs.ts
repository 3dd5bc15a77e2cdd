import { button, element, fill, part, setText } from "../base/dom.js";
import { grouped, indices } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import type { Search } from "../plan/search.js";

/** A tab for each discipline, with what is spent there and how many skills match the search. */
export function connectTabs({ game, planner, words, icons }: Context, search: Search): void {
    const list = part("tabs");
    const tabs = indices(game.count("discipline")).map((discipline) => {
        const [name, spent, matches] = [element("span"), element("span", "count"), element("span", "count matches")];
        const tab = button("tab", () => planner.show(discipline), icons.of("discipline", discipline), name, spent, matches);
        tab.role = "tab";
        spent.title = "Spent";
        matches.title = "Found";
        return { tab, name, spent, matches };
    });
    fill(list, ...tabs.map(({ tab }) => tab));

    const update = () => {
        const found = grouped(search.matches, (skill) => planner.disciplineOf(skill));
        for (const [discipline, { tab, name, spent, matches }] of tabs.entries()) {
            tab.ariaSelected = String(discipline === planner.discipline);
            tab.tabIndex = discipline === planner.discipline ? 0 : -1;
            tab.title = words.description("discipline", discipline);
            setText(name, words.name("discipline", discipline));
            setText(spent, String(planner.player.spent(discipline) || ""));
            setText(matches, String(found.get(discipline)?.length ?? ""));
        }
    };
    const reveal = () => tabs[planner.discipline]?.tab.scrollIntoView({ block: "nearest", inline: "nearest" });
    for (const signal of [planner.changed, planner.disciplineChanged, planner.languageChanged, search.changed]) signal.listen(update);
    planner.disciplineChanged.listen(reveal);
    update();
    reveal();

    list.addEventListener("keydown", (event) => {
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        planner.show((planner.discipline + (event.key === "ArrowLeft" ? tabs.length - 1 : 1)) % tabs.length);
        tabs[planner.discipline]?.tab.focus();
    });
}

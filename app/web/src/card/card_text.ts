// What the card says of a skill.
import { element, type Child } from "../base/dom.js";
import { indices, listed } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import { statsChangedBy, unlockedBy } from "../plan/fields.js";
import { counted } from "../plan/words.js";

const MOST_LINES = 6;

const line = (text: string, style = ""): Child => text !== "" && element("p", style, text);

export function unlockNote({ game, words }: Context, skill: number, option?: number): string {
    const names = unlockedBy(game, skill, option).map(([kind, index]) => words.name(kind, index));
    return names.length > 0 ? `Unlocks ${listed(names)}` : "";
}

/** Stands in for the description of an owned skill that has none. */
function presentEffects({ game, planner, words }: Context, skill: number): string {
    const lines = [...new Set(statsChangedBy(game, skill))].flatMap((stat) =>
        planner.player
            .statSources(stat)
            .filter((source) => source.skill === skill)
            .map((source) => `${words.name("stat", stat)}: ${words.effect(stat, source)}`),
    );
    return lines.join("\n");
}

export function rankLines(context: Context, skill: number): Child[] {
    const { game, planner, words } = context;
    const { rank, ranks } = planner.stateOf(skill);
    const lines: Child[] = [];
    const present = rank > 0 ? words.description("skill", skill, rank) : "";
    if (rank > 0) {
        const heading = element("h3", "now", ranks > 1 ? `Rank ${rank} of ${ranks}` : "Learned");
        lines.push(element("div", "", heading, line(present || presentEffects(context, skill))));
    }
    if (rank < ranks) {
        const price = words.prices(game.prices(skill, rank + 1));
        const heading = rank > 0 ? `Next rank costs ${price}` : ranks > 1 ? `Rank 1 of ${ranks} costs ${price}` : `Costs ${price}`;
        const next = words.description("skill", skill, rank + 1);
        lines.push(element("div", "", element("h3", "", heading), next !== present && line(next)));
    }
    return lines;
}

export function noteLines(context: Context, skill: number): Child[] {
    const { game, planner, words, selection } = context;
    const { rank, ranks } = planner.stateOf(skill);
    const unlined = game.links(skill).filter((link) => !link.isArrow && planner.stateOf(link.from).visible);
    const rivals = unlined.filter((link) => link.kind === "excludes").map((link) => words.skill(link.from));
    const obstacles = rank < ranks ? words.obstacles(planner.player.unlockObstacles(skill), skill) : [];
    const { path } = selection;
    const route = path && path.takes.length > 1 ? `${counted(path.takes.length, "step")} for ${words.prices(path.prices)}` : "";
    return [
        line(unlockNote(context, skill), "muted"),
        rivals.length > 0 && line(`Cannot be had with ${listed(rivals)}`, "muted"),
        game.field("skill", skill, "permanent") === "true" && line("Permanent: it is never refunded", "muted"),
        line(obstacles.slice(0, MOST_LINES).join("\n"), "warning"),
        route !== "" && line(`Cheapest path: ${route}${path?.affordable ? "" : ", out of your reach"}`, path?.affordable ? "route" : "muted"),
    ];
}

export function statChanges({ game, planner, words, selection }: Context): Child[] {
    const [now, after] = [planner.player.stats(), selection.statsAfter ?? []];
    const changed = indices(after.length).filter((stat) => after[stat] !== now[stat]);
    const rows = changed.slice(0, MOST_LINES).map((stat) => {
        const [from = 0, to = 0] = [now[stat], after[stat]];
        const result = element("b", to < from ? "falls" : "", game.statText(stat, to));
        return element("li", "", element("span", "", words.name("stat", stat)), element("span", "", `${game.statText(stat, from)} → `, result));
    });
    return [...rows, changed.length > MOST_LINES && element("li", "", `and ${changed.length - MOST_LINES} more`)];
}

import { element, fill, part, setText } from "../base/dom.js";
import { indices } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import { statsOfCasts } from "../plan/fields.js";

const valueRow = (name: string, value: string) => element("li", "row", element("span", "", name), element("span", "", value));

/** A stat, the value that the selected skill would give it and, unfolded, what it comes from. */
class StatRow {
    readonly details: HTMLDetailsElement;
    private readonly name = element("span");
    private readonly value = element("b");
    private readonly after = element("span", "after");
    private readonly sources = element("ul");

    constructor(
        private readonly context: Context,
        private readonly stat: number,
        /** A new player's. */
        private readonly firstValue: number,
        /** Casts change it. While it is 0 between them, it says nothing of the player. */
        private readonly isOfCasts: boolean,
    ) {
        this.details = element("details", "stat", element("summary", "row", this.name, this.value, this.after), this.sources);
        this.details.dataset.id = context.game.field("stat", stat, "id");
        this.details.addEventListener("toggle", () => this.showSources());
    }

    update(): void {
        const { game, planner, words } = this.context;
        const value = planner.player.stat(this.stat);
        setText(this.name, words.name("stat", this.stat));
        setText(this.value, game.statText(this.stat, value));
        this.details.classList.toggle("changed", value !== this.firstValue);
        this.details.hidden = this.isOfCasts && value === 0;
        this.showSources();
    }

    showForecast(): void {
        const { game, planner, selection } = this.context;
        const now = planner.player.stat(this.stat);
        const after = selection.statsAfter?.[this.stat] ?? now;
        setText(this.after, after === now ? "" : `→ ${game.statText(this.stat, after)}`);
        this.after.classList.toggle("falls", after < now);
    }

    private showSources(): void {
        if (!this.details.open) return;
        const { game, planner, words } = this.context;
        const formula = game.field("stat", this.stat, "formula");
        const description = words.description("stat", this.stat);
        const rows = planner.player.statSources(this.stat).map((source) => {
            const option = source.option === undefined ? "" : `: ${words.option(source.skill, source.option)}`;
            return valueRow(words.skill(source.skill) + option, words.effect(this.stat, source));
        });
        fill(
            this.sources,
            description !== "" && element("li", "", description),
            formula ? element("li", "", `= ${formula.replace(/[\w.-]+:(?=\w)/g, "")}`) : valueRow("A new player", game.statText(this.stat, this.firstValue)),
            ...rows,
        );
    }
}

export function connectStatSheet(context: Context): void {
    const { game, planner, selection } = context;
    const ofCasts = statsOfCasts(game);
    const newPlayer = game.newPlayer();
    const rows = indices(game.count("stat")).map((stat) => new StatRow(context, stat, newPlayer.stat(stat), ofCasts.has(stat)));
    newPlayer.dispose();
    fill(part("stat-list"), ...rows.map((row) => row.details));

    const update = () => rows.forEach((row) => row.update());
    planner.changed.listen(update);
    planner.languageChanged.listen(update);
    selection.statsChanged.listen(() => rows.forEach((row) => row.showForecast()));
    update();
}

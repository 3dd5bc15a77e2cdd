import { cached, indices } from "../base/lists.js";
import { Signal } from "../base/signal.js";
import type { Context } from "./context.js";
import { statsChangedBy } from "./fields.js";

function folded(text: string): string {
    return text.normalize("NFD").replace(/\p{Diacritic}/gu, "").toLowerCase();
}

/** The visible skills that have a text in their name, id, description, tags, options or stats. */
export class Search {
    readonly changed = new Signal();
    matches: ReadonlySet<number> = new Set();

    private wanted = "";
    private readonly texts = new Map<number, string>();

    constructor(private readonly context: Context) {
        context.planner.languageChanged.listen(() => {
            this.texts.clear();
            this.find(this.wanted);
        });
        context.planner.changed.listen(() => {
            if (this.isActive) this.find(this.wanted);
        });
    }

    get isActive(): boolean {
        return this.wanted !== "";
    }

    find(text: string): void {
        this.wanted = folded(text.trim());
        const skills = this.isActive ? this.context.planner.visibleSkills() : [];
        this.matches = new Set(
            skills.filter((skill) => cached(this.texts, skill, () => this.textOf(skill)).includes(this.wanted)),
        );
        this.changed.emit();
    }

    private textOf(skill: number): string {
        const { game, planner, words } = this.context;
        const texts = [
            words.name("skill", skill),
            game.field("skill", skill, "id")?.replace(/.*:/, ""),
            words.description("skill", skill),
            ...game.tags(skill).map((tag) => words.name("tag", tag)),
            ...statsChangedBy(game, skill).map((stat) => words.name("stat", stat)),
            ...indices(game.optionCount(skill)).flatMap((option) => [
                words.option(skill, option),
                game.optionDescription(skill, option, 1, planner.language),
            ]),
        ];
        return folded(texts.join("\n"));
    }
}

import type { Path } from "espalier";
import { Signal } from "../base/signal.js";
import type { Planner } from "./planner.js";

/** The skill that the player is looking at, and what learning it would do. */
export class Selection {
    readonly changed = new Signal();
    /** Only the stats, when the player weighs up an option. */
    readonly statsChanged = new Signal();

    skill: number | undefined;
    /** A pinned skill stays selected, and its card has buttons. */
    isPinned = false;
    path: Path | undefined;
    statsAfter: number[] | undefined;

    constructor(private readonly planner: Planner) {
        planner.disciplineChanged.listen(() => this.clear());
        planner.languageChanged.listen(() => this.clear());
    }

    select(skill: number, isPinned = false): void {
        if (skill === this.skill && isPinned === this.isPinned) return;
        this.skill = skill;
        this.isPinned = isPinned;
        this.refresh();
    }

    clear(): void {
        if (this.skill === undefined) return;
        this.skill = undefined;
        this.isPinned = false;
        this.refresh();
    }

    refresh(): void {
        const { planner } = this;
        if (this.skill !== undefined && !planner.stateOf(this.skill).visible) {
            this.clear();
            return;
        }
        this.path = this.skill === undefined ? undefined : planner.player.path(this.skill);
        this.statsAfter = this.forecast();
        this.changed.emit();
        this.statsChanged.emit();
    }

    weigh(option: number | undefined): void {
        this.statsAfter = this.forecast(option);
        this.statsChanged.emit();
    }

    private forecast(option?: number): number[] | undefined {
        const { skill, planner } = this;
        if (skill === undefined) return undefined;
        const { rank, ranks } = planner.stateOf(skill);
        if (rank > 0 && option !== undefined) return planner.player.statsAfterSwap(skill, option);
        return rank < ranks ? planner.player.statsAfter(this.path?.takes ?? [skill], option) : undefined;
    }
}

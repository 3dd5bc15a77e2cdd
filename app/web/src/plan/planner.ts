import { EspalierError, type Game, type Player, type SkillState } from "espalier";
import { indices } from "../base/lists.js";
import { Signal } from "../base/signal.js";

/** All that a player has chosen. */
export interface Plan {
    /** A build code. */
    readonly code: string;
    /** Pools and counters. One that is not here sets no limit. */
    readonly supplies: ReadonlyMap<string, number>;
}

const MOST_UNDO_STEPS = 200;

/** The page's one player, and what is on show. Every change goes through here, and the views follow its signals. */
export class Planner {
    readonly changed = new Signal();
    readonly disciplineChanged = new Signal();
    readonly languageChanged = new Signal();

    player: Player;
    plan: Plan;
    discipline = 0;
    /** Empty for the mod's own words. */
    language = "";

    private states: (SkillState | undefined)[] = [];
    private readonly history: Plan[] = [];

    constructor(readonly game: Game) {
        this.player = game.newPlayer();
        this.plan = { code: this.player.code(), supplies: new Map() };
    }

    stateOf(skill: number): SkillState {
        return (this.states[skill] ??= this.player.skillState(skill));
    }

    visibleSkills(): number[] {
        return indices(this.game.count("skill")).filter((skill) => this.stateOf(skill).visible);
    }

    disciplineOf(skill: number): number {
        return this.game.find("discipline", this.game.field("skill", skill, "discipline") ?? "") ?? 0;
    }

    show(discipline: number): void {
        if (discipline === this.discipline) return;
        this.discipline = discipline;
        this.disciplineChanged.emit();
    }

    speak(language: string): void {
        if (language === this.language) return;
        this.language = language;
        this.languageChanged.emit();
    }

    /** Makes a change one undo step. Returns the runtime's words if it refuses. */
    change(act: (player: Player) => void): string | undefined {
        const refusal = refusalOf(() => act(this.player));
        if (refusal === undefined) this.record(this.plan.supplies);
        return refusal;
    }

    /** The same for a new player, since no supply can be taken back. After a refusal the old player stays. */
    replace(supplies: Plan["supplies"], act: (player: Player) => void): string | undefined {
        const player = this.playerWith(supplies);
        const refusal = refusalOf(() => act(player));
        if (refusal === undefined) {
            this.adopt(player);
            this.record(supplies);
        } else {
            player.dispose();
        }
        return refusal;
    }

    /** With no amount, there is no limit. */
    supply(name: string, amount: number | undefined): void {
        const supplies = new Map(this.plan.supplies);
        if (amount === undefined) supplies.delete(name);
        else supplies.set(name, amount);
        this.replace(supplies, (player) => player.restoreCode(this.plan.code));
    }

    get canUndo(): boolean {
        return this.history.length > 0;
    }

    undo(): void {
        const earlier = this.history.pop();
        if (!earlier) return;
        this.adopt(this.playerWith(earlier.supplies));
        this.player.restoreCode(earlier.code);
        this.settleOn(earlier);
    }

    forgetHistory(): void {
        this.history.length = 0;
    }

    private playerWith(supplies: Plan["supplies"]): Player {
        const player = this.game.newPlayer();
        for (const [name, amount] of supplies) player.supply(name, amount);
        return player;
    }

    private adopt(player: Player): void {
        this.player.dispose();
        this.player = player;
    }

    private record(supplies: Plan["supplies"]): void {
        const plan = { code: this.player.code(), supplies };
        if (plan.code !== this.plan.code || String([...supplies]) !== String([...this.plan.supplies]))
            this.history.push(this.plan);
        if (this.history.length > MOST_UNDO_STEPS) this.history.shift();
        this.settleOn(plan);
    }

    private settleOn(plan: Plan): void {
        this.plan = plan;
        this.states = [];
        this.changed.emit();
    }
}

function refusalOf(act: () => void): string | undefined {
    try {
        act();
        return undefined;
    } catch (error) {
        if (error instanceof EspalierError) return error.message;
        throw error;
    }
}

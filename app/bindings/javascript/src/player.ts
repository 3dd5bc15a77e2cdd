import type { Handle } from "./c/handle.js";
import { double, int64, orNone, putInts, putStructs, toInt } from "./c/layout.js";
import { found, type Functions, type Library } from "./c/library.js";
import { nullPointer } from "./c/memory.js";
import * as structs from "./c/structs.js";
import { EspalierError } from "./error.js";
import type { Cast, Fix, Landing, Obstacle, Path, Pose, SkillState, Source, Token } from "./types.js";
import { kinds } from "./types.js";

/**
 * One player's skills, stats and spellbar, from `Game.newPlayer`. A change that the rules refuse changes nothing, and
 * throws an `EspalierError` that says why. So does an index that names nothing.
 */
export class Player {
    readonly #library: Library;
    readonly #c: Functions;
    readonly #handle: Handle;

    /** @internal */
    constructor(library: Library, handle: Handle) {
        this.#library = library;
        this.#c = library.c;
        this.#handle = handle;
    }

    dispose(): void {
        this.#handle.free();
    }

    /** Why the last change of skills failed, or the ids that a restore or a reload refunded, one on each line. */
    get message(): string {
        return this.#c.espalier_message(this.#player) ?? "";
    }

    /**
     * Sets a counter, or all the points ever earned in a pool. What is never supplied sets no limit. A counter also
     * replaces the base of the stat of that name.
     */
    supply(name: string, value: number): void {
        if (!this.#c.espalier_supply(this.#player, name, value)) throw new EspalierError("a supply needs a name");
    }

    /** What is left of a pool, if it was supplied. */
    balance(pool: string): number | undefined {
        return this.#library.output(int64, (out) => this.#c.espalier_balance(this.#player, pool, out));
    }

    /** What is spent in a discipline, as its budget counts it. */
    spent(discipline: number): number {
        return found(orNone(this.#c.espalier_spent(this.#player, discipline)), "discipline");
    }

    /** All that was taken from a pool, supplied or not. */
    poolSpent(pool: string): number {
        return found(orNone(this.#c.espalier_pool_spent(this.#player, pool)), "pool");
    }

    skillState(skill: number): SkillState {
        const state = this.#library.output(structs.skillState, (out) =>
            this.#c.espalier_skill_state(this.#player, skill, out));
        return found(state, "skill");
    }

    /** What stands in the way of the next rank, in English with full ids; empty if nothing does. */
    obstacles(skill: number): string {
        return found(this.#c.espalier_obstacles(this.#player, skill), "skill");
    }

    /** The same for a game to put in its own words. */
    unlockObstacles(skill: number): Obstacle[] {
        return this.#obstacles(this.#c.espalier_unlock_obstacles, skill);
    }

    refundObstacles(skill: number): Obstacle[] {
        return this.#obstacles(this.#c.espalier_refund_obstacles, skill);
    }

    /** Buys the next rank. A choice node takes `option`, or else its first. */
    unlock(skill: number, option?: number): void {
        this.#require(option === undefined
            ? this.#c.espalier_unlock(this.#player, skill)
            : this.#c.espalier_unlock_option(this.#player, skill, option));
    }

    /** Gives the next rank for nothing. */
    grant(skill: number): void {
        this.#require(this.#c.espalier_grant(this.#player, skill));
    }

    refund(skill: number): void {
        this.#require(this.#c.espalier_refund(this.#player, skill));
    }

    /** Takes every skill away, granted and permanent ones too. */
    reset(): void {
        this.#c.espalier_reset(this.#player);
    }

    /** Refunds every bought rank that can go, in a discipline or in all. Returns how many went. */
    respec(discipline?: number): number {
        return found(orNone(this.#c.espalier_respec(this.#player, discipline ?? -1)), "discipline");
    }

    /** The option picked, if the skill is an owned choice node. */
    option(skill: number): number | undefined {
        return orNone(this.#c.espalier_option(this.#player, this.#skill(skill)));
    }

    /** Picks another option of an owned skill, for nothing. */
    swapOption(skill: number, option: number): void {
        this.#require(this.#c.espalier_swap_option(this.#player, skill, option));
    }

    /** The cheapest purchases that end with a skill's next rank, if there are any. */
    path(skill: number): Path | undefined {
        const address = this.#c.espalier_path(this.#player, this.#skill(skill));
        return address === nullPointer ? undefined : structs.path.read(this.#library.memory, address);
    }

    /** Buys all of that path, or nothing. */
    unlockPath(skill: number): void {
        this.#require(this.#c.espalier_unlock_path(this.#player, skill));
    }

    /** Buys all of a build, or nothing. It is paid from what was supplied, whatever its `have`. */
    unlockBuild(build: number): void {
        this.#require(this.#c.espalier_unlock_build(this.#player, build));
    }

    /** The skills owned, as JSON. Points and counters are the game's to save. */
    save(): string {
        return this.#c.espalier_save(this.#player) ?? "";
    }

    /** Follows aliases, and refunds what the present packs no longer allow. Returns the ids of those skills. */
    restore(saved: string): string[] {
        return this.#refunded(this.#c.espalier_restore(this.#player, saved));
    }

    /** The skills owned, as short text that is safe in a URL. */
    code(): string {
        return this.#c.espalier_code(this.#player) ?? "";
    }

    /** As `restore`. Supplies play no part, so check `balance` after a code that a player has pasted. */
    restoreCode(code: string): string[] {
        return this.#refunded(this.#c.espalier_restore_code(this.#player, code));
    }

    stat(stat: number): number {
        return found(this.#library.output(double, (out) => this.#c.espalier_stat(this.#player, stat, out)), "stat");
    }

    /** All of them, by index. */
    stats(): number[] {
        return this.#library.list(double, (...out) => this.#c.espalier_stats(this.#player, ...out)) ?? [];
    }

    /** What they would be with a further rank of each skill, whatever the rules say. The last takes `option`. */
    statsAfter(skills: readonly number[], option?: number): number[] {
        const stats = this.#library.list(double, (...out) => {
            const list = putInts(this.#library.memory, skills.map(toInt));
            return this.#c.espalier_stats_after(this.#player, list, skills.length, option ?? -1, ...out);
        });
        return found(stats, "skill or option");
    }

    /** What they would be after `swapOption`. */
    statsAfterSwap(skill: number, option: number): number[] {
        const stats = this.#library.list(double, (...out) =>
            this.#c.espalier_stats_after_swap(this.#player, skill, option, ...out));
        return found(stats, "option");
    }

    statSources(stat: number): Source[] {
        const sources = this.#library.list(structs.source, (...out) =>
            this.#c.espalier_stat_sources(this.#player, stat, ...out));
        return found(sources, "stat");
    }

    /** As `Game.number`, at the player's rank and looking first in the option picked. None if it is not owned. */
    skillNumber(skill: number, key: string): number | undefined {
        return this.#library.output(double, (out) =>
            this.#c.espalier_skill_number(this.#player, this.#skill(skill), key, out));
    }

    /** Whether it is not `locked`, or an owned skill unlocks it. */
    isUnlocked(kind: "element" | "spell", index: number): boolean {
        return this.#c.espalier_is_unlocked(this.#player, kinds.indexOf(kind), index);
    }

    /** Returns false if the element is locked, or there is none. */
    press(element: number): boolean {
        return this.#c.espalier_press(this.#player, element);
    }

    /** What the last press changed, in order. */
    fixes(): Fix[] {
        return this.#library.list(structs.fix, (...out) => this.#c.espalier_fixes(this.#player, ...out)) ?? [];
    }

    /** Whether a full bar or a limit turned the last press away. */
    pressRefused(): boolean {
        return this.#c.espalier_press_refused(this.#player);
    }

    /** `mode` is an id from `Game.modes`; without one, it is the main cast button. */
    cast(mode?: string): Cast {
        return this.#cast(this.#c.espalier_cast, mode);
    }

    /** What `cast` would give. */
    peek(mode?: string): Cast {
        return this.#cast(this.#c.espalier_peek, mode);
    }

    /** The stats of what `cast` or `peek` gave, by index. */
    castStats({ spell = -1, elements }: Cast): number[] {
        const cast = {
            spell: toInt(spell),
            elementCount: elements.length,
            elements: elements.slice(0, structs.castSlots).map(toInt),
        };
        const stats = this.#library.list(double, (...out) =>
            this.#c.espalier_cast_stats(this.#player, putStructs(this.#library.memory, structs.cast, [cast]), ...out));
        return found(stats, "cast");
    }

    /** Empties the bar. */
    clear(): void {
        this.#c.espalier_clear(this.#player);
    }

    /** Plays the animated bar on. */
    advance(seconds: number): void {
        if (!this.#c.espalier_advance(this.#player, seconds))
            throw new EspalierError(`the bar cannot advance by ${seconds} seconds`);
    }

    /** Oldest first. */
    tokens(): Token[] {
        return this.#library.list(structs.token, (...out) => this.#c.espalier_tokens(this.#player, ...out)) ?? [];
    }

    /** One for each token, in the same order. */
    poses(): Pose[] {
        return this.#library.list(structs.pose, (...out) => this.#c.espalier_poses(this.#player, ...out)) ?? [];
    }

    /** The animations that ended during the last `advance`. */
    landings(): Landing[] {
        return this.#library.list(structs.landing, (...out) => this.#c.espalier_landings(this.#player, ...out)) ?? [];
    }

    get #player(): number {
        return this.#handle.address;
    }

    /** For a call that may find nothing, which C does not tell from a wrong index. */
    #skill(skill: number): number {
        this.skillState(skill);
        return skill;
    }

    #require(succeeded: boolean): void {
        if (!succeeded) throw new EspalierError(this.message);
    }

    #refunded(count: number): string[] {
        this.#require(count >= 0);
        return this.message.split("\n", count);
    }

    #obstacles(list: Functions["espalier_unlock_obstacles"], skill: number): Obstacle[] {
        return found(this.#library.list(structs.obstacle, (...out) => list(this.#player, skill, ...out)), "skill");
    }

    #cast(call: Functions["espalier_cast"], mode: string | undefined): Cast {
        const cast = found(this.#library.output(structs.cast, (out) => call(this.#player, mode, out)), "mode");
        return { spell: orNone(cast.spell), elements: cast.elements.slice(0, cast.elementCount) };
    }
}

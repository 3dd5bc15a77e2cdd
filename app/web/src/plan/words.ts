import type { Fix, Kind, Obstacle, Price, Source } from "espalier";
import { grouped, listed } from "../base/lists.js";
import type { Planner } from "./planner.js";

export function capitalised(text: string): string {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Puts what the runtime tells as data into players' words, with names in the chosen language. */
export class Words {
    constructor(private readonly planner: Planner) {}

    name(kind: Kind, index: number): string {
        return this.planner.game.name(kind, index, this.planner.language);
    }

    description(kind: Kind, index: number, rank = 1): string {
        return this.planner.game.description(kind, index, rank, this.planner.language).trim();
    }

    option(skill: number, option: number): string {
        return this.planner.game.optionName(skill, option, this.planner.language);
    }

    /** A name would give a hidden skill away. */
    skill(skill: number | undefined, rank = 1): string {
        if (skill === undefined) return "another skill";
        const name = this.planner.stateOf(skill).visible ? this.name("skill", skill) : "a hidden skill";
        return rank > 1 ? `${name} at rank ${rank}` : name;
    }

    /** A pool or a counter has only an id, unless a stat has the same. */
    supply(id: string): string {
        const stat = this.planner.game.find("stat", id);
        return stat === undefined ? id.replaceAll("_", " ") : this.name("stat", stat);
    }

    amount(amount: number, pool: string): string {
        return `${amount} ${amount === 1 ? this.supply(pool).replace(/points$/, "point") : this.supply(pool)}`;
    }

    prices(prices: readonly Price[]): string {
        return listed(prices.map(({ amount, pool }) => this.amount(amount, pool))) || "nothing";
    }

    mode(mode: number): string {
        const { game, language } = this.planner;
        return game.modeName(mode, language) || (mode === 0 ? "Cast" : (game.modes()[mode] ?? ""));
    }

    obstacles(obstacles: readonly Obstacle[], skill: number): string[] {
        return [...new Set(obstacles.map((obstacle) => this.obstacle(obstacle, skill)))];
    }

    obstacle({ kind, skill: other, tag, name, needed, have }: Obstacle, skill: number): string {
        const tagged = tag === undefined ? "" : this.name("tag", tag);
        switch (kind) {
            case "top-rank":
                return "There is no higher rank";
            case "requires":
                return `Requires ${this.skill(other, needed)}`;
            case "requires-any":
            case "no-way-in":
                return `Requires ${this.waysIn(skill, needed)}`;
            case "other-start":
                return `You began at ${this.skill(other)}${needed > 0 ? `, so this requires ${this.waysIn(skill, needed)}` : ""}`;
            case "excluded":
                return `Ruled out by ${this.skill(other)}`;
            case "min-spent":
                return `Spend ${needed - have} more in this tree`;
            case "needs":
                return `Requires ${this.supply(name)} ${needed} (you have ${have})`;
            case "budget":
                return have > 0 ? `Only ${have} more can be spent in this tree` : "No more can be spent in this tree";
            case "points":
                return `You lack ${this.amount(needed - have, name)}`;
            case "tag-count":
                return `Requires ${counted(needed, `other ${tagged} skill`)} (you have ${have})`;
            case "tag-max":
                return `You may have only ${counted(needed, `${tagged} skill`)}`;
            case "not-owned":
                return "There is nothing to refund";
            case "needed-by":
                return `Refund ${this.skill(other)} first`;
            case "permanent":
                return "It is permanent, and never refunded";
        }
    }

    /** What a skill does to a stat, such as "+4, ×1.2". */
    effect(stat: number, { add, percent, times }: Source): string {
        const sign = (value: number) => (value > 0 ? "+" : "");
        const rounded = (value: number) => Number(value.toPrecision(4));
        const parts = [
            add !== 0 && sign(add) + this.planner.game.statText(stat, add),
            percent !== 0 && `${rounded(Math.abs(percent))}% ${percent > 0 ? "more" : "less"}`,
            times !== 1 && `×${rounded(times)}`,
        ];
        return parts.filter(Boolean).join(", ");
    }

    fix({ kind, elements, parts, removed, product }: Fix): string {
        const namesAt = (bits: number) => {
            const picked = new Set(elements.filter((_, position) => (bits >> position) & 1));
            return listed([...picked].map((element) => this.name("element", element)));
        };
        if (product !== undefined) return `${namesAt(parts)} make ${this.name("element", product)}`;
        if (kind === "cancel") return `${namesAt(parts)} cancel out`;
        if (kind === "absorb") return `${namesAt(parts & ~removed)} absorbs ${namesAt(removed)}`;
        return `No room for ${kind === "limit" ? "more " : ""}${namesAt(removed)}`;
    }

    private waysIn(skill: number, needed: number): string {
        const links = this.planner.game.links(skill).filter((link) => link.wayIn !== undefined);
        if (needed === 1 && links.every((link) => link.twoWay)) return "a connected skill";
        const ways = [...grouped(links, (link) => link.wayIn).values()].map((together) =>
            together.map((link) => this.skill(link.from, link.rank)).join(" with "),
        );
        return needed === 1 ? listed(ways, "or") : `${needed} of ${listed(ways)}`;
    }
}

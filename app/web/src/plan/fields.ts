// The fields of the mod format that the page shows, and that the runtime has no call of its own for.
import type { Game, Kind } from "espalier";
import { indices } from "../base/lists.js";

/** What an entry or an option gives. */
interface Gifts {
    unlocks?: string[];
    effects?: Record<string, unknown>;
}

function parsed(game: Game, kind: Kind, index: number, name: string): unknown {
    return JSON.parse(game.field(kind, index, name) ?? "null");
}

function ownGiftsOf(game: Game, kind: Kind, index: number): Gifts {
    return {
        unlocks: (parsed(game, kind, index, "unlocks") ?? []) as string[],
        effects: (parsed(game, kind, index, "effects") ?? {}) as Record<string, unknown>,
    };
}

function statsIn(game: Game, gifts: readonly Gifts[]): number[] {
    return gifts.flatMap(({ effects = {} }) => Object.keys(effects)).flatMap((id) => game.find("stat", id) ?? []);
}

function optionGiftsOf(game: Game, skill: number): Gifts[] {
    return (parsed(game, "skill", skill, "options") ?? []) as Gifts[];
}

/** The stats that a skill or any of its options changes. */
export function statsChangedBy(game: Game, skill: number): number[] {
    return statsIn(game, [ownGiftsOf(game, "skill", skill), ...optionGiftsOf(game, skill)]);
}

/** The stats that an element or a spell changes. */
export function statsOfCasts(game: Game): Set<number> {
    const giftsOf = (kind: Kind) => indices(game.count(kind)).map((index) => ownGiftsOf(game, kind, index));
    return new Set(statsIn(game, [...giftsOf("element"), ...giftsOf("spell")]));
}

/** The elements and spells that a skill, or else that option of it, unlocks. */
export function unlockedBy(game: Game, skill: number, option?: number): [Kind, number][] {
    const gifts = option === undefined ? ownGiftsOf(game, "skill", skill) : optionGiftsOf(game, skill)[option];
    return (gifts?.unlocks ?? []).flatMap((id) =>
        (["element", "spell"] as const).flatMap((kind): [Kind, number][] => {
            const index = game.find(kind, id);
            return index === undefined ? [] : [[kind, index]];
        }),
    );
}

export function suppliesOfBuild(game: Game, build: number): Map<string, number> {
    return new Map(Object.entries((parsed(game, "build", build, "have") ?? {}) as Record<string, number>));
}

/** A field that holds an id or a list of them. No id begins with a bracket. */
export function listIn(game: Game, kind: Kind, index: number, name: string): (string | string[])[] {
    const text = game.field(kind, index, name) ?? "[]";
    return text.startsWith("[") ? (JSON.parse(text) as (string | string[])[]) : [text];
}

/** The parts of a recipe or a rule. Each is the elements that may fill it. */
export function partsIn(game: Game, kind: Kind, index: number, name: string): number[][] {
    return listIn(game, kind, index, name).map((part) => [part].flat().flatMap((id) => game.find("element", id) ?? []));
}

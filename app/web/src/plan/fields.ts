// The fields of the mod format that the page shows, and that the runtime has no call of its own for.
import type { Game, Kind } from "espalier";

/** What a skill or one of its options gives. */
export interface Gifts {
    unlocks?: string[];
    effects?: Record<string, unknown>;
}

function parsed(game: Game, kind: Kind, index: number, name: string): unknown {
    return JSON.parse(game.field(kind, index, name) ?? "null");
}

function ownGiftsOf(game: Game, skill: number): Gifts {
    return {
        unlocks: (parsed(game, "skill", skill, "unlocks") ?? []) as string[],
        effects: (parsed(game, "skill", skill, "effects") ?? {}) as Record<string, unknown>,
    };
}

function optionGiftsOf(game: Game, skill: number): Gifts[] {
    return (parsed(game, "skill", skill, "options") ?? []) as Gifts[];
}

/** The stats that a skill or any of its options changes. */
export function statsChangedBy(game: Game, skill: number): number[] {
    return [ownGiftsOf(game, skill), ...optionGiftsOf(game, skill)]
        .flatMap(({ effects = {} }) => Object.keys(effects))
        .flatMap((id) => game.find("stat", id) ?? []);
}

/** The elements and spells that a skill, or else that option of it, unlocks. */
export function unlockedBy(game: Game, skill: number, option?: number): [Kind, number][] {
    const gifts = option === undefined ? ownGiftsOf(game, skill) : optionGiftsOf(game, skill)[option];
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

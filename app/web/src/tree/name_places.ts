import { heading } from "./geometry.js";
import type { PlacedSkill, Scene } from "./scene.js";

export type NamePlace = "inside" | "above" | "below" | "none";

/** A name keeps clear of a grid's arrowheads and of most of a web's lines. A web has no room to name small skills. */
export function namePlacesIn({ isWeb, growth, links }: Scene): (skill: PlacedSkill) => NamePlace {
    const pullsDown = new Map<PlacedSkill, number>();
    for (const { from, to } of links) {
        const { y } = heading(from.centre, to.centre);
        pullsDown.set(from, (pullsDown.get(from) ?? 0) + y).set(to, (pullsDown.get(to) ?? 0) - y);
    }
    return (skill) => {
        if (skill.frame === "card") return "inside";
        if (!isWeb) return growth.y < 0 ? "above" : "below";
        if (skill.size === "small") return "none";
        return (pullsDown.get(skill) ?? 0) > 0.2 ? "above" : "below";
    };
}

import type { Standing } from "espalier";
import { cssColor, element, fill, svgElement } from "../base/dom.js";
import type { Context } from "../plan/context.js";
import type { NamePlace } from "./name_places.js";
import type { PlacedSkill } from "./scene.js";

const STANDING_WORDS: Record<Standing, string> = {
    locked: "locked",
    available: "available",
    owned: "learned",
    mastered: "learned",
};

function hexagon(): SVGSVGElement {
    const picture = svgElement("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    picture.append(svgElement("path", { "d": "M50 1 99 25V75L50 99 1 75V25Z", "vector-effect": "non-scaling-stroke" }));
    return picture;
}

function initialsOf(name: string): string {
    return (name.match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join("").toUpperCase();
}

/** A skill in the tree: a button, whose accessible name tells its state. */
export class Tile {
    readonly button: HTMLButtonElement;
    /** The skills that it excludes. */
    readonly rivals: number[];

    private readonly isChoice: boolean;
    /** Whether it needs a skill that no line leads from, such as one of another discipline. */
    private readonly hasBadge: boolean;
    private shown = "";

    constructor(
        private readonly context: Context,
        readonly placed: PlacedSkill,
        private readonly namePlace: NamePlace,
    ) {
        const { skill, frame, size, color, centre, width, height } = placed;
        const unlined = context.game.links(skill).filter((link) => !link.isArrow);
        this.rivals = unlined.filter((link) => link.kind === "excludes").map((link) => link.from);
        this.hasBadge = unlined.length > this.rivals.length;
        this.isChoice = context.game.optionCount(skill) > 0;

        this.button = element("button", `skill ${frame} ${size}${this.isChoice ? " choice" : ""}`);
        this.button.tabIndex = -1;
        this.button.dataset.id = context.game.field("skill", skill, "id");
        const { style } = this.button;
        style.left = `${centre.x - width / 2}px`;
        style.top = `${centre.y - height / 2}px`;
        style.width = `${width}px`;
        style.height = `${height}px`;
        if (color !== undefined) {
            style.setProperty("--tint", cssColor(color));
            this.button.classList.add("tinted");
        }
    }

    /** Touches the document only if something that it shows has changed. */
    update(): void {
        const { planner, words, icons } = this.context;
        const { skill, frame } = this.placed;
        const { standing, rank, ranks, visible } = planner.stateOf(skill);
        const option = this.isChoice ? planner.player.option(skill) : undefined;
        const rivals = this.rivals.map((rival) => planner.stateOf(rival)).filter((rival) => rival.visible);
        const isRuledOut = rivals.some((rival) => rival.rank > 0);
        const shown = [standing, rank, visible, option, rivals.length, isRuledOut].join();
        if (shown === this.shown) return;
        this.shown = shown;

        const { button } = this;
        button.hidden = !visible;
        if (!visible) {
            button.ariaLabel = null;
            fill(button);
            return;
        }
        button.classList.toggle("available", standing === "available");
        button.classList.toggle("owned", rank > 0);
        button.classList.toggle("mastered", standing === "mastered");
        button.classList.toggle("ruled-out", isRuledOut);

        const name = words.name("skill", skill);
        const picked = option === undefined ? undefined : words.option(skill, option);
        const icon = (option === undefined ? undefined : icons.ofOption(skill, option)) ?? icons.of("skill", skill);
        button.ariaLabel = [name, picked, STANDING_WORDS[standing], ranks > 1 && `rank ${rank} of ${ranks}`]
            .filter(Boolean)
            .join(", ");
        fill(
            button,
            frame === "hexagon" && hexagon(),
            icon ?? (frame !== "card" && element("span", "initials", initialsOf(name))),
            this.namePlace !== "none" && element("span", `name ${this.namePlace}`, picked ?? name),
            ranks > 1 && element("span", "rank", `${rank}/${ranks}`),
            rivals.length > 0 && element("span", "mark excludes", "or"),
            this.hasBadge && element("span", "mark", "+"),
        );
    }
}

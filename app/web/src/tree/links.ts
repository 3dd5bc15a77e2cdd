import type { Link } from "espalier";
import { element, svgElement } from "../base/dom.js";
import { cached, grouped } from "../base/lists.js";
import type { Planner } from "../plan/planner.js";
import type { PlacedLink, Scene } from "./scene.js";
import { strokeOf, type Stroke } from "./strokes.js";

/** The links of each square of this side share a path, so that a change repaints only its own part of the tree. */
const PATCH_SIDE = 1000;

interface DrawnLink extends Stroke {
    readonly link: Link;
    readonly patch: string;
    readonly isDashed: boolean;
}

/** Links of one colour. */
class Ink {
    readonly group: SVGGElement;
    private readonly paths = new Map<string, SVGPathElement>();

    constructor(name: string) {
        this.group = svgElement("g", { class: name });
    }

    draw(links: readonly DrawnLink[]): void {
        const wanted = new Map<SVGPathElement, string>([...this.paths.values()].map((path) => [path, ""]));
        const add = (style: string, patch: string, data: string) => {
            const path = cached(this.paths, style + patch, () => this.group.appendChild(svgElement("path", { class: style })));
            wanted.set(path, (wanted.get(path) ?? "") + data);
        };
        for (const { patch, isDashed, line, head } of links) {
            add(isDashed ? "dashed" : "solid", patch, line);
            if (head) add("heads", patch, head);
        }
        for (const [path, data] of wanted) if (path.getAttribute("d") !== data) path.setAttribute("d", data);
    }
}

/** Links that are one of several ways in are dashed, unless most of the tree's are. */
function dashedAmong(links: readonly PlacedLink[]): Set<PlacedLink> {
    const anyOf = links.filter(({ link }) => link.kind === "requires-any");
    const choices = [...grouped(anyOf, ({ to }) => to).values()].filter((ways) => ways.length > 1);
    return new Set(2 * anyOf.length < links.length ? choices.flat() : []);
}

/** A tree's lines. Lit ones are drawn over the dim, because links share stretches. */
export class Links {
    readonly picture = svgElement("svg", { "class": "links", "aria-hidden": "true" });
    /** The ranks that links need. */
    readonly notes = new Map<HTMLElement, Link>();

    private readonly links: DrawnLink[];
    private readonly inks = { dim: new Ink("dim"), open: new Ink("open"), taken: new Ink("taken"), planned: new Ink("planned") };

    constructor(private readonly planner: Planner, scene: Scene) {
        const dashed = dashedAmong(scene.links);
        this.links = scene.links.map((placed) => {
            const { x, y } = placed.to.centre;
            const patch = ` ${Math.floor(x / PATCH_SIDE)} ${Math.floor(y / PATCH_SIDE)}`;
            return { ...strokeOf(placed), link: placed.link, patch, isDashed: dashed.has(placed) };
        });
        this.picture.append(...Object.values(this.inks).map((ink) => ink.group));
        for (const { link, notePlace } of this.links) {
            // A line that is lit at the top rank alone says enough, where the whole tree works that way.
            if (link.rank < 2 || planner.game.field("discipline", planner.discipline, "link_rank") === "max") continue;
            const note = element("span", "needed-rank", `≥${link.rank}`);
            note.ariaHidden = "true";
            Object.assign(note.style, { left: `${notePlace.x}px`, top: `${notePlace.y}px` });
            this.notes.set(note, link);
        }
    }

    update(): void {
        const visible = this.links.filter(({ link }) => this.isVisible(link));
        const lit = grouped(visible, ({ link }) => this.lightOf(link));
        this.inks.dim.draw(visible);
        this.inks.open.draw(lit.get("open") ?? []);
        this.inks.taken.draw(lit.get("taken") ?? []);
        for (const [note, link] of this.notes) note.hidden = !this.isVisible(link);
    }

    showPath(skills: ReadonlySet<number>): void {
        const leads = (from: number, to: number) => skills.has(to) && (skills.has(from) || this.planner.stateOf(from).rank > 0);
        const isOnPath = (link: Link) => leads(link.from, link.to) || (link.twoWay && leads(link.to, link.from));
        this.inks.planned.draw(this.links.filter(({ link }) => isOnPath(link) && this.isVisible(link)));
    }

    private isVisible({ from, to }: Link): boolean {
        return this.planner.stateOf(from).visible && this.planner.stateOf(to).visible;
    }

    /** A link is lit from an owned skill towards one that is owned or available. */
    private lightOf(link: Link): "open" | "taken" | undefined {
        let [from, to] = [this.planner.stateOf(link.from), this.planner.stateOf(link.to)];
        if (link.twoWay && from.rank === 0) [from, to] = [to, from];
        if (from.rank < Math.max(1, link.rank) || to.standing === "locked") return undefined;
        return to.rank > 0 ? "taken" : "open";
    }
}

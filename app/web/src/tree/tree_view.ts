import { part } from "../base/dom.js";
import type { Context } from "../plan/context.js";
import type { Search } from "../plan/search.js";
import { Camera } from "./camera.js";
import { distance, dot, minus, type Point } from "./geometry.js";
import { Links } from "./links.js";
import { namePlacesIn } from "./name_places.js";
import { sceneOf } from "./scene.js";
import { Tiers } from "./tiers.js";
import { Tile } from "./tile.js";

/** A grid opens no smaller than this, so that its names can be read. A web opens whole unless it is vast. */
const LEAST_OPENING_ZOOM = { grid: 0.58, web: 0.09 };
const READING_ZOOM = 0.7;

/** Draws the discipline on show, and follows the player, the selection and the search. */
export class TreeView {
    readonly camera = new Camera(part("viewport"), part("world"));

    private readonly world = part("world");
    private readonly tiers: Tiers;
    private links: Links | undefined;
    private tiles = new Map<number, Tile>();
    private readonly tilesByButton = new WeakMap<Element, Tile>();
    private readonly marked = new Map<string, ReadonlySet<number>>();
    /** The one skill that Tab leads to. */
    private tabStop: Tile | undefined;
    private start: Point = { x: 0, y: 0 };

    constructor(
        private readonly context: Context,
        private readonly search: Search,
    ) {
        const { planner, selection } = context;
        this.tiers = new Tiers(context, this.camera);
        planner.disciplineChanged.listen(() => this.open());
        planner.languageChanged.listen(() => this.open());
        planner.changed.listen(() => this.update());
        selection.changed.listen(() => this.showSelection());
        search.changed.listen(() => this.showMatches());
        this.open();
    }

    tileOf(skill: number | undefined): Tile | undefined {
        return skill === undefined ? undefined : this.tiles.get(skill);
    }

    tileAt(target: EventTarget | null): Tile | undefined {
        const button = target instanceof Element ? target.closest(".skill") : null;
        return button ? this.tilesByButton.get(button) : undefined;
    }

    /** The nearest visible skill that way, with those straight ahead preferred. */
    neighbourOf(from: Tile, way: Point): Tile | undefined {
        return this.nearest(({ placed }) => {
            const step = minus(placed.centre, from.placed.centre);
            const ahead = dot(step, way);
            return ahead > 0 ? ahead + 2 * Math.abs(dot(step, { x: way.y, y: way.x })) : Infinity;
        });
    }

    /** Brings a skill of any discipline to the middle, and selects it. */
    goTo(skill: number): void {
        const { planner, selection } = this.context;
        planner.show(planner.disciplineOf(skill));
        const tile = this.tiles.get(skill);
        if (!tile) return;
        this.camera.centreOn(tile.placed.centre, READING_ZOOM);
        this.moveTabStop(tile);
        selection.select(skill);
    }

    moveTabStop(tile: Tile | undefined): void {
        if (this.tabStop) this.tabStop.button.tabIndex = -1;
        this.tabStop = tile;
        if (tile) tile.button.tabIndex = 0;
    }

    private open(): void {
        const { game, planner, words } = this.context;
        const scene = sceneOf(game, planner.discipline);
        this.links = new Links(planner, scene);
        this.tiles = new Map();
        const parts = document.createDocumentFragment();
        parts.append(this.links.picture);
        for (const note of this.links.notes.keys()) parts.append(note);
        const namePlaceOf = namePlacesIn(scene);
        for (const placed of scene.skills.values()) {
            const tile = new Tile(this.context, placed, namePlaceOf(placed));
            this.tiles.set(placed.skill, tile);
            this.tilesByButton.set(tile.button, tile);
            parts.append(tile.button);
        }
        this.marked.clear();
        this.tabStop = undefined;
        this.start = scene.start;
        this.tiers.open(scene);
        this.update();
        this.world.className = scene.isWeb ? "web" : "grid";
        this.world.ariaLabel = words.name("discipline", planner.discipline);
        this.showMatches();
        this.camera.open(scene.bounds, scene.start, LEAST_OPENING_ZOOM[scene.isWeb ? "web" : "grid"]);
        this.world.replaceChildren(parts);
    }

    private update(): void {
        for (const tile of this.tiles.values()) tile.update();
        this.links?.update();
        this.tiers.update();
        if (!this.tabStop || this.tabStop.button.hidden)
            this.moveTabStop(this.nearest(({ placed }) => placed.depth * 1e6 + distance(placed.centre, this.start)));
    }

    private showSelection(): void {
        const { skill, path } = this.context.selection;
        const planned = new Set(path && path.takes.length > 1 ? path.takes : []);
        this.mark("selected", new Set(skill === undefined ? [] : [skill]));
        this.mark("rival", new Set(this.tileOf(skill)?.rivals));
        this.mark("planned", planned);
        this.links?.showPath(planned);
    }

    private showMatches(): void {
        this.world.classList.toggle("searching", this.search.isActive);
        this.mark("match", this.search.matches);
    }

    /** Gives a class to these skills alone. */
    private mark(name: string, skills: ReadonlySet<number>): void {
        for (const skill of [...(this.marked.get(name) ?? []), ...skills])
            this.tiles.get(skill)?.button.classList.toggle(name, skills.has(skill));
        this.marked.set(name, skills);
    }

    private nearest(distanceTo: (tile: Tile) => number): Tile | undefined {
        let [nearest, least] = [undefined as Tile | undefined, Infinity];
        for (const tile of this.tiles.values()) {
            const away = tile.button.hidden ? Infinity : distanceTo(tile);
            if (away < least) [nearest, least] = [tile, away];
        }
        return nearest;
    }
}

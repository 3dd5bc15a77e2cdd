import { element, fill, part, setText } from "../base/dom.js";
import type { Context } from "../plan/context.js";
import type { Camera } from "./camera.js";
import { centreOf, lengthAlong, minus, plus, times, type Box, type Point } from "./geometry.js";
import type { Scene } from "./scene.js";

/** How far a tier's band reaches past its rows. */
const LEAD = 34;
/** As in styles/tree.css. */
const UNSCALED_BAND = 100;

interface Tier {
    readonly shade: HTMLElement;
    readonly label: HTMLElement;
    readonly note: HTMLElement;
    readonly begin: Point;
    readonly end: Point;
    readonly skills: number[];
}

function holds(box: Box, { x, y }: Point): boolean {
    return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** A band for each tier, with its name and what keeps it closed. Both follow the camera by transforms alone. */
export class Tiers {
    private tiers: Tier[] = [];
    private isUpright = false;

    constructor(
        private readonly context: Context,
        private readonly camera: Camera,
    ) {
        camera.moved.listen(() => this.place());
    }

    open({ bands, growth, skills }: Scene): void {
        const { game, planner } = this.context;
        this.isUpright = growth.x !== 0;
        this.tiers = bands.map((band, index) => {
            const note = element("span");
            const name = element("b", "", game.bandName(planner.discipline, index, planner.language));
            const length = lengthAlong(band, growth);
            return {
                shade: element("div", "shade"),
                label: element("div", "tier", name, note),
                note,
                begin: minus(centreOf(band), times(growth, length / 2 + LEAD)),
                end: plus(centreOf(band), times(growth, length / 2 + LEAD)),
                skills: [...skills.values()].filter(({ centre }) => holds(band, centre)).map(({ skill }) => skill),
            };
        });
        part("tiers").classList.toggle("upright", this.isUpright);
        fill(part("tiers"), ...this.tiers.map((tier) => tier.shade), ...this.tiers.map((tier) => tier.label));
    }

    update(): void {
        const { planner, words } = this.context;
        for (const { label, note, skills } of this.tiers) {
            const skill = skills.find((each) => planner.stateOf(each).standing === "locked");
            const gates = skill === undefined ? [] : planner.player.unlockObstacles(skill).filter(({ owner }) => owner === "tier");
            setText(note, skill === undefined ? "" : words.obstacles(gates, skill).join(" · "));
            label.classList.toggle("closed", gates.length > 0);
        }
    }

    private place(): void {
        const [axis, name] = this.isUpright ? (["x", "X"] as const) : (["y", "Y"] as const);
        const along = (point: Point) => Math.round(this.camera.toViewport(point)[axis]);
        for (const [index, { shade, label, begin, end }] of this.tiers.entries()) {
            const length = along(this.tiers[index + 1]?.begin ?? end) - along(begin);
            label.style.transform = `translate${name}(${along(begin)}px)`;
            shade.style.transform = `translate${name}(${along(begin)}px) scale${name}(${length / UNSCALED_BAND})`;
        }
    }
}

// The shape of a link, as SVG path data.
import { between, distance, dot, heading, minus, plus, times, type Point } from "./geometry.js";
import type { PlacedLink, PlacedSkill } from "./scene.js";

const CORNER_RADIUS = 10;
const HEAD = { length: 10, halfWidth: 5, gap: 3 };
const NOTE_DISTANCE = 26;

export interface Stroke {
    readonly line: string;
    /** Empty for a link that holds both ways. */
    readonly head: string;
    /** Where to write the rank that it needs. */
    readonly notePlace: Point;
}

/** Below 1 inside a skill's frame, and 1 on it. */
function gauge({ frame, centre, width, height }: PlacedSkill, point: Point): number {
    const [x, y] = [(2 * Math.abs(point.x - centre.x)) / width, (2 * Math.abs(point.y - centre.y)) / height];
    if (frame === "circle") return Math.hypot(x, y);
    if (frame === "diamond") return x + y;
    return Math.max(x, frame === "hexagon" ? y + x / 2 : y);
}

function crossing(skill: PlacedSkill, outside: Point, inside: Point): Point {
    for (let halving = 0; halving < 10; ++halving) {
        const middle = between(outside, inside, 0.5);
        if (gauge(skill, middle) < 1) inside = middle;
        else outside = middle;
    }
    return inside;
}

/** The layout ends a link at the room that it gives a skill. This ends it at the skill's frame. */
function endedAt(skill: PlacedSkill, points: readonly Point[]): Point[] {
    const [before, end] = points.slice(-2);
    if (!before || !end) return [...points];
    const way = heading(before, end);
    const nearest = plus(end, times(way, dot(minus(skill.centre, end), way)));
    const isSlanted = way.x !== 0 && way.y !== 0;
    if (isSlanted && skill.frame !== "card") return [...points.slice(0, -1), crossing(skill, before, skill.centre)];
    if (gauge(skill, nearest) < 0.95) return [...points.slice(0, -1), crossing(skill, before, nearest)];
    return [...points, crossing(skill, end, skill.centre)];
}

const written = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function roundedLine(points: readonly Point[]): string {
    const steps = points.map((point, index) => {
        const [before, after] = [points[index - 1], points[index + 1]];
        if (!before || !after) return (before ? "L" : "M") + written(point);
        const radius = Math.min(CORNER_RADIUS, distance(before, point) / 2, distance(point, after) / 2);
        const towards = (other: Point) => written(plus(point, times(heading(point, other), radius)));
        return `L${towards(before)}Q${written(point)} ${towards(after)}`;
    });
    return steps.join("");
}

export function strokeOf({ link, from, to, points }: PlacedLink): Stroke {
    const path = link.twoWay && points.length === 2 ? [...points] : endedAt(from, endedAt(to, points).reverse()).reverse();
    const [before = from.centre, end = to.centre] = path.slice(-2);
    const back = (length: number) => plus(end, times(heading(end, before), length));
    const notePlace = path.length === 2 ? between(before, end, 0.5) : back(Math.min(NOTE_DISTANCE, distance(before, end)));
    if (link.twoWay) return { line: roundedLine(path), head: "", notePlace };

    const [way, base] = [heading(before, end), back(HEAD.gap + HEAD.length)];
    const wing = times({ x: -way.y, y: way.x }, HEAD.halfWidth);
    return {
        line: roundedLine([...path.slice(0, -1), back(Math.min(HEAD.length, distance(before, end)))]),
        head: `M${written(back(HEAD.gap))}L${written(plus(base, wing))}L${written(minus(base, wing))}Z`,
        notePlace,
    };
}

import type { Direction, Frame, Game, Link, Look } from "espalier";
import { boxAround, centreOf, dot, lengthAlong, plus, times, type Box, type Point } from "./geometry.js";

/** A sub-grid unit in pixels. A card is wider than high, for its name. A tree without cards is drawn closer. */
const UNITS = { grid: { x: 12, y: 9 }, web: { x: 9, y: 9 } };
const CLOSE_UNITS = { grid: { x: 9, y: 7.5 }, web: { x: 6, y: 6 } };
/** More room before each tier, for its name. */
const TIER_GAP = 36;
const CARD_SCALES = { small: 0.85, normal: 1, large: 1.1 };
const DIAMETERS = { grid: { small: 48, normal: 62, large: 78 }, web: { small: 58, normal: 72, large: 104 } };
/** The shapes of one size look equally large. */
const PROPORTIONS: Record<Exclude<Frame, "card">, Point> = {
    circle: { x: 1, y: 1 },
    square: { x: 0.95, y: 0.95 },
    diamond: { x: 1.2, y: 1.2 },
    hexagon: { x: 0.97, y: 1.12 },
};
const GROWTH: Record<Direction, Point> = {
    down: { x: 0, y: 1 },
    up: { x: 0, y: -1 },
    right: { x: 1, y: 0 },
    left: { x: -1, y: 0 },
};

export interface PlacedSkill extends Look {
    readonly skill: number;
    readonly depth: number;
    readonly centre: Point;
    readonly width: number;
    readonly height: number;
}

export interface PlacedLink {
    readonly link: Link;
    readonly from: PlacedSkill;
    readonly to: PlacedSkill;
    readonly points: readonly Point[];
}

/** One discipline as the runtime laid it out, in the pixels of zoom 1. */
export interface Scene {
    readonly isWeb: boolean;
    /** The way that a grid grows, as a step of length 1. */
    readonly growth: Point;
    readonly skills: ReadonlyMap<number, PlacedSkill>;
    readonly links: readonly PlacedLink[];
    readonly bands: readonly Box[];
    readonly bounds: Box;
    /** Where it is read from: the middle of its first skills. */
    readonly start: Point;
}

export function sceneOf(game: Game, discipline: number): Scene {
    const { nodes, arrows } = game.tree(discipline);
    const { shape, direction, looks, links, bands } = game.drawing(discipline);
    const unit = (looks.some((look) => look.frame === "card") ? UNITS : CLOSE_UNITS)[shape];
    const growth = GROWTH[direction];
    const tierStarts = bands.map((band) => dot(centreOf(band), growth) - lengthAlong(band, growth) / 2 - 1.5);
    const scaled = (point: Point): Point => {
        const gaps = tierStarts.filter((start) => start <= dot(point, growth)).length;
        return plus({ x: point.x * unit.x, y: point.y * unit.y }, times(growth, gaps * TIER_GAP));
    };

    const skills = new Map<number, PlacedSkill>();
    for (const [index, { skill, depth, x, y, side }] of nodes.entries()) {
        const look = looks[index];
        if (!look) continue;
        const [proportion, scale] =
            look.frame === "card"
                ? [{ x: side * UNITS.grid.x, y: side * UNITS.grid.y }, CARD_SCALES[look.size]]
                : [PROPORTIONS[look.frame], DIAMETERS[shape][look.size]];
        const [width, height] = [Math.round(proportion.x * scale), Math.round(proportion.y * scale)];
        skills.set(skill, { ...look, skill, depth, centre: scaled({ x: x + side / 2, y: y + side / 2 }), width, height });
    }
    const placedLinks = arrows.flatMap((arrow, index) => {
        const [link, from, to] = [links[index], skills.get(arrow.from), skills.get(arrow.to)];
        return link && from && to ? [{ link, from, to, points: arrow.points.map(scaled) }] : [];
    });
    const centres = [...skills.values()].map((skill) => skill.centre);
    const roots = [...skills.values()].filter((skill) => skill.depth === 0).map((skill) => skill.centre);
    const margin = shape === "web" ? { x: 150, y: 110 } : { x: 66, y: 80 };
    return {
        isWeb: shape === "web",
        growth,
        skills,
        links: placedLinks,
        bands: bands.map((band) => boxAround([band, plus(band, { x: band.width, y: band.height })].map(scaled))),
        bounds: boxAround([...centres, ...placedLinks.flatMap((link) => link.points.slice(1, -1))], margin),
        start: centreOf(boxAround(roots)),
    };
}

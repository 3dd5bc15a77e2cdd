export interface Point {
    readonly x: number;
    readonly y: number;
}

export interface Box extends Point {
    readonly width: number;
    readonly height: number;
}

export const plus = (one: Point, other: Point): Point => ({ x: one.x + other.x, y: one.y + other.y });
export const minus = (one: Point, other: Point): Point => ({ x: one.x - other.x, y: one.y - other.y });
export const times = (point: Point, factor: number): Point => ({ x: point.x * factor, y: point.y * factor });
export const dot = (one: Point, other: Point): number => one.x * other.x + one.y * other.y;
export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
export const between = (from: Point, to: Point, share: number): Point => plus(from, times(minus(to, from), share));
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A step of length 1. */
export function heading(from: Point, to: Point): Point {
    return times(minus(to, from), 1 / (distance(from, to) || 1));
}

export function boxAround(points: readonly Point[], margin: Point = { x: 0, y: 0 }): Box {
    const first = points[0] ?? { x: 0, y: 0 };
    let [left, top, right, bottom] = [first.x, first.y, first.x, first.y];
    for (const { x, y } of points) {
        [left, right] = [Math.min(left, x), Math.max(right, x)];
        [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
    return {
        x: left - margin.x,
        y: top - margin.y,
        width: right - left + 2 * margin.x,
        height: bottom - top + 2 * margin.y,
    };
}

/** Its width or its height, whichever lies that way. */
export function lengthAlong(box: Box, way: Point): number {
    return Math.abs(dot({ x: box.width, y: box.height }, way));
}

export function centreOf(box: Box): Point {
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

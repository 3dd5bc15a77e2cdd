import { reducedMotion } from "../base/screen.js";
import { Signal } from "../base/signal.js";
import { between, centreOf, clamp, minus, plus, times, type Box, type Point } from "./geometry.js";

const LARGEST_ZOOM = 2;
const LARGEST_FITTED_ZOOM = 1.15;
const LEAST_REVEALING_ZOOM = 0.4;
/** The pixels that the buttons over the tree take. */
const INSET = { top: 68, bottom: 44, side: 8 };
const REST_MILLISECONDS = 120;
const GLIDE_MILLISECONDS = 220;

/** A point of the world is drawn at `offset + point * zoom` in the viewport. */
export interface View {
    readonly offset: Point;
    readonly zoom: number;
}

/** Pans and zooms the world by the transform of one composited layer. */
export class Camera {
    readonly moved = new Signal();
    view: View = { offset: { x: 0, y: 0 }, zoom: 1 };

    private bounds: Box = { x: 0, y: 0, width: 1, height: 1 };
    private size: Point = { x: 0, y: 0 };
    /** The view to keep to when the viewport changes its size, until the player moves. */
    private framing: (() => View) | null = null;
    private paintedZoom = 1;
    private restTimer = 0;
    private glide = 0;

    constructor(
        viewport: HTMLElement,
        private readonly world: HTMLElement,
    ) {
        const measure = (): void => {
            const size = { x: viewport.clientWidth, y: viewport.clientHeight };
            if (size.x === 0 || (size.x === this.size.x && size.y === this.size.y)) return;
            const growth = minus(size, this.size);
            this.size = size;
            this.jumpTo(this.framing?.() ?? { ...this.view, offset: plus(this.view.offset, times(growth, 0.5)) });
        };
        measure();
        new ResizeObserver(measure).observe(viewport);
    }

    /** Shows a new world whole or, where that would take a zoom below `leastZoom`, from `start` on. */
    open(bounds: Box, start: Point, leastZoom: number): void {
        this.bounds = bounds;
        // Without a size, the browser may give each skill a layer of its own.
        this.world.style.width = `${bounds.x + bounds.width}px`;
        this.world.style.height = `${bounds.y + bounds.height}px`;
        this.framing = () => {
            const across = Math.max(this.room().width / bounds.width, this.room().height / bounds.height);
            const partly = clamp(across, leastZoom, 1.4 * leastZoom);
            return this.viewFrom(start, this.fittingZoom() < leastZoom ? partly : this.fittingZoom());
        };
        this.jumpTo(this.framing());
    }

    fit(): void {
        const whole = (): View => this.viewFrom(centreOf(this.bounds), this.fittingZoom());
        this.glideTo(whole());
        this.framing = whole;
    }

    panBy(step: Point): void {
        this.letGo();
        this.show({ ...this.view, offset: plus(this.view.offset, step) });
    }

    /** `about` is the point of the viewport that stays where it is. */
    zoomBy(factor: number, about: Point): void {
        this.letGo();
        this.show(this.zoomed(factor, about));
    }

    stepZoom(factor: number): void {
        this.glideTo(this.zoomed(factor, times(this.size, 0.5)));
    }

    /** Moves and zooms as little as brings a point of the world into sight, and above the lowest `covered` pixels. */
    reveal(point: Point, covered = 0): void {
        const at = this.toViewport(point);
        const zoom = Math.max(this.view.zoom, LEAST_REVEALING_ZOOM);
        const margin = 24 + 48 * zoom;
        const wanted = {
            x: clamp(at.x, margin, this.size.x - margin),
            y: clamp(at.y, margin + INSET.top / 2, this.size.y - covered - margin),
        };
        if (wanted.x !== at.x || wanted.y !== at.y || zoom !== this.view.zoom)
            this.glideTo({ zoom, offset: minus(wanted, times(point, zoom)) });
    }

    centreOn(point: Point, leastZoom: number): void {
        const zoom = Math.max(this.view.zoom, leastZoom);
        this.glideTo({ zoom, offset: minus(times(this.size, 0.5), times(point, zoom)) });
    }

    toViewport(point: Point): Point {
        return plus(this.view.offset, times(point, this.view.zoom));
    }

    private room(): Box {
        const [width, height] = [this.size.x - 2 * INSET.side, this.size.y - INSET.top - INSET.bottom];
        return { x: INSET.side, y: INSET.top, width: Math.max(1, width), height: Math.max(1, height) };
    }

    private fittingZoom(): number {
        const { width, height } = this.room();
        return Math.min(LARGEST_FITTED_ZOOM, width / this.bounds.width, height / this.bounds.height);
    }

    /** As nearly centred on a point as leaves no room unused. */
    private viewFrom(point: Point, zoom: number): View {
        const [room, { bounds }] = [this.room(), this];
        const within = (wanted: number, begin: number, length: number, seen: number): number => {
            const half = Math.min(length, seen / zoom) / 2;
            return clamp(wanted, begin + half, begin + length - half);
        };
        const centre = {
            x: within(point.x, bounds.x, bounds.width, room.width),
            y: within(point.y, bounds.y, bounds.height, room.height),
        };
        return { zoom, offset: minus(centreOf(room), times(centre, zoom)) };
    }

    private zoomed(factor: number, about: Point): View {
        const zoom = clamp(this.view.zoom * factor, 0.75 * this.fittingZoom(), LARGEST_ZOOM);
        return { zoom, offset: between(about, this.view.offset, zoom / this.view.zoom) };
    }

    private letGo(): void {
        cancelAnimationFrame(this.glide);
        this.framing = null;
    }

    private jumpTo(view: View): void {
        cancelAnimationFrame(this.glide);
        this.paintAt(view.zoom);
        this.show(view);
    }

    private glideTo(goal: View): void {
        this.letGo();
        if (reducedMotion.matches) {
            this.jumpTo(goal);
            return;
        }
        const [from, begun] = [this.view, performance.now()];
        const step = (now: number): void => {
            const share = 1 - (1 - clamp((now - begun) / GLIDE_MILLISECONDS, 0, 1)) ** 3;
            const zoom = from.zoom + (goal.zoom - from.zoom) * share;
            this.show({ zoom, offset: between(from.offset, goal.offset, share) });
            if (share < 1) this.glide = requestAnimationFrame(step);
        };
        this.glide = requestAnimationFrame(step);
    }

    /** Some of the world always stays in sight. Whole pixels keep its letters sharp. */
    private show({ offset, zoom }: View): void {
        const { bounds, size } = this;
        const x = clamp(offset.x, 0.25 * size.x - (bounds.x + bounds.width) * zoom, 0.75 * size.x - bounds.x * zoom);
        const y = clamp(offset.y, 0.25 * size.y - (bounds.y + bounds.height) * zoom, 0.75 * size.y - bounds.y * zoom);
        this.view = { zoom, offset: { x, y } };
        this.world.style.transform = `translate3d(${Math.round(x)}px, ${Math.round(y)}px, 0) scale(${zoom})`;
        if (zoom !== this.paintedZoom) {
            // While this is set, the browser stretches the picture that it has, and does not paint a new one.
            this.world.style.willChange = "transform";
            clearTimeout(this.restTimer);
            this.restTimer = window.setTimeout(() => this.paintAt(this.view.zoom), REST_MILLISECONDS);
        }
        this.moved.emit();
    }

    private paintAt(zoom: number): void {
        this.paintedZoom = zoom;
        this.world.style.willChange = "";
        const detail = zoom < 0.18 ? "farthest" : zoom < 0.48 ? "far" : "near";
        if (this.world.dataset.detail !== detail) this.world.dataset.detail = detail;
    }
}

import { Signal } from "../base/signal.js";
import type { Camera } from "./camera.js";
import { between, clamp, distance, minus, type Point } from "./geometry.js";

/** A press that moves less than so many pixels is a click. */
const SLOP = { mouse: 4, touch: 10 };
const PIXELS_PER_LINE = 30;

/** Turns drags, pinches and the wheel into moves of the camera. */
export class Gestures {
    readonly began = new Signal();
    /** From when a press starts to move until the next press, so that its click can be ignored. */
    hasDragged = false;

    private readonly pointers = new Map<number, Point>();
    private corner: Point = { x: 0, y: 0 };

    constructor(
        private readonly viewport: HTMLElement,
        private readonly camera: Camera,
    ) {
        viewport.addEventListener("pointerdown", (event) => {
            if (event.button > 1) return;
            if (this.pointers.size === 0) this.hasDragged = false;
            this.corner = viewport.getBoundingClientRect();
            this.pointers.set(event.pointerId, this.placeOf(event));
        });
        window.addEventListener("pointermove", (event) => {
            this.follow(event);
        });
        for (const ending of ["pointerup", "pointercancel"] as const)
            window.addEventListener(ending, (event) => this.pointers.delete(event.pointerId));
        viewport.addEventListener(
            "wheel",
            (event) => {
                this.turnWheel(event);
            },
            { passive: false },
        );
    }

    private placeOf(event: MouseEvent): Point {
        return minus({ x: event.clientX, y: event.clientY }, this.corner);
    }

    private follow(event: PointerEvent): void {
        const [from, to] = [this.pointers.get(event.pointerId), this.placeOf(event)];
        if (!from) return;
        const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
        if (!this.hasDragged) {
            if (!other && distance(from, to) < (event.pointerType === "mouse" ? SLOP.mouse : SLOP.touch)) return;
            this.hasDragged = true;
            this.began.emit();
        }
        // With the pointer captured, the browser need not look for the skill under it in each frame.
        if (!this.viewport.hasPointerCapture(event.pointerId)) this.viewport.setPointerCapture(event.pointerId);
        this.pointers.set(event.pointerId, to);
        if (other) {
            const middle = between(to, other, 0.5);
            this.camera.panBy(minus(middle, between(from, other, 0.5)));
            this.camera.zoomBy((distance(to, other) || 1) / (distance(from, other) || 1), middle);
        } else {
            this.camera.panBy(minus(to, from));
        }
    }

    /** A touchpad's pinch comes as the wheel with Ctrl, in small steps. */
    private turnWheel(event: WheelEvent): void {
        event.preventDefault();
        this.began.emit();
        const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
        const [x, y] = [event.deltaX * unit, event.deltaY * unit];
        if (event.shiftKey || Math.abs(x) > Math.abs(y)) {
            this.camera.panBy({ x: -(x || y), y: 0 });
        } else {
            this.corner = this.viewport.getBoundingClientRect();
            const growth = clamp(-y * (event.ctrlKey ? 0.01 : 0.002), -0.3, 0.3);
            this.camera.zoomBy(Math.exp(growth), this.placeOf(event));
        }
    }
}

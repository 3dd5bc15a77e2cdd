import type { Pose, Token } from "espalier";
import { cssColor, element, fill, part } from "../base/dom.js";
import { cached, indices } from "../base/lists.js";
import { reducedMotion } from "../base/screen.js";
import type { Context } from "../plan/context.js";

/** With reduced motion, each frame plays this many seconds. */
const SKIPPED_SECONDS = 60;

/** One element on the bar. A frame changes only transforms and opacities, which need no layout and no paint. */
class TokenView {
    private readonly glow = element("div", "glow");
    readonly box = element("div", "token", this.glow);
    private readonly faces = new Map<number, HTMLElement>();

    constructor(private readonly context: Context) {}

    draw(token: Token, pose: Pose | undefined): void {
        const { lift = 0, glow = 0 } = pose ?? {};
        this.box.style.transform = `translate(${(token.position - 0.5) * 100}%, ${-lift * 100}%) scale(${token.size})`;
        this.box.style.opacity = String(token.opacity);
        this.glow.style.opacity = String(glow);
        const morphed = token.becoming === undefined ? 0 : token.progress;
        for (const index of [token.element, token.becoming ?? token.element]) cached(this.faces, index, () => this.addFace(index));
        for (const [index, face] of this.faces)
            face.style.opacity = String((index === token.element ? 1 - morphed : 0) + (index === token.becoming ? morphed : 0));
    }

    private addFace(index: number): HTMLElement {
        const { game, planner, icons } = this.context;
        const face = element("div", "face", icons.ofElement(index, planner.language));
        face.style.setProperty("--tint", cssColor(game.elementLook(index).color));
        return this.box.appendChild(face);
    }
}

/** Draws the runtime's tokens in each frame, until they have come to rest. */
export class AnimatedBar {
    private readonly slots = part("slots");
    private readonly views = new Map<number, TokenView>();
    private lastFrame: number | undefined;

    constructor(private readonly context: Context) {
        const count = Number(context.game.field("spellbar", 0, "slots"));
        part("spellbar").style.setProperty("--slots", String(count));
        fill(this.slots, ...indices(count).map(() => element("div", "slot")));
    }

    play(): void {
        if (this.lastFrame !== undefined) return;
        this.lastFrame = performance.now();
        requestAnimationFrame((now) => this.step(now));
    }

    shake(): void {
        if (!reducedMotion.matches) this.slots.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, 260);
    }

    private step(now: number): void {
        const { player } = this.context.planner;
        player.advance(reducedMotion.matches ? SKIPPED_SECONDS : Math.max(0, now - (this.lastFrame ?? now)) / 1000);
        const [tokens, poses] = [player.tokens(), player.poses()];
        for (const [id, view] of this.views) {
            if (tokens.some((token) => token.id === id)) continue;
            view.box.remove();
            this.views.delete(id);
        }
        for (const [index, token] of tokens.entries()) cached(this.views, token.id, () => this.addToken()).draw(token, poses[index]);

        const { elements } = player.peek();
        const isAtRest =
            tokens.length === elements.length &&
            tokens.every((token, index) => !token.action && !poses[index]?.leaving && token.element === elements[index]);
        this.lastFrame = isAtRest ? undefined : now;
        if (!isAtRest) requestAnimationFrame((next) => this.step(next));
    }

    private addToken(): TokenView {
        const view = new TokenView(this.context);
        this.slots.append(view.box);
        return view;
    }
}

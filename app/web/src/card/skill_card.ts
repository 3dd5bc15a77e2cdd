import { button, element, fill, part, type Child } from "../base/dom.js";
import { indices } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import { learn, pick, refund } from "../plan/purchases.js";
import { clamp } from "../tree/geometry.js";
import type { Tile } from "../tree/tile.js";
import type { TreeView } from "../tree/tree_view.js";
import { noteLines, rankLines, statChanges, unlockNote } from "./card_text.js";

const GAP = 18;
const SCREEN_MARGIN = 8;

/** Tells of the selected skill: as a tooltip or, once it is pinned, as a dialog with buttons. */
export class SkillCard {
    private readonly card = part("card");
    private readonly changes = element("ul", "changes");
    private tile: Tile | undefined;

    constructor(
        private readonly context: Context,
        private readonly view: TreeView,
    ) {
        const { selection } = context;
        selection.changed.listen(() => this.update());
        selection.statsChanged.listen(() => fill(this.changes, ...statChanges(context)));
        view.camera.moved.listen(() => this.place());
        window.addEventListener("keydown", (event) => {
            if (event.key === "Escape") this.close();
        });
        window.addEventListener("pointerdown", ({ target }) => {
            if (target instanceof Element && !target.closest("#card, #viewport")) selection.clear();
        });
        this.card.addEventListener("keydown", (event) => this.moveFocus(event));
    }

    private update(): void {
        const { context, card } = this;
        const { game, words, icons, selection } = context;
        const focused = this.buttons().findIndex((each) => each === document.activeElement);
        this.tile?.button.removeAttribute("aria-describedby");
        this.tile = this.view.tileOf(selection.skill);
        card.hidden = !this.tile;
        if (!this.tile) return;

        const { skill, centre } = this.tile.placed;
        const { isPinned } = selection;
        const tags = game.tags(skill).map((tag) => words.name("tag", tag));
        const title = element("div", "", element("h2", "", words.skill(skill)), element("p", "muted", tags.join(" · ")));
        const close = isPinned && Object.assign(button("button square", () => this.close(), "✕"), { ariaLabel: "Close" });
        const options = indices(game.optionCount(skill)).map((option) => this.optionButton(skill, option));
        fill(
            card,
            element("header", "", icons.of("skill", skill), title, close),
            element("div", "body", ...rankLines(context, skill), ...options, ...noteLines(context, skill), this.changes),
            element("footer", "", ...(isPinned ? this.actions(skill) : [this.hint(skill)])),
        );
        fill(this.changes, ...statChanges(context));
        card.classList.toggle("pinned", isPinned);
        card.role = isPinned ? "dialog" : "tooltip";
        card.ariaLabel = isPinned ? words.skill(skill) : null;
        this.tile.button.setAttribute("aria-describedby", card.id);
        if (focused >= 0) (this.buttons()[focused] ?? card).focus();
        this.place();

        const box = card.getBoundingClientRect();
        if (box.width >= innerWidth) this.view.camera.reveal(centre, part("viewport").getBoundingClientRect().bottom - box.top);
    }

    private optionButton(skill: number, option: number): HTMLElement {
        const { context } = this;
        const { game, planner, words, icons, selection } = context;
        const description = game.optionDescription(skill, option, Math.max(1, planner.stateOf(skill).rank), planner.language);
        const note = [description.trim(), unlockNote(context, skill, option)].filter(Boolean).join("\n");
        const text = element("span", "", element("b", "", words.option(skill, option)), element("span", "muted", note));
        const onClick = () => {
            pick(context, skill, option);
            if (planner.stateOf(skill).standing === "mastered") this.close();
        };
        const made = button("option", onClick, icons.ofOption(skill, option), text);
        made.ariaPressed = String(planner.player.option(skill) === option);
        made.disabled = !selection.isPinned;
        for (const arrival of ["mouseenter", "focus"]) made.addEventListener(arrival, () => selection.weigh(option));
        return made;
    }

    private canLearn(): boolean {
        return this.context.selection.path?.affordable ?? false;
    }

    private learning(): string {
        const steps = this.context.selection.path?.takes.length ?? 0;
        return steps > 1 && this.canLearn() ? `Learn all ${steps}` : "Learn";
    }

    private actions(skill: number): Child[] {
        const { context } = this;
        const { rank, ranks } = context.planner.stateOf(skill);
        // The first rank of a choice node is learned by picking an option.
        const offersRank = rank < ranks && (rank > 0 || context.game.optionCount(skill) === 0);
        const learnButton = button("button primary", () => learn(context, skill), this.learning());
        learnButton.disabled = !this.canLearn();
        return [rank > 0 && button("button", () => refund(context, skill), "Refund"), offersRank && learnButton];
    }

    private hint(skill: number): string {
        const isOwned = this.context.planner.stateOf(skill).rank > 0;
        const isChoice = this.context.game.optionCount(skill) > 0;
        const [learnBy, refundBy] = this.tile?.button.matches(":focus-visible:not(:hover)") ? ["Enter", "Delete"] : ["Click", "Right-click"];
        const hints = [
            (this.canLearn() || (isChoice && isOwned)) && `${learnBy} to ${isChoice ? "choose" : this.learning().toLowerCase()}`,
            isOwned && `${refundBy} to refund`,
        ];
        return hints.filter(Boolean).join(" · ");
    }

    /** Beside the skill, on the side that is nearer the tree's edge if there is room, where it hides no path. */
    private place(): void {
        if (!this.tile) return;
        const skill = this.tile.button.getBoundingClientRect();
        const stage = part("viewport").getBoundingClientRect();
        const { offsetWidth: width, offsetHeight: height } = this.card;
        const sides = [skill.right + GAP, skill.left - GAP - width];
        if (skill.left < stage.left + stage.width / 2) sides.reverse();
        const beside = sides.find((left) => left >= SCREEN_MARGIN && left + width <= stage.right - SCREEN_MARGIN);
        const below = skill.bottom + GAP + height < innerHeight ? skill.bottom + GAP : skill.top - GAP - height;
        const x = clamp(beside ?? skill.left - width / 2, SCREEN_MARGIN, innerWidth - width - SCREEN_MARGIN);
        const lowest = (beside === undefined ? innerHeight : stage.bottom) - height - SCREEN_MARGIN;
        const y = clamp(beside === undefined ? below : skill.top - 12, SCREEN_MARGIN, lowest);
        this.card.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    }

    private buttons(): HTMLElement[] {
        return [...this.card.querySelectorAll<HTMLElement>(":is(.body, footer) button:enabled")];
    }

    private moveFocus(event: KeyboardEvent): void {
        if (!event.key.startsWith("Arrow")) return;
        event.preventDefault();
        const buttons = this.buttons();
        const at = buttons.findIndex((each) => each === document.activeElement);
        const goesBack = event.key === "ArrowUp" || event.key === "ArrowLeft";
        buttons.at(goesBack ? Math.max(at, 0) - 1 : (at + 1) % buttons.length)?.focus();
    }

    private close(): void {
        const opener = this.card.contains(document.activeElement) ? this.tile?.button : undefined;
        this.context.selection.clear();
        opener?.focus({ preventScroll: true });
    }
}

import type { Cast } from "espalier";
import { button, element, fill, isTyping, part, setText, type Child } from "../base/dom.js";
import { indices, listed } from "../base/lists.js";
import type { Context } from "../plan/context.js";
import { AnimatedBar } from "./animated_bar.js";
import { SpellKeys, type Command } from "./keys.js";

const keyCap = (label: string): Child => label !== "" && element("kbd", "", label);

/** The element keys, the cast buttons and the bar between them. */
export class Spellbar {
    private readonly keys: SpellKeys;
    private readonly bar: AnimatedBar;
    private readonly modes: string[];
    private elementButtons = new Map<number, HTMLElement>();
    private modeButtons: { mode: string; button: HTMLElement; spell: HTMLElement; numbers: HTMLElement }[] = [];
    /** Whether the focus is where a click left it, and not where the keyboard took it. */
    private wasClicked = false;

    constructor(private readonly context: Context) {
        const { game, planner } = context;
        this.keys = new SpellKeys(game);
        this.bar = new AnimatedBar(context);
        this.modes = game.modes();
        planner.changed.listen(() => this.update());
        planner.languageChanged.listen(() => this.build());
        window.addEventListener("pointerdown", () => (this.wasClicked = true));
        window.addEventListener("keydown", (event) => this.takeKey(event), { capture: true });
        this.build();
    }

    private build(): void {
        const { game, planner, words, icons } = this.context;
        this.elementButtons = new Map();
        for (const index of indices(game.count("element"))) {
            const [key = "", name] = [game.field("element", index, "key"), words.name("element", index)];
            if (key === "") continue;
            const press = () => this.run({ kind: "press", index });
            const made = button("element-key", press, icons.ofElement(index, planner.language), element("span", "name", name), keyCap(key));
            this.elementButtons.set(index, Object.assign(made, { ariaLabel: name, title: name, ariaKeyShortcuts: key }));
        }
        this.modeButtons = this.modes.map((mode, index) => {
            const label = element("span", "label", element("span", "", words.mode(index)), keyCap(this.keys.modeLabels[index] ?? ""));
            const [spell, numbers] = [element("span", "spell"), element("span", "numbers")];
            return { mode, spell, numbers, button: button("mode", () => this.run({ kind: "cast", index }), label, spell, numbers) };
        });
        const clear = button("button square", () => this.run({ kind: "clear" }), "✕");
        Object.assign(clear, { id: "clear-bar", ariaLabel: "Clear the bar", title: `Clear the bar (${this.keys.clearLabel})` });
        fill(part("element-keys"), ...this.elementButtons.values());
        fill(part("modes"), ...this.modeButtons.map((mode) => mode.button), clear);
        fill(part("news"), "Queue elements, then cast them.");
        this.update();
    }

    /** The mod's keys come first, but a control that the keyboard has focused keeps those that work it. */
    private takeKey(event: KeyboardEvent): void {
        if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || part("spellbar").offsetParent === null) return;
        const navigates = event.key === "Tab" || event.key.startsWith("Arrow");
        const command = this.keys.commandOn(event.key);
        if (navigates && !command) this.wasClicked = false;
        const isBarEmpty = this.context.planner.player.peek().elements.length === 0;
        const worksControl = navigates || ["Enter", "Delete"].includes(event.key) || (isBarEmpty && command?.kind !== "press");
        const isControlFocused = !this.wasClicked && event.target !== document.body;
        if (!command || event.key === "Tab" || (worksControl && isControlFocused)) return;
        event.preventDefault();
        if (!event.repeat) this.run(command);
    }

    private run(command: Command): void {
        if (command.kind === "press") this.press(command.index);
        else if (command.kind === "cast") this.cast(command.index);
        else this.context.planner.player.clear();
        this.update();
    }

    private press(index: number): void {
        const { planner, words } = this.context;
        const isLocked = !planner.player.press(index);
        const isRefused = isLocked || planner.player.pressRefused();
        const sentences = isLocked
            ? [`You have yet to unlock ${words.name("element", index)}`]
            : planner.player.fixes().map((fix) => words.fix(fix));
        fill(part("news"), ...sentences.slice(-2).map((sentence) => element("p", isRefused ? "warning" : "", sentence)));
        if (isRefused) this.bar.shake();
    }

    private cast(mode: number): void {
        const cast = this.context.planner.player.cast(this.modes[mode]);
        if (cast.elements.length > 0 || cast.spell !== undefined)
            fill(part("news"), element("b", "", this.titleOf(cast)), element("p", "", this.numbersOf(cast)));
    }

    private update(): void {
        const { planner, words, icons } = this.context;
        const { player } = planner;
        for (const [index, each] of this.elementButtons) each.ariaDisabled = String(!player.isUnlocked("element", index));
        for (const { mode, button, spell, numbers } of this.modeButtons) {
            const cast = player.peek(mode);
            button.classList.toggle("ready", cast.spell !== undefined);
            fill(spell, cast.spell !== undefined && icons.of("spell", cast.spell), element("span", "", this.titleOf(cast)));
            setText(numbers, this.numbersOf(cast));
        }
        const names = player.peek().elements.map((index) => words.name("element", index));
        part("slots").ariaLabel = names.length > 0 ? `On the bar: ${names.join(", ")}` : "The bar is empty";
        this.bar.play();
    }

    private titleOf({ spell, elements }: Cast): string {
        const { words } = this.context;
        if (spell !== undefined) return words.name("spell", spell);
        return elements.length > 0 ? `Raw ${listed([...new Set(elements)].map((index) => words.name("element", index)))}` : "—";
    }

    /** The stats in which a cast differs from the player. */
    private numbersOf(cast: Cast): string {
        const { game, planner, words } = this.context;
        const own = planner.player.stats();
        return planner.player
            .castStats(cast)
            .flatMap((value, stat) => (value === own[stat] ? [] : `${words.name("stat", stat)}\u00a0${game.statText(stat, value)}`))
            .join(" · ");
    }
}

import type { Game } from "espalier";

/** What a mod may call a key, beside the browser's name for it. */
const OTHER_NAMES: Partial<Record<string, string[]>> = {
    " ": ["Space"],
    "Enter": ["Return"],
    "Delete": ["Del"],
    "Insert": ["Ins"],
    "Escape": ["Esc"],
    "PageUp": ["PgUp"],
    "PageDown": ["PgDown"],
    "ArrowLeft": ["Left"],
    "ArrowRight": ["Right"],
    "ArrowUp": ["Up"],
    "ArrowDown": ["Down"],
};
/** The same keys as in the editor's preview. */
const SPARE_KEYS = { main: [" ", "Enter", "Home"], other: Array.from("ZXCVBNMLKJHG"), clear: ["Backspace", "Delete", "End"] };

export type Command = { kind: "press" | "cast"; index: number } | { kind: "clear" };

const labelOf = (key = "") => (key === " " ? "Space" : key);

/** The mod's keys come first. A command that has none takes the first of its spare keys that they leave free. */
export class SpellKeys {
    readonly modeLabels: string[];
    readonly clearLabel: string;
    private readonly spares = new Map<string, Command>();

    constructor(private readonly game: Game) {
        this.modeLabels = game.modes().map((_, index) => {
            const own = game.modeKey(index);
            const keepsOwn = game.modeForKey(own) === index && game.elementForKey(own) === undefined;
            return keepsOwn ? own : this.lend(index === 0 ? SPARE_KEYS.main : SPARE_KEYS.other, { kind: "cast", index });
        });
        this.clearLabel = this.lend(SPARE_KEYS.clear, { kind: "clear" });
    }

    commandOn(key: string): Command | undefined {
        const names = [key, ...(OTHER_NAMES[key] ?? [])];
        const [element] = names.flatMap((name) => this.game.elementForKey(name) ?? []);
        if (element !== undefined) return { kind: "press", index: element };
        const [mode] = names.flatMap((name) => this.game.modeForKey(name) ?? []);
        return mode === undefined ? this.spares.get(key.toLowerCase()) : { kind: "cast", index: mode };
    }

    private lend(keys: readonly string[], command: Command): string {
        const free = keys.find((key) => !this.commandOn(key));
        if (free !== undefined) this.spares.set(free.toLowerCase(), command);
        return labelOf(free);
    }
}

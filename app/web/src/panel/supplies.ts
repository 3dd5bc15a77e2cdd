import { element, fill, part, setText } from "../base/dom.js";
import { wholeNumberIn } from "../plan/address.js";
import type { Context } from "../plan/context.js";
import { capitalised } from "../plan/words.js";

function supplyRow({ planner, words }: Context, id: string, isPool: boolean): HTMLElement {
    const [name, spent] = [element("span"), element("span", "muted")];
    const field = Object.assign(element("input"), { placeholder: "any", inputMode: "numeric", autocomplete: "off" });
    field.addEventListener("change", () => {
        const amount = wholeNumberIn(field.value);
        const isValid = amount !== undefined || field.value.trim() === "";
        field.ariaInvalid = String(!isValid);
        if (isValid) planner.supply(id, amount);
    });
    const update = () => {
        field.ariaLabel = capitalised(words.supply(id));
        field.ariaInvalid = "false";
        field.value = String(planner.plan.supplies.get(id) ?? "");
        setText(name, field.ariaLabel);
        setText(spent, isPool ? `${planner.player.poolSpent(id)} of` : "");
        spent.classList.toggle("warning", isPool && (planner.player.balance(id) ?? 0) < 0);
    };
    planner.changed.listen(update);
    planner.languageChanged.listen(update);
    update();
    return element("label", "row", name, spent, field);
}

/** A field for each pool and counter, which stands for the game. An empty one sets no limit. */
export function connectSupplies(context: Context): void {
    const pools = context.game.pools();
    const rows = [...new Set([...pools, ...context.game.counters()])].map((id) => supplyRow(context, id, pools.includes(id)));
    fill(part("supply-list"), ...rows);
    part("supplies").hidden = rows.length === 0;
}

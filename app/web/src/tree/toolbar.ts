import { element, fill, isTyping, part } from "../base/dom.js";
import { toast } from "../base/toast.js";
import type { Context } from "../plan/context.js";
import { counted } from "../plan/words.js";

function showSpending({ game, planner, words }: Context): void {
    const { player, discipline } = planner;
    const [pool = "", budget] = ["pool", "budget"].map((name) => game.field("discipline", discipline, name));
    const [spent, left] = [player.spent(discipline), player.balance(pool)];
    const showsLeft = left !== undefined && left !== Number(budget) - spent;
    fill(
        part("spending"),
        element("b", "", String(spent)),
        budget === undefined ? ` ${words.amount(spent, pool).replace(/^\S+ /, "")} spent` : ` of ${words.amount(Number(budget), pool)}`,
        showsLeft && element("span", left < 0 ? "warning" : "", ` · ${Math.abs(left)} ${left < 0 ? "too many" : "left"}`),
        budget !== undefined && Object.assign(element("progress"), { max: Number(budget) || 1, value: spent, ariaHidden: "true" }),
    );
}

/** What is spent in the discipline on show, and the buttons that take it back. */
export function connectToolbar(context: Context): void {
    const { planner } = context;
    const undo = part("undo", HTMLButtonElement);
    const update = () => {
        showSpending(context);
        undo.disabled = !planner.canUndo;
    };
    for (const signal of [planner.changed, planner.disciplineChanged, planner.languageChanged]) signal.listen(update);
    update();

    undo.addEventListener("click", () => planner.undo());
    window.addEventListener("keydown", (event) => {
        if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping(event)) planner.undo();
    });
    part("respec").addEventListener("click", () => {
        let refunded = 0;
        planner.change((player) => (refunded = player.respec(planner.discipline)));
        const stays = planner.player.spent(planner.discipline) > 0 ? " The rest is permanent, or needed by other skills." : "";
        toast((refunded > 0 ? `Refunded ${counted(refunded, "rank")}.` : "Nothing was refunded.") + stays);
    });
}

import { button, element, fill, part, setText } from "../base/dom.js";
import { indices } from "../base/lists.js";
import { toast } from "../base/toast.js";
import { openPasted } from "../plan/address.js";
import type { Context } from "../plan/context.js";
import { suppliesOfBuild } from "../plan/fields.js";
import { showView } from "./views.js";

function buildButton({ game, planner, words }: Context, build: number): HTMLElement {
    const [name, description] = [element("b"), element("span", "muted")];
    let code: string | undefined;
    const load = () => {
        const refusal = planner.replace(suppliesOfBuild(game, build), (player) => {
            player.unlockBuild(build);
            code = player.code();
        });
        if (refusal !== undefined) {
            toast(`${words.name("build", build)} does not fit this tree: ${refusal}.`);
            return;
        }
        const spent = (discipline: number) => planner.player.spent(discipline);
        if (spent(planner.discipline) === 0) planner.show(indices(game.count("discipline")).find(spent) ?? planner.discipline);
        showView("tree");
    };
    const made = button("build", load, name, description);
    const update = () => {
        setText(name, words.name("build", build));
        setText(description, words.description("build", build));
        made.ariaPressed = String(code === planner.plan.code);
    };
    planner.changed.listen(update);
    planner.languageChanged.listen(update);
    update();
    return made;
}

/** The mod's named builds, and those that other players send. */
export function connectBuilds(context: Context): void {
    const { game, planner } = context;
    fill(part("build-list"), ...indices(game.count("build")).map((build) => buildButton(context, build)));

    const field = part("paste-text", HTMLInputElement);
    part("paste").addEventListener("submit", (event) => {
        event.preventDefault();
        if (!openPasted(planner, field.value)) return;
        field.value = "";
        showView("tree");
    });
    part("start-over").addEventListener("click", () => planner.replace(new Map(), (player) => player.reset()));
}

// The plan is in the address, as in `#build=CODE&have=points:30,level:5&tree=mod:gunnery&lang=de`.
// model/stats/build_code.cpp reads `build` from such a link too.
import { element } from "../base/dom.js";
import { toast } from "../base/toast.js";
import type { Planner } from "./planner.js";
import { counted } from "./words.js";

/** A whole number that the runtime and JavaScript both hold exactly. */
export function wholeNumberIn(text: string): number | undefined {
    return /^-?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined;
}

function fragmentOf({ game, plan, discipline, language }: Planner): string {
    const parameters = new URLSearchParams({ build: plan.code });
    if (plan.supplies.size > 0) parameters.set("have", [...plan.supplies].map((supply) => supply.join(":")).join(","));
    if (discipline > 0) parameters.set("tree", game.field("discipline", discipline, "id") ?? "");
    if (language) parameters.set("lang", language);
    return `#${parameters.toString().replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}

function suppliesIn(text: string): Map<string, number> {
    const supplies = new Map<string, number>();
    for (const item of text.split(",")) {
        const colon = item.lastIndexOf(":");
        const amount = wholeNumberIn(item.slice(colon + 1));
        if (colon > 0 && amount !== undefined) supplies.set(item.slice(0, colon).toLowerCase(), amount);
    }
    return supplies;
}

function openCode(planner: Planner, code: string, supplies = planner.plan.supplies): boolean {
    let lost: string[] = [];
    const refusal = planner.replace(supplies, (player) => {
        lost = player.restoreCode(code);
    });
    if (refusal !== undefined) toast(`The build was not opened: ${refusal}.`);
    else if (lost.length > 0) toast(`This version of the tree has no room for ${counted(lost.length, "skill")} of that build.`);
    return refusal === undefined;
}

function openFragment(planner: Planner, fragment: string): boolean {
    const parameters = new URLSearchParams(fragment);
    const [code, language] = [parameters.get("build"), parameters.get("lang")?.toLowerCase() ?? ""];
    if (planner.game.languages().includes(language)) planner.speak(language);
    const supplies = suppliesIn(parameters.get("have") ?? "");
    if (!openCode(planner, code ?? planner.plan.code, supplies)) return false;
    planner.show(planner.game.find("discipline", parameters.get("tree") ?? "") ?? 0);
    return true;
}

/** Opens what a player has pasted: a link, or a bare code. */
export function openPasted(planner: Planner, text: string): boolean {
    const mark = text.indexOf("#");
    return mark < 0 ? openCode(planner, text) : openFragment(planner, text.slice(mark + 1).trim());
}

/** Opens the plan in the address, and keeps the two in step from then on. */
export function followAddress(planner: Planner): void {
    const read = () => {
        if (location.hash) openFragment(planner, location.hash.slice(1));
    };
    read();
    planner.forgetHistory();
    window.addEventListener("hashchange", read);

    const write = () => {
        try {
            history.replaceState(null, "", fragmentOf(planner));
        } catch {
            // Safari refuses when changes come too fast. The next one catches up, and Copy link does not need it.
        }
    };
    for (const signal of [planner.changed, planner.disciplineChanged, planner.languageChanged]) signal.listen(write);
}

export async function copyLink(planner: Planner): Promise<void> {
    const link = location.href.replace(/#.*/, "") + fragmentOf(planner);
    try {
        await navigator.clipboard.writeText(link);
        toast(location.protocol === "file:" ? "Link copied. Whoever has this file can paste it under Builds." : "Link copied.");
    } catch {
        const field = Object.assign(element("input"), { value: link, readOnly: true, ariaLabel: "Link" });
        toast("This browser keeps the page from the clipboard. Here is the link:", field);
        field.select();
    }
}

// The page that `espalier export --target web` writes. It only draws: every rule is the runtime's.
import type { Game } from "espalier";
import { loadEmbeddedGame } from "espalier/embedded";
import { part, setText } from "./base/dom.js";
import { dismissToast } from "./base/toast.js";
import { SkillCard } from "./card/skill_card.js";
import { connectBuilds } from "./panel/builds.js";
import { connectHeader } from "./panel/header.js";
import { connectStatSheet } from "./panel/stat_sheet.js";
import { connectSupplies } from "./panel/supplies.js";
import { connectViews, type ViewName } from "./panel/views.js";
import { followAddress } from "./plan/address.js";
import type { Context } from "./plan/context.js";
import { Icons } from "./plan/icons.js";
import { Planner } from "./plan/planner.js";
import { Search } from "./plan/search.js";
import { Selection } from "./plan/selection.js";
import { Words } from "./plan/words.js";
import { connectSpellBook } from "./spellbar/spell_book.js";
import { Spellbar } from "./spellbar/spellbar.js";
import { connectSearchBox } from "./tree/search_box.js";
import { connectTabs } from "./tree/tabs.js";
import { connectToolbar } from "./tree/toolbar.js";
import { connectTreeInput } from "./tree/tree_input.js";
import { TreeView } from "./tree/tree_view.js";

/** What a mod does not use stays out of sight. */
function arrangeParts(game: Game): { hasTree: boolean; hasBar: boolean } {
    const [hasTree, hasBar] = [game.count("discipline") > 0, game.count("element") > 0];
    const hasStats = hasTree && game.count("stat") > 0;
    const used = {
        "stage": hasTree,
        "search": hasTree,
        "copy-link": hasTree,
        "supplies": hasTree,
        "builds": hasTree,
        "tabs": game.count("discipline") > 1,
        "stats": hasStats,
        "spellbar": hasBar,
        "spells": game.count("spell") > 0,
        "reactions": game.count("rule") > 0,
    };
    for (const [id, isUsed] of Object.entries(used)) part(id).hidden = !isUsed;

    const views = new Map<ViewName, string>();
    if (hasTree) views.set("tree", "Skills");
    if (hasBar) views.set("spells", "Cast");
    views.set("panel", hasStats ? "Stats" : hasTree ? "Build" : "Spells");
    connectViews(views);
    return { hasTree, hasBar };
}

function showSkills(context: Context): void {
    const search = new Search(context);
    connectTabs(context, search);
    connectToolbar(context);
    connectStatSheet(context);
    connectSupplies(context);
    connectBuilds(context);
    const view = new TreeView(context, search);
    connectTreeInput(context, view);
    connectSearchBox(search, view);
    new SkillCard(context, view);
    // Last, so that the card is placed in a tree that is up to date.
    context.planner.changed.listen(() => context.selection.refresh());
}

function start(game: Game): void {
    const planner = new Planner(game);
    const context = { game, planner, selection: new Selection(planner), words: new Words(planner), icons: new Icons(game) };
    followAddress(planner);
    const { hasTree, hasBar } = arrangeParts(game);
    connectHeader(context);
    if (hasBar) {
        new Spellbar(context);
        connectSpellBook(context);
    }
    if (hasTree) showSkills(context);
    window.addEventListener("pointerdown", ({ target }) => {
        if (!(target instanceof Node && part("toast").contains(target))) dismissToast();
    });
    document.body.dataset.ready = "";
}

loadEmbeddedGame()
    .then(start)
    .catch((error: unknown) => {
        part("failure").hidden = false;
        setText(part("failure"), `This page could not start.\n${error instanceof Error ? error.message : String(error)}`);
    });

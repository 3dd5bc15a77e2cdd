import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { inSourceTree } from "../support/node.js";
import { answerTo, desktop, lastToast, launch, pageOf, phone, play, skill, whenReady } from "./browser.js";

interface Outcome {
    code: string;
    stats: Record<string, number>;
}

const mod = inSourceTree("tests/web/duel.yaml");
const address = pageOf(mod);
const browser = await launch();
after(() => browser.close());

const unlocked = (...words: string[]) => answerTo("unlock", mod, ...words) as Outcome;
const labelOf = (page: Page, id: string) => skill(page, id).getAttribute("aria-label");
const textOf = (page: Page, selector: string) => page.locator(selector).innerText();
const linkOf = (page: Page) => page.evaluate(() => location.href);

/** The address and the stat sheet say what the command line does. */
async function assertShows(page: Page, { code, stats }: Outcome): Promise<void> {
    assert.equal(new URLSearchParams(new URL(await linkOf(page)).hash.slice(1)).get("build"), code);
    for (const [id, value] of Object.entries(stats))
        assert.equal(parseFloat((await page.textContent(`.stat[data-id="${id}"] b`)) ?? ""), value, id);
}

test("a mouse learns paths and options, and refunds", () =>
    play(browser, address, desktop, async (page) => {
        await skill(page, "lunge").hover();
        assert.match(await textOf(page, "#card"), /Requires Aim at rank 2\s+Cheapest path: 3 steps for 3 points/);
        assert.match(await textOf(page, "#card"), /Damage\s+10 → 15\s+Critical chance\s+5% → 9%/);
        assert.deepEqual(await page.locator(".skill.planned .name").allTextContents(), ["Aim", "Lunge"]);
        await skill(page, "lunge").click();
        await skill(page, "stance").click();
        await page.getByRole("button", { name: "Focus" }).click();
        await assertShows(page, unlocked("--take", "aim,aim,lunge,guard,stance/focus"));
        assert.equal(await labelOf(page, "aim"), "Aim, learned, rank 2 of 3");

        await page.locator('.stat[data-id="duel:crit"] summary').click();
        await page.getByText("Stance: Focus").waitFor();
        assert.match(await textOf(page, ".stat[open] ul"), /Aim\s+\+4%\s+Stance: Focus\s+\+10%/);

        await skill(page, "aim").click({ button: "right" });
        assert.equal(await lastToast(page), "Aim: Refund Lunge first.");
        await skill(page, "lunge").click({ button: "right" });
        const afterRefund = unlocked("--take", "aim,aim,guard,stance/focus");
        await assertShows(page, afterRefund);
        await page.getByRole("button", { name: "Respec" }).click();
        assert.equal(await textOf(page, "#spending"), "0 points spent");
        await page.keyboard.press("Control+z");
        await assertShows(page, afterRefund);
    }));

test("the keyboard alone plays it", () =>
    play(browser, address, desktop, async (page) => {
        const focused = () => page.locator(":focus").getAttribute("aria-label");
        await page.keyboard.press("/");
        await page.keyboard.type("GUARD");
        await page.keyboard.press("Enter");
        assert.equal(await textOf(page, "#search-count"), "1 of 1");
        // Past the language, the theme, Copy link and the tabs.
        for (let step = 0; step < 5; ++step) await page.keyboard.press("Tab");
        assert.equal(await focused(), "Guard, available");
        await page.keyboard.press("Space");
        await page.keyboard.press("ArrowDown");
        assert.equal(await focused(), "Stance, available");
        for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
        assert.equal(await focused(), "Stance, Focus, learned");
        await page.keyboard.press("Delete");
        await assertShows(page, unlocked("--take", "guard"));
    }));

test("a finger reads a skill before it learns it", () =>
    play(browser, address, phone, async (page) => {
        await skill(page, "lunge").tap();
        assert.equal(await labelOf(page, "lunge"), "Lunge, locked");
        await page.getByRole("button", { name: "Learn all 3" }).tap();
        await page.getByRole("button", { name: "Refund" }).tap();
        await page.getByRole("button", { name: "Close" }).tap();
        await skill(page, "aim").tap();
        await skill(page, "aim").tap();
        await assertShows(page, unlocked("--take", "aim,aim,aim"));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport?.width);
    }));

test("a link carries the build to another page and to the command line", () =>
    play(browser, address, { ...desktop, permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
        const fencer = unlocked("--build", "fencer");
        await page.getByRole("button", { name: "Fencer" }).click();
        await assertShows(page, fencer);
        await page.getByLabel("Language").selectOption("de");
        assert.equal(await labelOf(page, "aim"), "Zielen, learned, rank 2 of 3");
        assert.deepEqual(await page.locator(".tier b").allTextContents(), ["Novice", "Meister"]);
        await page.getByRole("tab", { name: "Stars" }).click();
        await page.getByRole("button", { name: "Copy link" }).click();
        await page.locator('#toast[data-last^="Link copied"]').waitFor({ state: "attached" });
        const link = await page.evaluate(() => navigator.clipboard.readText());
        assert.equal(unlocked("--code", link).code, fencer.code);

        await page.getByRole("button", { name: "Start over" }).click();
        await page.getByLabel("A link or a build code").fill(link);
        await page.keyboard.press("Enter");
        assert.equal(await linkOf(page), link);

        await page.reload();
        await whenReady(page);
        await assertShows(page, fencer);
        assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Stars");
        assert.match(await textOf(page, "#tabs"), /Waffen/);
        await skill(page, "pole").click();
        assert.equal(await lastToast(page), "Pole: You lack 1 point.");
        await page.getByLabel("Points", { exact: true }).fill("");
        await skill(page, "pole").click();
        assert.equal(await labelOf(page, "pole"), "Pole, learned");
    }));

test("a damaged link gets a message, and hidden skills and markup stay harmless", () =>
    play(browser, `${address}#build=Bk2ybR2Q&have=points:x&tree=none&lang=none`, desktop, async (page) => {
        assert.match((await lastToast(page)) ?? "", /^The build was not opened: this build code is damaged or cut short/);
        assert.match(await textOf(page, ".tier.closed"), /Spend 3 more in this tree/);

        await page.getByLabel("Search skills").fill("secret");
        assert.equal(await textOf(page, "#search-count"), "0 found");
        assert.doesNotMatch(await page.innerHTML("#world"), /Secret Blow/);
        await skill(page, "riposte").click();
        assert.equal(await textOf(page, "#search-count"), "1 found");
        assert.equal(await labelOf(page, "secret"), "Secret Blow, available");
        await skill(page, "bulwark").hover();
        assert.match(await textOf(page, "#card"), /Ruled out by Riposte/);

        await page.getByLabel("Search skills").fill("reading");
        await page.keyboard.press("Enter");
        assert.match(await textOf(page, "#card"), /^<\/script><i>Reading<\/i>\s+Costs 1 wisdom\s+<script>alert\(1\)<\/script>/);
        assert.equal(await page.title(), "Duel </title><b>");
        assert.equal(await page.locator("i, img").count(), 0);
    }));

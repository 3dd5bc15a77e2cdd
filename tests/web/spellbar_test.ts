import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inSourceTree } from "../support/node.js";
import { answerTo, boxOf, desktop, lastToast, launch, pageOf, phone, play, skill } from "./browser.js";

interface Cast {
    bar: string[];
    spell: string;
    stats: Record<string, number>;
}

const mod = inSourceTree("tests/web/duel.yaml");
const address = pageOf(mod);
const browser = await launch();
after(() => browser.close());

/** The test mod's names are its ids with a capital. */
const nameOf = (id: string) => id.replace(/^duel:(.)/, (_, letter: string) => letter.toUpperCase());

test("the mod's keys cast what the command line does, and the animation comes to rest", () =>
    play(browser, address, { ...desktop, reducedMotion: "no-preference" }, async (page) => {
        const { bar, spell, stats } = answerTo("cast", mod, "--keys", "QEQ", "--take", "aim,aim,lunge") as Cast;
        await skill(page, "lunge").click();
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
        await page.keyboard.type("qeq");
        assert.equal(await page.getAttribute("#slots", "aria-label"), `On the bar: ${bar.map(nameOf).join(", ")}`);
        await page.clock.runFor(50);
        assert.equal(await page.locator(".token").count(), 3, "Fire and Water have yet to merge");

        await page.clock.runFor(2000);
        for (const place of bar.keys()) {
            const [token, slot] = await Promise.all([boxOf(page.locator(".token").nth(place)), boxOf(page.locator(".slot").nth(place))]);
            assert.equal(Math.round(token.x + token.width / 2 - slot.x - slot.width / 2) || 0, 0);
        }

        // The skill that was clicked still has the focus, and must not take the key.
        await page.keyboard.press("Space");
        assert.match(await page.innerText("#news"), new RegExp(`^${nameOf(spell)}\\s+Damage\\s${stats["duel:damage"] ?? ""}$`));
        assert.equal(await lastToast(page), null);
        await page.clock.runFor(2000);
        assert.equal(await page.locator(".token").count(), 0);

        await page.evaluate(() => {
            window.requestAnimationFrame = () => {
                throw new Error("a frame was asked for while nothing moves");
            };
        });
        await page.clock.runFor(1000);
    }));

test("a locked element waits for its skill, and a field keeps its letters", () =>
    play(browser, address, desktop, async (page) => {
        await page.keyboard.press("F2");
        assert.equal(await page.innerText("#news"), "You have yet to unlock Spark");
        await page.getByLabel("Search skills").pressSequentially("runes\n");
        await skill(page, "runes").click();
        await page.keyboard.press("F2");
        assert.equal(await page.getAttribute("#slots", "aria-label"), "On the bar: Spark");
        await page.keyboard.press("Backspace");
        assert.equal(await page.getAttribute("#slots", "aria-label"), "The bar is empty");
        assert.equal(await skill(page, "runes").getAttribute("aria-label"), "Runes, learned");
    }));

test("a phone casts with buttons, in each mode", () =>
    play(browser, address, phone, async (page) => {
        const { spell } = answerTo("cast", mod, "--keys", "E", "--mode", "self") as Cast;
        await page.locator("#views").getByText("Cast").tap();
        await page.getByRole("button", { name: "Water" }).tap();
        await page.getByRole("button", { name: "On Yourself" }).tap();
        assert.equal(await page.innerText("#news b"), nameOf(spell));
    }));

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inSourceTree } from "../support/node.js";
import { answerTo, boxOf, desktop, launch, pageOf, phone, play, skill } from "./browser.js";

interface Layout {
    disciplines: { tiers: unknown[]; skills: { id: string; rect: [number, number, number, number]; frame?: string; size?: string }[] }[];
}

const mod = inSourceTree("tests/web/duel.yaml");
const address = pageOf(mod);
const browser = await launch();
after(() => browser.close());

function assertNear(actual: number, expected: number, tolerance: number, what: string): void {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

/** Each as a share of the way from the least to the greatest. */
function shares(values: readonly number[]): number[] {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (value - least) / (most - least));
}

test("skills stand where `layout` puts them, in every shape and direction", () =>
    play(browser, address, desktop, async (page) => {
        const { disciplines } = answerTo("layout", mod) as Layout;
        assert.equal(await page.getByRole("tab").count(), disciplines.length);
        for (const [index, { skills, tiers }] of disciplines.entries()) {
            await page.getByRole("tab").nth(index).click();
            const shown = skills.filter(({ id }) => id !== "duel:secret");
            const tiles = shown.map(({ id, frame, size }) =>
                page.locator(`[data-id="${id}"]${["skill", frame, size].filter(Boolean).map((name) => `.${name ?? ""}`).join("")}`),
            );
            const boxes = await Promise.all(tiles.map(boxOf));
            const drawn = [boxes.map(({ x, width }) => x + width / 2), boxes.map(({ y, height }) => y + height / 2)];
            for (const axis of [0, 1] as const) {
                const expected = shares(shown.map(({ rect }) => rect[axis]));
                // The page leaves more room between tiers.
                for (const [at, share] of shares(drawn[axis] ?? []).entries())
                    assertNear(share, expected[at] ?? NaN, tiers.length > 0 ? 0.07 : 0.01, shown[at]?.id ?? "");
            }
        }
    }));

test("a drag pans without learning, the wheel zooms about the pointer, and Fit goes back", () =>
    play(browser, address, desktop, async (page) => {
        await page.getByRole("button", { name: "Fit" }).click();
        const aim = skill(page, "aim");
        const first = await boxOf(aim);
        await page.mouse.move(first.x + 10, first.y + 10);
        await page.mouse.down();
        await page.mouse.move(first.x + 70, first.y + 50, { steps: 3 });
        await page.mouse.up();
        assertNear((await boxOf(aim)).x, first.x + 60, 1, "dragged");
        assert.equal(await aim.getAttribute("aria-label"), "Aim, available, rank 0 of 3");

        await page.mouse.wheel(0, -100);
        await page.waitForFunction((width) => (document.querySelector(".skill")?.getBoundingClientRect().width ?? 0) > 1.2 * width, first.width);
        assertNear((await boxOf(aim)).x, first.x + 58, 1.5, "zoomed");
        await page.keyboard.press("0");
        assert.deepEqual(await boxOf(aim), first);
    }));

test("two fingers zoom the tree and not the page", () =>
    play(browser, address, phone, async (page) => {
        const first = await boxOf(skill(page, "aim"));
        const touches = await page.context().newCDPSession(page);
        const apart = (gap: number) => [-1, 1].map((side, id) => ({ id, x: 195 + (side * gap) / 2, y: 400 }));
        await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: apart(100) });
        await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: apart(150) });
        await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        assertNear((await boxOf(skill(page, "aim"))).width, 1.5 * first.width, 1, "pinched");
        assert.equal(await page.evaluate(() => visualViewport?.scale), 1);
    }));

test("an example shows its icons, follows the system's theme, and hides what it does not use", () =>
    play(browser, pageOf(inSourceTree("app/examples/firewarden")), { ...desktop, colorScheme: "dark" }, async (page) => {
        const widthOf = async (icon: HTMLImageElement) => icon.decode().then(() => icon.naturalWidth);
        assert.equal(await skill(page, "kindle").locator("img").evaluate(widthOf), 128);
        assert.equal(await page.locator(":is(#spellbar, #spells, #reactions, #tabs, #language):visible").count(), 0);
        const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
        assert.equal(await ground(), "rgb(11, 15, 24)");
        await page.getByRole("button", { name: "Light or dark" }).click();
        assert.equal(await ground(), "rgb(236, 238, 243)");
    }));

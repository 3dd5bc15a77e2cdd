// Times the page on webs of 200 and 2,000 skills, or on the exported pages that are named. See docs/web-page.md.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { inSourceTree, makeScratch } from "../support/node.js";
import { desktop, launch, pageOf, whenReady } from "./browser.js";

const FRAMES = 120;

/** A branching web with rings, stats and icons, on Arcana's spells. */
function pageOfWeb(count: number): string {
    const skills = Array.from({ length: count }, (_, index) => {
        const parents = [index % 4 === 1 ? Math.floor(index / 3) : index - 1, ...(index % 12 === 4 ? [index - 3] : [])];
        return {
            id: `s${index}`,
            name: `Skill ${index}`,
            discipline: "web",
            icon: "star.svg",
            size: index % 4 === 0 ? "normal" : "small",
            effects: { might: 1 },
            ...(index === 0 ? { start: true } : { neighbours: parents.map((parent) => `s${parent}`) }),
        };
    });
    const mod = { mod: { id: "bench", depends: ["arcana"] }, stats: [{ id: "might" }], disciplines: [{ id: "web", shape: "web" }], skills };
    const folder = makeScratch();
    writeFileSync(join(folder, "mod.yaml"), JSON.stringify(mod, null, 1));
    writeFileSync(join(folder, "star.svg"), '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="gold"/></svg>');
    return pageOf(inSourceTree("app/examples/arcana"), folder);
}

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Prints the clock's time, and the CPU time of the page's main thread, for each of `count` steps. */
async function measure(page: Page, name: string, count: number, work: () => Promise<unknown>): Promise<void> {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const begun = performance.now();
    await work();
    const elapsed = performance.now() - begun;
    const { metrics } = await session.send("Performance.getMetrics");
    const each = (metric: string) => ((1000 * (metrics.find((known) => known.name === metric)?.value ?? NaN)) / count).toFixed(1);
    const parts = `script ${each("ScriptDuration")}, style ${each("RecalcStyleDuration")}, layout ${each("LayoutDuration")}`;
    console.log(`  ${name.padEnd(16)}${(elapsed / count).toFixed(1).padStart(8)} ms, CPU ${each("TaskDuration").padStart(6)} ms (${parts})`);
    await session.detach();
}

/** Events are made in the page, one for each frame, so that the pace is the browser's and not the driver's. */
function eachFrame(page: Page, action: "pan" | "zoom" | "cast"): Promise<void> {
    return page.evaluate(
        async ([action, frames]) => {
            for (let frame = 0; frame < frames; ++frame) {
                const way = frame % 40 < 20 ? 8 : -8;
                const turn = { deltaX: action === "pan" ? way : 0, deltaY: action === "zoom" ? -way : 0, clientX: 500, clientY: 350 };
                if (action !== "cast") document.getElementById("viewport")?.dispatchEvent(new WheelEvent("wheel", turn));
                else if (frame % 8 === 0) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "qer2 "[(frame / 8) % 5], bubbles: true }));
                await new Promise(requestAnimationFrame);
            }
        },
        [action, FRAMES] as const,
    );
}

const named = process.argv.slice(2).map((file) => pathToFileURL(file).href);
const addresses = named.length > 0 ? named : [200, 2000].map(pageOfWeb);
const browser = await launch();
for (const address of addresses) {
    const page = await browser.newPage({ ...desktop, reducedMotion: "no-preference" });
    // A first visit to a file starts the process that the page then runs in.
    const blank = join(makeScratch(), "blank.html");
    writeFileSync(blank, "");
    await page.goto(pathToFileURL(blank).href);
    console.log(address);
    await measure(page, "until playable", 1, async () => {
        await page.goto(address);
        await whenReady(page);
        await nextFrame(page);
    });
    const count = await page.locator(".skill").count();
    console.log(`  ${count} skills`);
    for (const action of ["pan", "zoom", "cast"] as const) {
        if (action !== "cast" || (await page.isVisible("#spellbar")))
            await measure(page, `a frame of ${action}`, FRAMES, () => eachFrame(page, action));
    }
    const send = (type: string) =>
        page.evaluate(async ([type, count]) => {
            for (let step = 1; step <= 10; ++step) {
                const target = document.querySelectorAll(".skill")[Math.floor((step * count) / 11)];
                target?.dispatchEvent(new PointerEvent(type, { pointerType: "mouse", bubbles: true }));
                await new Promise(requestAnimationFrame);
            }
        }, [type, count] as const);
    await measure(page, "show a path", 10, () => send("pointermove"));
    await measure(page, "learn a path", 10, () => send("click"));
    await page.close();
}
await browser.close();

// Opens exported pages from the disk, in the Chromium that ESPALIER_CHROMIUM names.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import { exported, makeScratch, run, setting } from "../support/node.js";

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
export const phone: BrowserContextOptions = { ...desktop, viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** How long to wait for what must happen. Only a failing test waits that long, however busy the machine is. */
const PATIENCE_MILLISECONDS = 180_000;

export function launch(): Promise<Browser> {
    return chromium.launch({ executablePath: setting("ESPALIER_CHROMIUM"), args: ["--disable-gpu", "--disable-quic"] });
}

/** The address of the page that these mods are exported to. */
export function pageOf(...mods: string[]): string {
    const file = join(makeScratch(), "tree.html");
    writeFileSync(file, exported(...mods, "--target", "web"));
    return pathToFileURL(file).href;
}

/** What the command line answers, as JSON. */
export function answerTo(...words: string[]): unknown {
    return JSON.parse(run(setting("ESPALIER"), [...words, "--json"]));
}

export async function whenReady(page: Page): Promise<void> {
    await page.waitForSelector("body[data-ready], #failure:visible", { state: "attached" });
    assert.equal(await page.textContent("#failure"), "");
}

/** A message goes after some seconds, which may pass between two steps of a test. So each is kept. */
function keepToasts(): void {
    document.addEventListener("DOMContentLoaded", () => {
        const toast = document.getElementById("toast");
        const keep = () => {
            if (toast?.textContent) toast.dataset.last = toast.textContent;
        };
        if (toast) new MutationObserver(keep).observe(toast, { childList: true });
        keep();
    });
}

/** The last message that the page has shown, if any. */
export function lastToast(page: Page): Promise<string | null> {
    return page.getAttribute("#toast", "data-last");
}

/** Fails if the page throws, logs an error, or asks for anything but itself and its icons. */
export async function play(
    browser: Browser,
    address: string,
    options: BrowserContextOptions,
    steps: (page: Page) => Promise<void>,
): Promise<void> {
    const context = await browser.newContext({ ...options, offline: true });
    try {
        context.setDefaultTimeout(PATIENCE_MILLISECONDS);
        await context.addInitScript(keepToasts);
        const page = await context.newPage();
        const faults: string[] = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        context.on("request", (request) => {
            const isOwn = request.url().startsWith("blob:") || request.url().split("#")[0] === address.split("#")[0];
            if (!isOwn) faults.push(`a request for ${request.url()}`);
        });
        await page.goto(address);
        await whenReady(page);
        await steps(page);
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

export function skill(page: Page, id: string): Locator {
    return page.locator(`.skill[data-id$=":${id}"]`);
}

export async function boxOf(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
    const box = await locator.boundingBox();
    assert.ok(box);
    return box;
}

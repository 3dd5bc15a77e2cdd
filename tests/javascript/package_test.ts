// Installs the .tgz outside the checkout, with no network, and uses it as a game would.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { exported, inSourceTree, makeScratch, run, setting } from "../support/node.js";

const project = makeScratch();
const example = inSourceTree("app/bindings/javascript/example/play.mjs");
writeFileSync(join(project, "package.json"), '{"type": "module"}');
writeFileSync(join(project, "tidewater.espack"), exported(inSourceTree("app/examples/tidewater")));
copyFileSync(example, join(project, "play.mjs"));
const offline = ["--offline", "--no-audit", "--cache", makeScratch()];
run(setting("ESPALIER_NPM"), ["install", ...offline, setting("ESPALIER_PACKAGE")], project);

test("the manual's example runs in Node, and prints what the manual says", () => {
    const printed = run(process.execPath, ["play.mjs", "tidewater.espack"], project);
    const manual = readFileSync(inSourceTree("docs/javascript.md"), "utf8");
    assert.ok(manual.includes("```js\n" + readFileSync(example, "utf8") + "```"));
    assert.ok(manual.includes("```text\n" + printed + "```"), printed);
});

test("it carries the notices of what is compiled into the module", () => {
    assert.match(readFileSync(join(project, "node_modules/espalier/NOTICES.md"), "utf8"), /^## wasi-libc$/m);
});

test("the types take the example, and refuse a mistake", () => {
    const tools = createRequire(import.meta.url);
    const check = (file: string) => run(process.execPath, [
        tools.resolve("typescript/bin/tsc"), "--strict", "--noEmit", "--checkJs", "--module", "node16",
        "--target", "es2022", "--typeRoots", dirname(dirname(tools.resolve("@types/node/package.json"))),
        "--types", "node", file,
    ], project);
    writeFileSync(join(project, "wrong.ts"), 'import { load } from "espalier";\n(await load([])).count("skil");');
    assert.equal(check("play.mjs"), "");
    assert.throws(() => check("wrong.ts"), { stdout: /'"skil"' is not assignable/ });
});

test("a browser loads it as it is", async () => {
    writeFileSync(join(project, "index.html"), `<script type="module">
        import { load } from "./node_modules/espalier/browser.js";
        const game = await load([await (await fetch("tidewater.espack")).arrayBuffer()]);
        document.body.innerHTML = "<p>" + game.name("skill", game.find("skill", "knots"));
    </script>`);
    const browser = await chromium.launch({ executablePath: setting("ESPALIER_CHROMIUM") });
    try {
        const page = await browser.newPage();
        // Every request is answered from the folder, so nothing listens and nothing is sent.
        await page.route("**", (route) =>
            route.fulfill({ path: join(project, new URL(route.request().url()).pathname) }));
        await page.goto("http://game.invalid/index.html");
        assert.equal(await page.textContent("p"), "Knots");
    } finally {
        await browser.close();
    }
});

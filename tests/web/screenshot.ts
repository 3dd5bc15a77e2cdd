// Takes the picture of the page for the manual, into the file that is named. See docs/images/retake-web-page.
import { inSourceTree } from "../support/node.js";
import { desktop, launch, pageOf, play, skill } from "./browser.js";

const address = pageOf(inSourceTree("app/examples/arcana"), inSourceTree("app/examples/orrery"));
const browser = await launch();
await play(browser, address, { ...desktop, viewport: { width: 1440, height: 900 }, colorScheme: "dark" }, async (page) => {
    for (const id of ["endless_chase", "keen_scent", "loosed_arrow", "hammer_fall", "quench"]) await skill(page, id).click();
    await page.keyboard.type("2qe");
    await page.locator("#title").click();
    await skill(page, "thief_of_fate").hover();
    await page.screenshot({ path: process.argv[2] });
});
await browser.close();

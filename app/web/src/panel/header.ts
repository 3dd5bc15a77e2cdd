import { fill, part, setText } from "../base/dom.js";
import { connectThemeSwitch } from "../base/screen.js";
import { copyLink } from "../plan/address.js";
import type { Context } from "../plan/context.js";
import { capitalised } from "../plan/words.js";

/** In that language itself. A mod may use a code that no browser knows. */
function nameOfLanguage(code: string): string {
    const tag = code.replaceAll("_", "-");
    try {
        return capitalised(new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? code);
    } catch {
        return code;
    }
}

export function connectHeader({ game, planner, words, icons }: Context): void {
    // An add-on loads after the game that it builds on.
    const mod = game.count("mod") - 1;
    const icon = icons.of("mod", mod);
    if (icon) {
        part("header").prepend(icon);
        part("favicon", HTMLLinkElement).href = icon.src;
    }

    const chooser = part("language", HTMLSelectElement);
    chooser.hidden = game.languages().length === 0;
    fill(chooser, new Option("Original", ""), ...game.languages().map((code) => new Option(nameOfLanguage(code), code)));
    chooser.addEventListener("change", () => planner.speak(chooser.value));

    const update = () => {
        document.title = words.name("mod", mod);
        setText(part("title"), words.name("mod", mod));
        setText(part("subtitle"), words.description("mod", mod));
        chooser.value = planner.language;
        part("world").lang = planner.language.replaceAll("_", "-");
    };
    planner.languageChanged.listen(update);
    update();

    connectThemeSwitch(part("theme"));
    part("copy-link").addEventListener("click", () => void copyLink(planner));
}

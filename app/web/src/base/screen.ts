export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** As in styles/phone.css. */
export const smallScreen = matchMedia("(max-width: 820px), (max-height: 480px)");

/** The button switches between light and dark. Until then the page follows the system. */
export function connectThemeSwitch(button: HTMLElement): void {
    const { dataset } = document.documentElement;
    button.addEventListener("click", () => {
        const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
        dataset.theme = isDark ? "light" : "dark";
    });
}

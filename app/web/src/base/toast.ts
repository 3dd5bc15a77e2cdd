import { element, fill, part, setText, type Child } from "./dom.js";

const MILLISECONDS_PER_LETTER = 60;
const LEAST_MILLISECONDS = 3000;

let timer = 0;

/** Shows a message for as long as it takes to read, or until the next click if it holds a control. */
export function toast(text: string, control?: Child): void {
    const box = part("toast");
    clearTimeout(timer);
    fill(box, element("span", "", text), control);
    if (!control) timer = window.setTimeout(dismissToast, LEAST_MILLISECONDS + MILLISECONDS_PER_LETTER * text.length);
}

export function dismissToast(): void {
    fill(part("toast"));
}

/** Tells a screen reader what others see happen. */
export function announce(text: string): void {
    setText(part("announcement"), text);
}

/** A child of an element. Strings become text, never markup; `false` and null are left out. */
export type Child = Node | string | false | null | undefined;

export function present(children: readonly Child[]): (Node | string)[] {
    return children.filter((child): child is Node | string => Boolean(child));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = "",
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...present(children));
    return made;
}

export function svgElement<Tag extends keyof SVGElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string> = {},
): SVGElementTagNameMap[Tag] {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
    const made = element("button", className, ...children);
    made.type = "button";
    made.addEventListener("click", onClick);
    return made;
}

/** An element of page.html. */
export function part(id: string): HTMLElement;
export function part<Type extends HTMLElement>(id: string, type: new () => Type): Type;
export function part(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page lacks its part "${id}"`);
    return found;
}

export function fill(parent: Element, ...children: Child[]): void {
    parent.replaceChildren(...present(children));
}

/** Writing the same text again would lay the page out again. */
export function setText(node: Node, text: string): void {
    if (node.textContent !== text) node.textContent = text;
}

export function cssColor(rgb: number): string {
    return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function isTyping(event: Event): boolean {
    return event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
}

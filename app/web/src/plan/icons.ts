import type { Game, Kind } from "espalier";
import { cssColor, element } from "../base/dom.js";
import { cached } from "../base/lists.js";

/** Makes the mod's icons into images. Entries with the same picture share one, so that it is decoded once. */
export class Icons {
    private readonly urls = new Map<string, string | undefined>();
    private readonly pictures = new Map<number, { png: Uint8Array; url: string }[]>();

    constructor(private readonly game: Game) {}

    urlOf(kind: Kind, index: number): string | undefined {
        return cached(this.urls, `${kind} ${index}`, () => this.share(this.game.icon(kind, index)));
    }

    of(kind: Kind, index: number): HTMLImageElement | undefined {
        return imageAt(this.urlOf(kind, index));
    }

    ofOption(skill: number, option: number): HTMLImageElement | undefined {
        return imageAt(
            cached(this.urls, `option ${skill} ${option}`, () => this.share(this.game.optionIcon(skill, option))),
        );
    }

    /** An element without an icon is its letters on a disc. */
    ofElement(index: number, language: string): HTMLElement {
        const image = this.of("element", index);
        if (image) return image;
        const { letters, color, ground } = this.game.elementLook(index, language);
        const disc = element("span", "icon disc", letters);
        disc.style.background = cssColor(ground);
        disc.style.borderColor = cssColor(color);
        return disc;
    }

    private share(png: Uint8Array<ArrayBuffer> | undefined): string | undefined {
        if (!png) return undefined;
        const alike = cached(this.pictures, png.length, () => []);
        const known = alike.find((picture) => areEqual(picture.png, png));
        if (known) return known.url;
        const url = URL.createObjectURL(new Blob([png], { type: "image/png" }));
        alike.push({ png, url });
        return url;
    }
}

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
    let at = 0;
    while (at < one.length && one[at] === other[at]) ++at;
    return at === one.length;
}

function imageAt(url: string | undefined): HTMLImageElement | undefined {
    if (url === undefined) return undefined;
    return Object.assign(element("img", "icon"), { src: url, alt: "", draggable: false });
}

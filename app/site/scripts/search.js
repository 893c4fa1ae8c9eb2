// Searches the course with Lunr and Snowball's Spanish stemmer. It is loaded only when it is first needed.
/* exported startSearch */
/* global lunr, SpanishStemmer, cuadernoPassages, siteRoot */

const stemmer = new SpanishStemmer();
/** @type {Map<string, string>} */
const knownStems = new Map();

/** The same with accents or without. @param {string} word */
function stemOf(word) {
    let stem = knownStems.get(word);
    if (stem === undefined) {
        const plain = word
            .toLowerCase()
            .normalize("NFD")
            .replace(/[\u0301\u0308]/g, "")
            .normalize();
        // The stemmer knows this ending only with its accent.
        stem = stemmer.stemWord(plain.replace(/cion$/, "ción"));
        knownStems.set(word, stem);
    }
    return stem;
}

/** @param {string} text */
const wordsOf = (text) => [...text.normalize().matchAll(/[\p{L}\p{N}]+/gu)];

function buildIndex() {
    const builder = new lunr.Builder();
    builder.field("title", { boost: 8 });
    builder.field("text");
    const stemsOf = (/** @type {string} */ text) => wordsOf(text).map(([word]) => stemOf(word));
    cuadernoPassages.forEach(([, page, heading, text], id) =>
        // A chapter about a word comes before a section, and a bare name from the reference comes last.
        builder.add(
            { id, title: stemsOf(heading || page), text: stemsOf(text) },
            { boost: (heading ? 1 : 2) * (text ? 1 : 0.5) },
        ),
    );
    return builder.build();
}

/** @param {Passage} passage @param {string[]} stems */
function resultFor([address, page, heading, text], stems) {
    const match = wordsOf(text).find(([word]) => stems.some((stem) => stemOf(word).startsWith(stem)));
    const [start, end] = [match?.index ?? 0, (match?.index ?? 0) + (match?.[0].length ?? 0)];
    const lead =
        start > 50 ? "…" + text.slice(text.indexOf(" ", start - 50) + 1, start) : text.slice(0, start);
    const link = Object.assign(document.createElement("a"), { href: new URL(address, siteRoot) });
    link.append(
        Object.assign(document.createElement("b"), { textContent: heading ? `${page} › ${heading}` : page }),
        lead,
        Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) }),
        text.slice(end, end + 90) + (end + 90 < text.length ? "…" : ""),
    );
    return link;
}

/** @param {HTMLInputElement} field */
function startSearch(field) {
    const index = buildIndex();
    const results = /** @type {HTMLElement} */ (field.nextElementSibling);
    const search = () => {
        const stems = wordsOf(field.value).map(([word]) => stemOf(word));
        const found = index.query((query) => {
            for (const stem of stems) {
                query.term(stem, { boost: 10 });
                query.term(stem, {
                    presence: lunr.Query.presence.REQUIRED,
                    wildcard: lunr.Query.wildcard.TRAILING,
                });
            }
        });
        results.replaceChildren(
            ...(stems.length ? found : [])
                .slice(0, 20)
                .map(({ ref }) => resultFor(cuadernoPassages[Number(ref)], stems)),
        );
        if (stems.length && !found.length) results.append("El curso no tiene esas palabras.");
    };
    field.addEventListener("input", search);
    results.addEventListener("click", () => results.replaceChildren());
    field.parentElement?.addEventListener("keydown", (event) => {
        const stops = [field, ...results.querySelectorAll("a")];
        const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (event.key === "Enter" && event.target === field) stops[1]?.click();
        if (!step) return;
        event.preventDefault();
        stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
    });
    search();
}

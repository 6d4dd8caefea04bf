// What is wrong with the top screen's layout, as a list of sentences.
(mayScroll) => {
    const faults = new Set(), page = document.documentElement;
    const top = document.querySelector("#dialog") ?? document.querySelector(".frame");
    const CONTROLS = "button, a, select, input, textarea, summary, label.button";
    // Boxes that must lie apart. Text is compared line by line, wherever it stands.
    const BOXES = `${CONTROLS}, .chip, .tray, .gauge, .who, .dish, .prompt, .verdict, .card, .bubble, .tokens, .animal`;
    const name = node => `${node.localName}.${node.getAttribute("class") ?? ""} "${node.textContent.slice(0, 24)}"`;
    const cached = (find, found = new Map()) => node => found.get(node) ?? found.set(node, find(node)).get(node);
    const style = cached(node => {
        const { overflow, overflowX, overflowY, clipPath, textOverflow, display, fontSize } = getComputedStyle(node);
        return { overflow, overflowX, overflowY, clipPath, textOverflow, display, fontSize };
    });
    const ancestors = cached(node => node && node !== document.body ? [node, ...ancestors(node.parentElement)] : []);
    const isShown = node => node.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
        !node.closest("option, textarea *") && ancestors(node).every(each => style(each).clipPath !== "inset(50%)");
    const shown = selector => [...top.querySelectorAll(selector)].filter(isShown);
    const scrolls = (node, axis) => /auto|scroll/.test(style(node)["overflow" + axis]);
    const common = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
    const isRoomy = box => box.right - box.left > 1.5 && box.bottom - box.top > 1.5;

    for (const node of [page, ...top.querySelectorAll("*")]) if (node.scrollTop) node.scrollTop = 0;
    if (page.scrollWidth > innerWidth) faults.add("scrolls sideways");
    if (!mayScroll && top.id !== "dialog" && page.scrollHeight > innerHeight) faults.add("scrolls down");

    if (!isShown(top)) faults.add("nothing is shown");
    const parts = shown(BOXES).map(node => ({ node, box: node.getBoundingClientRect() }));
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, node = text.parentElement;
        if (!text.data.trim() || node.localName === "textarea" || !isShown(node)) continue;
        range.selectNode(text);
        // A line's box is taller than its letters.
        for (const { left, right, top, bottom, height } of range.getClientRects())
            parts.push({ node, isText: true, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } });
        // Links and records have no words to keep whole.
        for (const word of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?![\p{L}\d/=_])/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1)
                faults.add(`broken word "${word[0]}" in ${name(node)}`);
        }
    }

    for (const part of parts) {
        const { node, isText } = part;
        let isScrolledTo = false;
        for (const outer of ancestors(isText ? node : node.parentElement)) {
            const { box } = part, isClipping = style(outer).overflow !== "visible";
            if (!isClipping && !(isText && outer.matches(".button, .option, .who, .prompt, .card, .verdict"))) continue;
            const room = outer.getBoundingClientRect();
            // An ellipsis is how a name longer than its place is meant to end.
            const isShortened = style(outer).textOverflow === "ellipsis" && room.width >= 36 && node.closest("bdi");
            const isBeside = box.left < room.left - 1 || box.right > room.right + 1;
            isScrolledTo ||= scrolls(outer, "Y");
            // A replay's words may go on in a dialog, if its "More" is on show.
            isScrolledTo ||= outer.matches(".told") && parseFloat(getComputedStyle(outer.firstChild, "::after").height) > 20;
            const isBeyond = !isScrolledTo && (box.top < room.top - 1 || box.bottom > room.bottom + 1);
            if (!node.matches(".animal") && (isBeyond || isBeside && !isShortened && !scrolls(outer, "X")))
                faults.add(`cut off: ${name(node)} by ${name(outer)}`);
            if (isClipping) part.box = common(box, room);
        }
        if (isRoomy(part.box) && !node.matches(".animal") && (part.box.left < -1 || part.box.right > innerWidth + 1 || part.box.top < -1))
            faults.add(`off the page: ${name(node)}`);
    }

    // By design: a chance is pinned to its chip, animals stand shoulder to shoulder and behind their plates.
    const PINNED = [[".odds", ".chip, .dish"], [".animal", ".animal, .who, .bubble"], [".flaw", ".chip"], [".fan .chip", ".fan .chip"]];
    const isPinned = (a, b) => PINNED.some(([one, other]) => a.closest(one) && b.matches(other));
    for (const [index, { node, box, isText }] of parts.entries())
        for (const { node: other, box: near, isText: isOtherText } of parts.slice(index + 1)) {
            if (!isRoomy(common(box, near)) || isPinned(node, other) || isPinned(other, node)) continue;
            const isInside = !isText && node.contains(other) || !isOtherText && other.contains(node);
            if (!isInside && node !== other) faults.add(`overlap: ${name(node)} / ${name(other)}`);
        }

    for (const node of shown(CONTROLS)) {
        const size = node.getBoundingClientRect();
        if (size.width < 2) continue;
        if (Math.min(node.offsetWidth, node.offsetHeight) < 44 && style(node).display !== "inline") faults.add(`small: ${name(node)}`);
        if (node.matches("select, textarea, [type=text]") && parseFloat(style(node).fontSize) < 16) faults.add(`under 16 px: ${name(node)}`);
        node.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width, height } = node.getBoundingClientRect();
        if (!node.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.add(`unreachable: ${name(node)}`);
    }
    scrollTo(0, 0);
    return [...faults];
}

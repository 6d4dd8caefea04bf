// What is wrong with the top screen's layout, as a list of sentences.
(mayScroll) => {
    const faults = [], page = document.documentElement;
    const top = document.querySelector("#dialog") ?? document.querySelector(".frame");
    const name = node => `${node.tagName}.${node.getAttribute("class")} ${node.textContent.slice(0, 20)}`;
    const shown = selector => [...top.querySelectorAll(selector)].filter(node => !node.closest(".unseen"))
        .map(node => [node, node.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
    if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
    if (!mayScroll && top.id !== "dialog" && page.scrollHeight > innerHeight) faults.push("scrolls down");
    for (const [node, box] of shown("button, a, select, input, textarea"))
        if (Math.min(box.width, box.height) < 43.9) faults.push("small: " + name(node));
    for (const [node] of shown(".button, .option, .dialog-body, .seat, .score, .chair, .guests li"))
        if (node.scrollWidth > node.clientWidth + 1) faults.push("spills: " + name(node));
    const parts = shown(
        ".cover > *, .seat, .spot .chip, .prompt p, .button, .options, .caption, .score, .verdict, .hero, .chair, .heading");
    for (const [index, [node, box]] of parts.entries()) {
        const room = (node.closest(".board, .dialog") ?? page).getBoundingClientRect();
        const isBelow = top.id !== "dialog" && box.bottom > room.bottom + 1;
        if (box.left < room.left || box.right > room.right || box.top < room.top && top.id !== "dialog" || isBelow)
            faults.push("cut off: " + name(node));
        for (const [other, near] of parts.slice(index + 1)) {
            const isRound = node.matches(".chip") && other.matches(".chip");
            const touches = isRound ? Math.hypot(box.left + box.right - near.left - near.right,
                box.top + box.bottom - near.top - near.bottom) < box.width + near.width :
                Math.min(box.right, near.right) - Math.max(box.left, near.left) > 1 &&
                Math.min(box.bottom, near.bottom) - Math.max(box.top, near.top) > 1;
            const isScrolledUnder = node.closest(".dialog-head") && other.closest(".dialog-body");
            if (touches && !node.contains(other) && !isScrolledUnder)
                faults.push(`overlap: ${name(node)} / ${name(other)}`);
        }
    }
    return faults;
}

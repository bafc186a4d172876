// Replaces a printed page with its measures, as JSON in hexadecimal, which no markup can disturb.
const violations = [];
addEventListener("securitypolicyviolation", event => violations.push(event.blockedURI));
addEventListener("load", () => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = element => element.getBoundingClientRect();
  const mm = pixels => Math.round(pixels / 96 * 25.4 * 10) / 10;
  const isInside = (a, b, slack) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const overflows = element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const room = box(element.parentElement.closest("header, footer, .middle, .frame, .water, .card"));
    // A font's own box is taller than its line.
    const slack = parseFloat(getComputedStyle(element).fontSize) / 4;
    return !isInside(box(element), room, 1) || !range.collapsed && !isInside(box(range), room, slack);
  };
  const onPage = element => {
    const [it, page] = [box(element), box(element.closest(".sheet"))];
    return { left: mm(it.left - page.left), right: mm(page.right - it.right), top: mm(it.top - page.top) };
  };
  const measures = {
    cards: all(".card").map(card => ({
      name: card.dataset.name,
      shown: card.querySelector(".name")?.textContent,
      direction: getComputedStyle(card.firstElementChild).direction,
      size: [mm(box(card).width), mm(box(card).height)],
      ...onPage(card),
    })),
    backs: all(".back").map(onPage),
    overflowing: all(":is(.card, .back) :is(p, li, img, text)").filter(overflows).map(it => it.outerHTML.slice(0, 200)),
    images: all("img").filter(image => image.naturalWidth > 0).length,
    scripts: all("script").length,
    requests: [...performance.getEntriesByType("resource").map(it => it.name), ...violations],
  };
  const bytes = [...new TextEncoder().encode(JSON.stringify(measures))];
  document.body.textContent = `MEASURES ${bytes.map(it => it.toString(16)).join(" ")} MEASURES`;
});

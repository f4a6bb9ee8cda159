/** In the page: describes whatever overlaps, is clipped, or spills out of its place. */
export function collisions() {
  const SLACK = 1;
  const CONTROLS = "button, .button, summary, textarea, [role=option], input:not(.button > input), progress";
  // An open menu covers the rest on purpose.
  const root = document.querySelector(".open .menu-items") ?? document.getElementById("app");

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !ancestry(element).some(isForScreenReaders);
  const isForScreenReaders = (element) => getComputedStyle(element).clipPath.startsWith("inset");
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const fitsAcross = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
  const fitsDown = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const box = (element) => element.getBoundingClientRect();

  const found = [];
  const items = [...root.querySelectorAll(`${CONTROLS}, .icon, .pill`)].filter(isShown).map((element) => {
    const name = element.textContent.trim() || element.ariaLabel || element.getAttribute("class");
    return { element, name: `[${name?.slice(0, 30)}]`, rect: element.matches(".pill") ? pill(element) : box(element) };
  });

  /** A pill is all stroke, which its box leaves out. */
  function pill(path) {
    const { x, y, width } = box(path);
    const radius = (parseFloat(getComputedStyle(path).strokeWidth) / 2) * path.getScreenCTM().a;
    return new DOMRect(x - radius, y - radius, width + 2 * radius, 2 * radius);
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size < 12 && !node.parentElement.closest("svg")) found.push(`“${node.data}” is too small, at ${size} px`);
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [{ x, y, width, height }, ...more] = range.getClientRects();
      if (more.some((rest) => rest.y > y + SLACK) && word.length < 20) found.push(`“${word}” is split`);
      // The ink leaves a margin above and below it.
      items.push({ element: node.parentElement, node, name: `“${word}”`, rect: new DOMRect(x, y + height / 5, width, height * 0.6) });
    }
  }

  const wood = root.querySelector(".wood");
  for (const item of items) {
    const { element, name, rect } = item;
    const holder = (item.node ? element : element.parentElement).closest(`${CONTROLS}, header, .drawer`);
    item.scroller = ancestry(element.parentElement).find((one) => getComputedStyle(one).overflowY === "auto");
    if (!fitsAcross(rect, box(document.documentElement))) found.push(`${name} is off the screen`);
    if (item.scroller && !fitsAcross(rect, box(item.scroller))) found.push(`${name} is clipped`);
    if (holder && !(fitsAcross(rect, box(holder)) && (fitsDown(rect, box(holder)) || holder.contains(item.scroller)))) {
      found.push(`${name} spills out`);
    }
    if (item.node && element.matches(".badge text") && !fitsAcross(rect, pill(element.previousSibling))) found.push(`${name} spills out`);

    const corners = [rect.left, rect.right].flatMap((x) => [rect.top, rect.bottom].map((y) => new DOMPoint(x, y)));
    const isOnWood = (point) => wood.isPointInFill(point.matrixTransform(wood.getScreenCTM().inverse()));
    if (wood && !element.closest(".board, .bare") && !item.scroller && corners.some(isOnWood)) found.push(`${name} is on the board`);
  }

  /** What has been scrolled out of its box can't collide with anything outside it. */
  const seen = ({ rect, scroller }) => {
    const { top, bottom } = scroller ? box(scroller) : rect;
    return { left: rect.left, right: rect.right, top: Math.max(rect.top, top), bottom: Math.min(rect.bottom, bottom) };
  };
  const holds = (a, b) => !a.node && (a.element.matches(".pill") ? a.element.parentNode : a.element).contains(b.element);
  for (const item of items) item.seen = seen(item);
  items.forEach((a, index) => {
    for (const b of items.slice(index + 1)) {
      const isOverlap = a.scroller === b.scroller ? overlap(a.rect, b.rect) : overlap(a.seen, b.seen);
      if (isOverlap && !holds(a, b) && !holds(b, a)) found.push(`${a.name} overlaps ${b.name}`);
    }
  });

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("input[placeholder]")].filter(isShown)) {
    const { fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
    pen.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(getComputedStyle(field).paddingLeft);
    if (pen.measureText(field.placeholder).width > room) found.push(`“${field.placeholder}” is clipped`);
  }

  const toolbar = root.querySelector(".toolbar");
  const isTextEnlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  if (toolbar?.checkVisibility() && !isTextEnlarged && box(toolbar).bottom + scrollY > innerHeight) found.push("the toolbar is below the fold");
  if (root.id !== "app" && box(root).bottom > Math.max(innerHeight, box(document.body).bottom)) found.push("the menu runs off the page");
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page is wider than the screen");
  return found;
}

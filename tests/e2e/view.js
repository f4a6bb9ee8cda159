/** In the page: describes whatever has just changed or opened, and lies outside the viewport. */
export function outOfView() {
  const SLACK = 1;
  const seen = (window.seenBefore ??= new Map());
  const isNew = (key, value) => seen.get(key) !== value && Boolean(seen.set(key, value));
  const shown = (selector) => [...document.querySelectorAll(selector)].find((one) => one.checkVisibility() && getComputedStyle(one).clipPath === "none");
  const words = (element) => element && [...element.children].filter((part) => !part.matches(".unseen")).map((part) => part.textContent).join();

  const [toolbar, status] = [shown(".toolbar"), shown(".status")];
  const hasChanged = [isNew("toolbar", words(toolbar)), isNew("status", words(status))].includes(true);
  const due = hasChanged ? [toolbar, status] : [];
  for (const selector of [".alert", ".notice", ".drawer-top", ".open .menu-items", ".month", "progress", ".verdict > :first-child"]) {
    if (isNew(selector, shown(selector)?.textContent)) due.push(shown(selector));
  }
  for (const fold of document.querySelectorAll("details")) {
    if (isNew(fold, fold.open) && fold.open) due.push(fold.querySelector(".group > *"));
  }
  return due.filter(Boolean).flatMap((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const drawer = element.closest(".drawer-body")?.getBoundingClientRect();
    const isInDrawer = !drawer || (top >= drawer.top - SLACK && top < drawer.bottom);
    const isInside = isInDrawer && Math.min(top, left, innerHeight - (drawer ? top : bottom), innerWidth - right) >= -SLACK;
    return isInside ? [] : [`.${element.className || element.localName} is out of view, from ${Math.round(top)} to ${Math.round(bottom)}`];
  });
}

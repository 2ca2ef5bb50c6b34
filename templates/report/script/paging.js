// A long list that shows its first items, says so, and adds more on request.

const MORE_ITEMS = 200;

/** Fills `list` with what `draw` makes of each item. The caller puts `footer` below it. */
function pagedList(list, firstItems, draw) {
  const status = withAttributes(element("p.shown"), { role: "status" });
  const more = element("button.plain.more", t("Show more", "显示更多"));
  let [items, noun] = [[], ""];

  function extendTo(length) {
    list.append(...items.slice(list.children.length, length).map(draw));
    const [shown, all] = [number(list.children.length), number(items.length)];
    status.textContent = items.length ? t(`${shown} of ${all} ${noun}`, `显示 ${shown} 个，共 ${all} 个${noun}`) : "";
    more.hidden = list.children.length === items.length;
  }

  more.addEventListener("click", () => {
    const before = list.children.length;
    extendTo(before + MORE_ITEMS);
    // The button has moved far down or is gone, so the reader goes on from the first new item.
    const first = list.children[before];
    (first.querySelector("button") ?? withAttributes(first, { tabindex: -1 })).focus();
  });

  return {
    footer: element("div.tools", status, more),
    show(newItems, newNoun) {
      [items, noun] = [newItems, newNoun];
      list.replaceChildren();
      extendTo(firstItems);
    },
  };
}

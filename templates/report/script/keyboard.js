// A picture or a list of words is one stop for the Tab key, and the arrow keys move within it.

for (const group of document.querySelectorAll("figure:not(.readable) > div, .keywords")) {
  const items = () => [...group.querySelectorAll("[data-term]")];
  const stopAt = (chosen) => items().forEach((item) => item.setAttribute("tabindex", item === chosen ? 0 : -1));
  stopAt(items()[0]);
  group.addEventListener("focusin", ({ target }) => stopAt(target));
  group.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step)
      items()
        .at((items().indexOf(event.target) + step) % items().length)
        .focus();
    else if (event.key === "Enter" || event.key === " ") openPanel(rowOf.get(event.target.dataset.term));
    else return;
    event.preventDefault();
  });
}

// A readable picture is its own stop, and Enter opens the term that is being read.
for (const label of document.querySelectorAll(".readable [data-term]")) label.setAttribute("tabindex", -1);

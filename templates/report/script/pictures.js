// Makes the heat map and the trends readable, and lists the keywords.

const FIRST_KEYWORD_ROWS = 12;
const isShown = (node) => node.getClientRects().length > 0;

function gridOf(picture) {
  const columns = (picture.columns ??= columnsOf(picture));
  if (picture.matches("table")) {
    const heads = [...picture.querySelectorAll("[data-term]")].filter(isShown);
    const box = (term, group) => picture.tBodies[0].rows[group].cells[term + 1].getBoundingClientRect();
    return { rows: heads.map((head) => rowOf.get(head.dataset.term)), columns, box };
  }
  const tracks = [...picture.querySelectorAll("[data-track]")];
  const box = (term, at) => partOf(tracks[term], at, columns.length, !course.isSequence);
  return { rows: tracks.map((track) => rowOf.get(track.dataset.track)), columns, box };
}

for (const figure of document.querySelectorAll(".readable")) {
  const { bar } = makeReadable(figure, {
    grid: () => gridOf([...figure.querySelectorAll("[data-parts]")].find(isShown)),
    tell: (row, place) => [termButton(row), " · ", ...describe(measured(spreadOf(row), place))],
    hint: t(
      "Point at the picture, tap it or drag along it to read its numbers.",
      "在图上指向、点击或拖动，可查看具体数字。",
    ),
  });
  figure.after(bar);
}

if (byId("keywords")) {
  const draw = (step) => {
    const words = countedRows(held.keywords, step).flatMap(([row]) => [termButton(row), " "]);
    return element("div", element("dt", data.titles[step]), element("dd", ...words));
  };
  const pages = pagedList(document.querySelector(".keywords"), FIRST_KEYWORD_ROWS, draw);
  pages.show([...held.keywords.keys()], t("with keywords", "有关键词的部分"));
  if (held.keywords.size > FIRST_KEYWORD_ROWS) byId("keywords").append(pages.footer);
}

// The panel that any term opens.

const panel = byId("detail");

function notKept(what, command) {
  const english = `The page had no room for ${what}; “zhcount ${command}” gives that for any word.`;
  return element("p.aside", t(english, `为控制大小，本页未保留${what}，可用“zhcount ${command}”查看。`));
}

function companyPart(row) {
  const companions = countedRows(held.companions, row.index);
  const neighbours = countedRows(held.neighbours, row.index);
  const part = (id, heading, pairs) => [element("h3", heading), element(`p#${id}.company`, ...countedTerms(pairs))];
  const parts = [];
  if (companions?.length) {
    parts.push(
      ...part("detail-companions", t("Appears with, in so many paragraphs", "同现人物（段落数）"), companions),
    );
  }
  if (neighbours?.length) {
    parts.push(...part("detail-neighbours", t("Stands near, so many times", "相邻的词（次数）"), neighbours));
  } else if (neighbours) {
    parts.push(element("p.aside", t("No other counted word stands near it.", "它的附近没有其他计入的词。")));
  } else {
    parts.push(notKept(t("this word's neighbours", "该词的相邻词"), "collocates"));
  }
  return parts;
}

function linesPart(row) {
  const lines = linesOf(row);
  if (!lines) return [notKept(t("this word's sample lines", "该词的例句"), "kwic")];
  const draw = ({ place, left, written, right }) =>
    element("li", left, element("mark", written), right, element("small", place));
  return [element("h3", t("Sample lines", "例句")), element("ul#detail-samples", ...lines.map(draw))];
}

function openPanel(row) {
  const [count, share, rank] = [number(row.count), percent(row.share), number(row.rank)];
  const size = t(
    `Count ${count} · ${share} of the words counted · rank ${rank}`,
    `出现 ${count} 次 · 占计入词数的 ${share} · 第 ${rank} 位`,
  );
  const parts = [
    element("p#detail-count.aside", size),
    element("p#detail-forms.forms", ...countedLabels(row.forms)),
    ...spreadPart(row),
    ...companyPart(row),
    ...linesPart(row),
  ];
  byId("detail-term").textContent = row.term;
  byId("detail-body").replaceChildren(...parts.filter(Boolean));
  if (!panel.open) panel.showModal();
  // If a word in the panel was clicked, that word is gone, and the focus with it.
  byId("detail-term").focus();
  panel.firstElementChild.scrollTop = 0;
}

/** The click that opened the panel, while the later ones only repeat it, and where the latest press began and ended. */
const gesture = { opening: null, pressed: null, released: null };
/** The usual limits of a double click, for the taps that a browser does not count as one. */
const REPEAT_MS = 500;
const REPEAT_PIXELS = 4;

function repeats(event, first) {
  const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= REPEAT_PIXELS;
  return event.detail > 1 || (event.detail === 1 && panel.open && isNear && event.timeStamp - first.timeStamp < REPEAT_MS);
}

// The second half of a double click lands on whatever the first has opened, and must do nothing there.
for (const type of ["mousedown", "click"]) {
  const swallowRepeat = (event) => {
    if (gesture.opening && !repeats(event, gesture.opening)) gesture.opening = null;
    if (!gesture.opening) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(type, swallowRepeat, { capture: true });
}
document.addEventListener("pointerdown", ({ target }) => (gesture.pressed = target));
document.addEventListener("pointerup", ({ target }) => (gesture.released = target));

document.addEventListener("click", (event) => {
  const { target } = event;
  const chosen = target.closest("[data-term]");
  if (chosen) {
    openPanel(rowOf.get(chosen.dataset.term));
    gesture.opening = event;
  } else if ([target, gesture.pressed, gesture.released].every((it) => it === panel)) {
    // Only the backdrop is the dialog itself. A selection that is dragged out to it clicks it too.
    panel.close();
  }
});

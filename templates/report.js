// Users' text reaches the page as text nodes only, never as markup.
"use strict";

const FIRST_ROWS = 25;
const MORE_ROWS = 200;
const byId = (id) => document.getElementById(id);
const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const percent = (share) => `${number(share * 100, 2)}%`;
const fill = (pattern, ...values) => pattern.replace(/\{(\d)\}/g, (_, at) => values[at]);
const folded = (text) => text.normalize("NFKC").toLowerCase();

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const data = JSON.parse(byId("data").textContent);
const sections = data.sections.map(([brief, title, tokens]) => ({ brief, title, tokens }));
const forms = new Map(data.forms);
const terms = data.terms.map(([term, packed, dp, samples], at) => {
  // A run of n zeros is written as -n.
  const counts = packed.flatMap((count) => (count < 0 ? Array(-count).fill(0) : count));
  const count = counts.reduce((sum, part) => sum + part, 0);
  const [share, range] = [count / data.tokens, counts.filter(Boolean).length];
  return { rank: at + 1, term, count, share, range, dp, counts, samples, forms: forms.get(term) ?? [] };
});

// The term table

const headers = [...document.querySelectorAll("th")];
const keys = headers.map((header) => header.dataset.key);
const view = { key: "rank", ascending: true, limit: FIRST_ROWS };
const pinyin = new Intl.Collator("zh");

function matchingRows() {
  const query = folded(byId("search").value.trim());
  const matches = (row) => [row.term, ...row.forms.map(([form]) => form)].some((form) => folded(form).includes(query));
  const order = (a, b) => (view.key === "term" ? pinyin.compare(a.term, b.term) : a[view.key] - b[view.key]);
  return terms.slice(0, data.tableRows).filter(matches).sort((a, b) => (view.ascending ? order(a, b) : order(b, a)));
}

function cell(row, key) {
  if (key !== "term") {
    return element("td", key === "share" ? percent(row.share) : number(row[key], key === "dp" ? 2 : 0));
  }
  const button = element("button", row.term);
  button.dataset.term = row.term;
  const others = row.forms.map(([form]) => form).filter((form) => form !== row.term);
  return element("td", button, ...(others.length ? [element("small", others.join(" · "))] : []));
}

function drawTable() {
  const rows = matchingRows();
  const shown = rows.slice(0, view.limit).map((row) => element("tr", ...keys.map((key) => cell(row, key))));
  document.querySelector("tbody").replaceChildren(...shown);
  const { some, none } = byId("shown").dataset;
  byId("shown").textContent = rows.length ? fill(some, number(shown.length), number(rows.length)) : none;
  byId("more").hidden = shown.length === rows.length;
}

for (const header of headers) {
  header.addEventListener("click", () => {
    const { key } = header.dataset;
    view.ascending = key === view.key ? !view.ascending : key === "rank" || key === "term";
    view.key = key;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", view.ascending ? "ascending" : "descending");
    drawTable();
  });
}
byId("search").addEventListener("input", drawTable);
byId("more").addEventListener("click", () => {
  view.limit += MORE_ROWS;
  drawTable();
});
byId("download").addEventListener("click", () => {
  // The apostrophe keeps a spreadsheet from running a term as a formula, and the BOM makes Excel read UTF-8.
  const field = (value) =>
    typeof value === "string" ? `"${value.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"` : value;
  const lines = [keys, ...matchingRows().map((row) => keys.map((key) => field(row[key])))];
  const file = new Blob(["\uFEFF", ...lines.map((line) => `${line.join(",")}\r\n`)], { type: "text/csv" });
  Object.assign(element("a"), { href: URL.createObjectURL(file), download: `${document.title}.csv` }).click();
});
drawTable();

// One term's trend and sample lines

function drawTrend(row) {
  const rates = row.counts.map((count, at) => (count * 10000) / Math.max(sections[at].tokens, 1));
  const peak = rates.indexOf(Math.max(...rates));
  const reading = byId("detail-reading");
  const describe = (at) => fill(reading.dataset.text, sections[at].title, number(row.counts[at]), number(rates[at], 1));
  const showPeak = () => (reading.textContent = reading.dataset.peak + describe(peak));
  const columns = rates.map((rate, at) => {
    const column = element("div", element("span"));
    column.firstChild.style.height = rate ? `max(1px, ${(100 * rate) / rates[peak]}%)` : 0;
    column.dataset.count = row.counts[at];
    column.onmouseenter = () => (reading.textContent = describe(at));
    return column;
  });
  byId("detail-trend").replaceChildren(...columns);
  byId("detail-trend").onmouseleave = showPeak;
  byId("detail-axis").firstChild.textContent = sections[0].brief;
  byId("detail-axis").lastChild.textContent = sections.length > 1 ? sections.at(-1).brief : "";
  showPeak();
}

function showDetail(term) {
  const row = terms.find((other) => other.term === term);
  byId("detail-term").textContent = term;
  byId("detail-count").textContent = fill(byId("detail-count").dataset.text, number(row.count), percent(row.share));
  const form = ([text, count]) => element("span", `${text} `, element("small", number(count)));
  byId("detail-forms").replaceChildren(...row.forms.map(form));
  drawTrend(row);
  const sample = ([section, line, [left, match, right]]) => {
    const place = `${sections[section].brief} · ${fill(byId("detail-samples").dataset.text, number(line))}`;
    return element("li", left, element("mark", match), right, element("small", place));
  };
  byId("detail-samples").replaceChildren(...row.samples.map(sample));
  byId("detail").showModal();
}

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-term]");
  if (chosen) showDetail(chosen.dataset.term);
  else if (target === byId("detail")) target.close();
});

// A picture or a list is one stop for the Tab key, and the arrow keys move within it.

for (const group of document.querySelectorAll(".chart, .keywords")) {
  const items = [...group.querySelectorAll("[data-term]")];
  const stopAt = (chosen) => items.forEach((item) => item.setAttribute("tabindex", item === chosen ? 0 : -1));
  stopAt(items[0]);
  group.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (step) {
      const next = items.at((items.indexOf(event.target) + step) % items.length);
      stopAt(next);
      next.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      showDetail(event.target.dataset.term);
    } else {
      return;
    }
    event.preventDefault();
  });
}

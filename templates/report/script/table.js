// The term table. The rows shown and the rows downloaded are one list, so they cannot disagree.

const FIRST_ROWS = 25;
const headers = [...document.querySelectorAll("#terms th")];
const keys = headers.map((header) => header.dataset.key);
const pinyin = new Intl.Collator("zh");
const order = { key: "rank", isAscending: true };
let listed = [];

/** A row's value in a column, if the page has it. */
function valueOf(row, key) {
  if (!(key in row)) {
    const spread = spreadOf(row);
    Object.assign(row, { range: spread?.range, dp: spread?.dp });
  }
  return row[key];
}

function sorted(rows) {
  const { key, isAscending } = order;
  const compare = key === "term" ? (a, b) => pinyin.compare(a.term, b.term) : (a, b) => a[key] - b[key];
  const known = rows.filter((row) => valueOf(row, key) !== undefined);
  known.sort(isAscending ? compare : (a, b) => compare(b, a));
  return known.concat(rows.filter((row) => row[key] === undefined));
}

function cell(row, key) {
  if (key === "term") {
    const others = row.forms.map(([form]) => form).filter((form) => form !== row.term);
    return element("td", termButton(row), others.length && element("small", others.join(" · ")));
  }
  const value = valueOf(row, key);
  if (value === undefined) return element("td", "–");
  return element("td", key === "share" ? percent(value) : number(value, key === "dp" ? 2 : 0));
}

const tableRow = (row) => element("tr", ...keys.map((key) => cell(row, key)));
const table = pagedList(document.querySelector("#terms tbody"), FIRST_ROWS, tableRow);

function drawTable() {
  const query = byId("search").value.trim();
  const rows = query ? rowsContaining(query) : terms.slice(0, data.tableRows);
  listed = sorted(rows);
  byId("verdict").replaceChildren(...(query ? verdict(query, rows) : []));
  document.querySelector("#terms table").hidden = byId("download").disabled = !rows.length;
  const unfiltered = rows.length < data.distinct ? t("most frequent terms", "最高频的词") : t("terms", "词");
  table.show(listed, query ? t(`terms that contain ${quoted(query)}`, `含${quoted(query)}的词`) : unfiltered);
}

function sortBy(header) {
  const { key } = header.dataset;
  order.isAscending = key === order.key ? !order.isAscending : key === "rank" || key === "term";
  order.key = key;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", order.isAscending ? "ascending" : "descending");
  drawTable();
}

function download() {
  // The apostrophe keeps a spreadsheet from running a term as a formula, and the BOM makes Excel read UTF-8.
  const field = (value) =>
    typeof value === "string" ? `"${value.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"` : value;
  const lines = [keys, ...listed.map((row) => keys.map((key) => field(valueOf(row, key))))];
  const file = new Blob(["\uFEFF", lines.map((line) => `${line.join(",")}\r\n`).join("")], { type: "text/csv" });
  // The title alone is the name of the table that was counted, which this must not replace.
  const name = `${document.title}-${t("terms", "词频")}.csv`;
  Object.assign(element("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/** What the search finds, and for how many terms the page had room for each of the details. */
function holdings() {
  const searched =
    terms.length < data.distinct ? "" : t("The search finds every counted term.", "计入的词都可以搜索。");
  const parts = [
    [held.spreads.size, t(`counts by ${course.isSequence ? "section" : "group"}`, "分布")],
    [held.neighbours.size, t("neighbours", "相邻词")],
    [held.lines.size, t("sample lines", "例句")],
  ];
  const cut = parts.filter(([size]) => size < terms.length);
  const list = cut.map(([size, name]) => t(`${name} for ${number(size)} terms`, `${number(size)} 个词的${name}`));
  const kept = t(`To stay small, the page keeps ${list.join(", ")}.`, `为控制大小，本页只保留 ${list.join("、")}。`);
  return sentences([searched, cut.length && kept]);
}

byId("terms").append(table.footer);
byId("holdings").textContent = holdings();
byId("search").addEventListener("input", drawTable);
byId("download").addEventListener("click", download);
headers.forEach((header) => header.addEventListener("click", () => sortBy(header)));
// Some browsers restore the box whatever it asks, when a closed tab or a crashed session comes back.
addEventListener("pageshow", ({ persisted }) => persisted || !byId("search").value || drawTable());
drawTable();

// Wording, numbers and elements. Users' text reaches the page as text nodes only, never as markup.

const byId = (id) => document.getElementById(id);
const t = (english, chinese) => (document.documentElement.lang === "en" ? english : chinese);
const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const times = (count) => t(count === 1 ? "once" : `${number(count)} times`, `${number(count)} 次`);
const quoted = (text) => `“${text}”`;
const sentences = (all) => all.filter(Boolean).join(t(" ", ""));

/** With more digits for a rare word, whose share would otherwise read as none. */
const percent = (share) => (share < 1e-6 ? "<0.0001%" : `${number(share * 100, share < 1e-4 ? 4 : 2)}%`);

/** `selector` is a tag with any `#id` and `.class`. Children that are false or missing are left out. */
function element(selector, ...children) {
  const [tag, ...names] = selector.split(/(?=[#.])/);
  const made = document.createElement(tag);
  for (const name of names) {
    if (name.startsWith("#")) made.id = name.slice(1);
    else made.classList.add(name.slice(1));
  }
  made.append(...children.filter(Boolean));
  return made;
}

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

const svgElement = (tag, attributes) =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** A button that opens a term's panel. */
const termButton = (row) => withAttributes(element("button.term", row.term), { "data-term": row.term });

/** Each of some `[label, count]` pairs, with a space after it for the line to break at. */
const countedLabels = (pairs) =>
  pairs.flatMap(([label, count]) => [element("span.counted", label, " ", element("small", number(count))), " "]);

const countedTerms = (pairs) => countedLabels(pairs.map(([row, count]) => [termButton(row), count]));

// Unpacks what src/render/report/data has packed. A term's details are unpacked only when it is opened.

const data = JSON.parse(byId("data").textContent);
const alphabet = [...data.alphabet];
const digitValues = new Map([...data.digits].map((digit, value) => [digit, value]));

class Unpacker {
  constructor(packed) {
    this.packed = packed;
    this.at = 0;
  }

  number() {
    let [sum, scale] = [0, 1];
    for (;;) {
      const digit = digitValues.get(this.packed[this.at++]);
      sum += digit * scale;
      if (digit < data.finalDigits) return sum;
      scale *= data.digits.length - data.finalDigits;
    }
  }

  pair() {
    const doubled = this.number();
    return [Math.floor(doubled / 2), doubled % 2 ? this.number() + 1 : 0];
  }

  text() {
    let text = "";
    for (let left = this.number(); left > 0; left--) text += alphabet[this.number()];
    return text;
  }

  /** What `read` gives, again and again until nothing is left. */
  rest(read) {
    const all = [];
    while (this.at < this.packed.length) all.push(read(this));
    return all;
  }
}

/** The still packed records of those terms or steps that have one, by index. */
function records(packed) {
  let next = 0;
  const record = (all) => {
    const [length, skipped] = all.pair();
    next += skipped + 1;
    all.at += length;
    return [next - 1, packed.slice(all.at - length, all.at)];
  };
  return new Map(new Unpacker(packed).rest(record));
}

const held = Object.fromEntries(
  ["spreads", "neighbours", "companions", "lines", "keywords"].map((name) => [name, records(data[name])]),
);

/** What `read` makes of a record, or nothing if the page had no room for it. */
const unpack = (all, index, read) => (all.has(index) ? read(new Unpacker(all.get(index))) : undefined);

const terms = (() => {
  const runs = new Unpacker(data.counts).rest((packed) => packed.pair());
  const counts = runs.flatMap(([count, more]) => Array(more + 1).fill(count));
  const forms = new Map(data.forms);
  return new Unpacker(data.terms)
    .rest((packed) => packed.text())
    .map((term, index) => {
      const count = counts[index];
      return { index, rank: index + 1, term, count, share: count / data.tokens, forms: forms.get(index) ?? [] };
    });
})();
const rowOf = new Map(terms.map((row) => [row.term, row]));

/** Pairs of a term's row and a count. */
function countedRows(all, index) {
  const pairs = unpack(all, index, (packed) => packed.rest(() => packed.pair()));
  return pairs?.map(([term, more]) => [terms[term], more + 1]);
}

/** A term's range and DP, its counts by step, and the titles of the first and last sections that have it. */
function spreadOf(row) {
  return unpack(held.spreads, row.index, (packed) => {
    const [evenness, furtherSections] = packed.pair();
    const exactEnds = data.course.isPooled ? [packed.number(), packed.number()] : undefined;
    const counts = new Map();
    let step = -1;
    for (const [skipped, more] of packed.rest(() => packed.pair())) {
      step += skipped + 1;
      counts.set(step, more + 1);
    }
    const ends = counts.size ? (exactEnds ?? [counts.keys().next().value, step]) : [];
    const range = counts.size + furtherSections;
    return { range, dp: (100 - evenness) / 100, counts, ends: ends.map((title) => data.titles[title]) };
  });
}

function linesOf(row) {
  const line = (packed) => {
    const section = data.titles[packed.number()];
    const [position, left, written, right] = [packed.text(), packed.text(), packed.text(), packed.text()];
    return { place: section ? `${section} · ${position}` : position, left, written: written || row.term, right };
  };
  return unpack(held.lines, row.index, (packed) => packed.rest(line));
}

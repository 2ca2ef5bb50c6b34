// The steps that a term is counted in, and what is said of each. A step is a section, a run of them, or a gap.

const RATE_BASE = 10000;
const { course } = data;

/** What a picture draws as one: the steps from `start` to before `end`. */
function column(start, end, isThin) {
  const sizes = course.tokens.slice(start, end).filter((tokens) => tokens !== null);
  const tokens = sizes.reduce((sum, size) => sum + size, 0);
  const [first, last] = [data.titles[start], data.titles[end - 1]];
  const title = end - start > 1 ? `${first.split(" – ")[0]} – ${last.split(" – ").at(-1)}` : first;
  return { start, end, title, tokens, isGap: !sizes.length, isThin };
}

const steps = course.tokens.map((_, step) => column(step, step + 1, course.thin.includes(step)));

/** The columns of a picture, which has joined some steps or left some out if it is narrow. */
function columnsOf(picture) {
  let end = 0;
  return picture.dataset.parts.split(" ").map((part) => {
    const [, skipped = 0, taken, thinMark] = part.match(/(?:(\d+)\+)?(\d+)(\?)?/);
    const start = end + Number(skipped);
    end = start + Number(taken);
    return column(start, end, Boolean(thinMark));
  });
}

/** A column, with a term's count and rate in it. */
function measured(spread, place) {
  let count = 0;
  for (let step = place.start; step < place.end; step++) count += spread.counts.get(step) ?? 0;
  return { ...place, count, rate: (count * RATE_BASE) / Math.max(place.tokens, 1) };
}

function figures({ count, rate, tokens, isGap, isThin }) {
  if (isGap) return t("no rows", "没有数据");
  if (!count) return t("absent", "未出现");
  const size = t(`${number(tokens)} words counted`, `计入 ${number(tokens)} 词`);
  const rated = t(`${number(rate, 1)} ${course.rateUnit}`, `每万个计入词中 ${number(rate, 1)} 次`);
  return `${times(count)} · ${isThin ? `${course.tooLittle} (${size})` : rated}`;
}

const describe = (measure) => [measure.title, " ", element("span.figures-of", figures(measure))];

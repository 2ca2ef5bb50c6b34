// The steps that a term is counted in, and what is said of each. A step is a section, a run of them, or a gap.

const RATE_BASE = 10000;
const { course } = data;

/** What a picture draws as one: the steps from `start` to before `end`. With fewer tokens than `least`, it is thin. */
function column(start, end, least) {
  const sizes = course.tokens.slice(start, end).filter((tokens) => tokens !== null);
  const tokens = sizes.reduce((sum, size) => sum + size, 0);
  const [first, last] = [data.titles[start], data.titles[end - 1]];
  const title = end - start > 1 ? `${first.split(" – ")[0]} – ${last.split(" – ").at(-1)}` : first;
  return { start, end, title, tokens, isGap: !sizes.length, isThin: sizes.length > 0 && tokens < least };
}

const steps = course.tokens.map((_, step) => column(step, step + 1, course.least));

/** The columns of a picture, which has joined some steps or left some out if it is narrow. */
function columnsOf(picture) {
  let end = 0;
  return picture.dataset.parts.split(" ").map((part) => {
    const [taken, skipped = 0] = part.split("+").map(Number).reverse();
    end += skipped + taken;
    return column(end - taken, end, Number(picture.dataset.least));
  });
}

/** A column, with a term's count and rate in it. */
function measured(spread, place) {
  let count = 0;
  for (let step = place.start; step < place.end; step++) count += spread.counts.get(step) ?? 0;
  return { ...place, count, rate: (count * RATE_BASE) / Math.max(place.tokens, 1) };
}

function describe({ title, count, rate, tokens, isGap, isThin }) {
  if (isGap) return `${title} · ${t("no rows", "没有数据")}`;
  if (!count) return `${title} · ${t("absent", "未出现")}`;
  const size = t(`${number(tokens)} words counted`, `计入 ${number(tokens)} 词`);
  const rated = t(`${number(rate, 1)} ${course.rateUnit}`, `每万个计入词中 ${number(rate, 1)} 次`);
  return `${title} · ${times(count)} · ${isThin ? `${course.tooLittle} (${size})` : rated}`;
}

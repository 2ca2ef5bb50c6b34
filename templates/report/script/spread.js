// The part of the panel that says where a term occurs: a chart along a sequence, or a row for each group.

const FIRST_GROUPS = 8;
/** The height of a thin step's mark, and the least of a bar, in hundredths of the chart. */
const STUB = 7;
const LEAST_BAR = 1.5;

/** The step with the highest rate, if the term is in any that has enough text. */
function peakOf(measures) {
  const rated = measures.filter((measure) => measure.count && !measure.isThin);
  return rated.reduce((peak, measure) => (measure.rate > peak.rate ? measure : peak), rated[0]);
}

function facts(pairs) {
  const given = pairs.filter(([, , value]) => value);
  return element(
    "dl.facts",
    ...given.map(([id, name, value]) => element("div", element("dt", name), element(`dd#${id}`, value))),
  );
}

function bars(measures, peak) {
  // Few steps get narrower bars, and very many get no seams, which would only shimmer.
  const width = Math.min(measures.length > 150 ? 1 : 0.8, measures.length / 14);
  const paths = { gap: "", bars: "", thin: "" };
  measures.forEach(({ count, rate, isGap, isThin }, at) => {
    const bar = (height, width) => `M${at + (1 - width) / 2} 100v${-height}h${width}v${height}z`;
    if (isGap) paths.gap += bar(100, 1);
    else if (count && isThin) paths.thin += bar(STUB, width);
    else if (count) paths.bars += bar(Math.max((100 * rate) / peak.rate, LEAST_BAR), width);
  });
  const svg = svgElement("svg", { viewBox: `0 0 ${measures.length} 100`, preserveAspectRatio: "none" });
  svg.append(...Object.entries(paths).map(([name, d]) => svgElement("path", { class: name, d })));
  return svg;
}

function sequenceChart(measures, peak) {
  const name = t(`Rate across the ${course.unit}`, `在各${course.unit}中的频率`);
  const chart = withAttributes(element("div#detail-trend", bars(measures, peak)), {
    role: "slider",
    "aria-label": name,
    "aria-valuemin": 1,
    "aria-valuemax": measures.length,
  });
  const tell = (_, measure) => {
    withAttributes(chart, {
      "aria-valuenow": measure.start + 1,
      "aria-valuetext": `${measure.title}, ${figures(measure)}`,
    });
    return describe(measure);
  };
  const box = (_, at) => partOf(chart, at, measures.length, false);
  const { bar, choose } = makeReadable(chart, { grid: () => ({ rows: [null], columns: measures, box }), tell });
  // The cursor can be placed only once the chart is on the page.
  queueMicrotask(() => choose(0, (peak ?? measures.find((measure) => measure.count) ?? measures[0]).start));
  return [element("h3", name), chart, element("div.axis", ...course.ends.map((end) => element("span", end))), bar];
}

function groupRows(measures, peak) {
  const draw = (measure) => {
    const length = element("i");
    length.style.width = `${measure.isThin ? 0 : (100 * measure.rate) / peak.rate}%`;
    return element("li", ...describe(measure), element("span.meter", length));
  };
  const list = element("ol#detail-groups");
  const pages = pagedList(list, FIRST_GROUPS, draw);
  const present = measures.filter((measure) => measure.count);
  present.sort((a, b) => a.isThin - b.isThin || (a.isThin ? b.count - a.count : b.rate - a.rate));
  pages.show(present, t(`${course.unit} that have it`, `出现该词的${course.unit}`));
  const heading = element("h3", t(`The ${course.unit}, by its rate in them`, `各${course.unit}，按频率排序`));
  return [heading, list, present.length > FIRST_GROUPS && pages.footer];
}

function spreadPart(row) {
  if (course.sections < 2) return [];
  const spread = spreadOf(row);
  if (!spread) return [notKept(t("where this word occurs", "该词的分布"), "trend")];
  const measures = steps.map((step) => measured(spread, step));
  const peak = peakOf(measures);
  const [first, last] = course.isSequence ? spread.ends : [];
  const elsewhere = measures.reduce((left, measure) => left - measure.count, row.count);
  const others = course.isSequence ? t("Undated", "没有日期") : t("In smaller ones", "更小的分组");
  const range = t(
    `${number(spread.range)} of ${number(course.sections)}`,
    `${number(spread.range)} / ${number(course.sections)}`,
  );
  const summary = facts([
    ["detail-first", t("First", "首次出现"), first],
    ["detail-last", t("Last", "最后出现"), last],
    ["detail-range", t("Range", "范围"), !course.isSequence && range],
    ["detail-peak", t("Peak", "峰值"), course.isSequence && peak && element("span", ...describe(peak))],
    ["detail-elsewhere", others, elsewhere && times(elsewhere)],
  ]);
  const chart = course.isSequence ? sequenceChart(measures, peak) : groupRows(measures, peak);
  return [summary, ...chart, course.caveats.length && element("p.aside", sentences(course.caveats))];
}

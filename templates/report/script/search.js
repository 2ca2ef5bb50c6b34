// Finds terms whatever their script, width and case, and says what has become of the very word that was typed.

const folds = new Map(data.folds.match(/../gsu)?.map((pair) => [...pair]));
const INVISIBLE = /[\p{Cf}\uFE00-\uFE0F]/gu;

function folded(text) {
  let key = "";
  for (const c of text.normalize("NFC").replace(INVISIBLE, "")) key += folds.get(c) ?? c;
  return key;
}

/** A row's term and its other forms, folded when first asked for, so that the page opens without that work. */
const keysOf = (row) => (row.keys ??= [row.term, ...row.forms.map(([form]) => form)].map(folded));

function rowsContaining(query) {
  const key = folded(query);
  return terms.filter((row) => keysOf(row).some((own) => own.includes(key)));
}

function foundAs(row, key) {
  const occurs = [termButton(row), t(` occurs ${times(row.count)}.`, ` 出现 ${times(row.count)}。`)];
  if (folded(row.term) === key) return occurs;
  const [form, count] = row.forms.find(([form]) => folded(form) === key);
  const merged = t(`${form} occurs ${times(count)}, and counts as `, `${form} 出现 ${times(count)}，计入 `);
  return [merged, termButton(row), t(".", "。")];
}

function leftOut([word, count]) {
  const english = `${quoted(word)} occurs ${times(count)}, and is left out as a stop word.`;
  return [t(english, `${quoted(word)}出现 ${times(count)}，作为停用词未计入。`)];
}

/** Only a page that holds every word can say that one is absent. */
function notFound(query) {
  const word = quoted(query);
  if (terms.length < data.distinct) {
    const [size, rarest] = [number(terms.length), times(terms.at(-1).count)];
    return t(
      `${word} is not among the ${size} terms that this page holds. If it is counted, it occurs at most ${rarest}.`,
      `${word}不在本页收入的 ${size} 个词中；即使计入，也至多出现 ${rarest}。`,
    );
  }
  if (data.leftOut.length < data.leftOutInAll) {
    return t(
      `${word} is no counted word of this text. Links, mentions and numbers are left out, and not all are listed.`,
      `${word}不是本文计入的词。链接、@用户和数字不计入，本页也未全部列出。`,
    );
  }
  return t(`${word} does not occur as a word in this text.`, `文中没有${word}这个词。`);
}

/** Nodes that answer `query`, among whose `matches` is any term that it spells. */
function verdict(query, matches) {
  const key = folded(query);
  const answers = [
    ...matches.filter((row) => keysOf(row).includes(key)).map((row) => foundAs(row, key)),
    ...data.leftOut.filter(([word]) => folded(word) === key).map(leftOut),
  ];
  return answers.length ? answers.flatMap((answer) => [...answer, " "]) : [notFound(query)];
}

// Brings out one person's ties in the network, each with its number.

/** How far from a companion's disc the number of their tie stands, along its line. */
const NUMBER_OFFSET = 17;

function tieNumber(line, weight, companion, isAtStart) {
  const length = line.getTotalLength();
  const offset = Math.min(companion.querySelector("circle").r.baseVal.value + NUMBER_OFFSET, length / 2);
  const { x, y } = line.getPointAtLength(isAtStart ? offset : length - offset);
  const label = svgElement("text", { class: "weight halo", x, y });
  label.textContent = number(weight);
  return label;
}

function unlight(picture) {
  picture.querySelectorAll(".weight").forEach((label) => label.remove());
  picture.querySelectorAll(".lit").forEach((part) => part.classList.remove("lit"));
  picture.classList.remove("has-lit");
}

function light(picture, person) {
  unlight(picture);
  const people = [...picture.querySelectorAll("[data-term]")];
  for (const line of picture.querySelectorAll("[data-tie]")) {
    const [from, to, weight] = line.dataset.tie.split(" ").map(Number);
    if (people[from] !== person && people[to] !== person) continue;
    const companion = people[from] === person ? people[to] : people[from];
    line.classList.add("lit");
    companion.classList.add("lit");
    picture.append(tieNumber(line, weight, companion, companion === people[from]));
  }
  person.classList.add("lit");
  picture.classList.add("has-lit");
}

if (byId("network")) {
  const { bar, say } = readout(
    t("Point at a person, or tap one, for their ties.", "指向或点击一位人物，可查看其关系。"),
  );
  byId("network").append(bar);
  for (const picture of byId("network").querySelectorAll("svg")) {
    const follow = ({ target }) => {
      const person = target.closest("[data-term]");
      if (!person) return unlight(picture);
      const row = rowOf.get(person.dataset.term);
      light(picture, person);
      say(
        termButton(row),
        t(" shares paragraphs with ", " 同现的段落数："),
        ...countedTerms(countedRows(held.companions, row.index)),
      );
    };
    picture.addEventListener("pointerover", follow);
    // On an SVG element, a listener for focus would make the element itself a stop for the Tab key.
    picture.parentElement.addEventListener("focusin", follow);
    // A finger leaves as it lifts, and what it chose stays lit.
    picture.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || unlight(picture));
  }
}

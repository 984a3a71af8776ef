// The exploration roll without Python. Its figures, rows and reach are all in `rules`, which
// guide/rolls.py writes. It changes `memory`: { found: marks, clues: one for each ground }.
const die = (sides) => 1 + Math.floor(Math.random() * sides);
const anyOf = (results) => results[die(results.length) - 1];
const strong = (words) => ({ strong: [words] });
const line = (...text) => ({ text });

function rollDice([number, sides, add, times]) {
  let total = add;
  for (let rolled = 0; rolled < number; rolled++) total += die(sides);
  return total * times;
}

// A clue lapses if its row has been dealt again.
export function rowOf(rules, clue) {
  const row = rules.tables[clue?.table]?.rows[clue.roll];
  return row && row.mark === clue.mark ? row : null;
}

function meet(rules, memory, place, outcome) {
  const { ground, table } = rules.places[place];
  const clue = memory.clues[ground] ?? { table, roll: rollDice(rules.tables[table].dice), given: 0 };
  const row = rules.tables[clue.table].rows[clue.roll];
  delete memory.clues[ground];
  if (!row) return [line(strong("Nothing stirs."))];
  if (outcome === "encounter") return encounter(rules, row, ground, clue);
  const given = Math.min(clue.given + 1, rules.clues.length);
  memory.clues[ground] = { ...clue, given, mark: row.mark };
  return [
    line(strong(`Clue: ${rules.clues[given - 1]}. `), ...row.signs[given - 1]),
    { role: "aside", text: [`It leads to row ${clue.roll}: `, ...row.who] },
  ];
}

function encounter(rules, row, ground, clue) {
  const lines = [
    line(strong(`Encounter (row ${clue.roll}${clue.given ? ", as the clues foretold" : ""}). `), ...row.who),
    line(...row.doing, ...(row.source.length ? [" · From: ", ...row.source] : [])),
    line(strong("Reaction: "), `${anyOf(rules.reaction)}. `,
         strong("Distance: "), `${anyOf(rules.grounds[ground].distance)}.`),
  ];
  if (row.hit_dice) {
    const each = Array.from({ length: Math.max(1, rollDice(row.number)) }, () => Math.max(1, rollDice(row.hit_dice)));
    lines.push(line(strong("Number: "), `${each.length}. `, strong("Hit points: "), each.join(", ")));
  }
  return [...lines, { quote: row.figures }];
}

// The page keeps no clock, so it gives the row for each time of day.
function inTheStreet(streets, resting) {
  const roll = die(6);
  const met = streets.filter(([, rows]) => !resting && rows[roll - 1]);
  if (!met.length) return [line(strong("The streets are quiet."))];
  return met.map(([title, rows]) => line(strong(`${title} (row ${roll}). `), ...rows[roll - 1]));
}

function reveal(rules, memory, place) {
  const { points } = rules.places[place];
  if (!points) return [line(strong("A hidden point,"), " if the party's hex has one left. Roll there to keep count.")];
  const [id, mark] = points.find((point) => !memory.found.includes(point[1])) ?? [];
  if (!id) return [line(strong("Nothing."), " No hidden point is left here.")];
  memory.found.push(mark);
  return [line(strong("A hidden point. "), { words: "Go to its key", to: id }), { quote: id }];
}

// To roll at a place is to say that the party is there.
function arrive(rules, memory, place) {
  const { ground } = rules.places[place];
  rules.grounds[ground].ends.forEach((other) => delete memory.clues[other]);
  const clue = memory.clues[ground];
  const row = rowOf(rules, clue);
  if (row && rules.tables[clue.table].trail.includes(place)) return [];
  delete memory.clues[ground];
  return row ? [{ role: "aside", text: ["The party has left the trail of its last clue behind."] }] : [];
}

export function explore(rules, memory, place, resting) {
  const remarks = arrive(rules, memory, place);
  const faces = rules.grounds[rules.places[place].ground][resting ? "resting" : "faces"];
  const face = die(faces.length);
  const outcome = faces[face - 1];
  if (outcome === "nothing") return { die: face, lines: [line(strong("Nothing.")), ...remarks] };
  const { streets } = rules.places[place];
  const lines = outcome === "point" ? reveal(rules, memory, place)
    : streets ? inTheStreet(streets, resting) : meet(rules, memory, place, outcome);
  return { die: face, lines: [...lines, ...remarks] };
}

// What a search finds, best first: a name, then a line, then an entry that has the words apart.
import { all } from "hexgen/dom.js";
import { ENTRY, addressOf, fullTitleOf, key, linesOf, onRenewal, titleOf, wordsOf } from "hexgen/entries.js";
import { COST, costsOf, wordsIn } from "hexgen/matching.js";

const NOT_A_NAME = 5;
const SCATTERED = 12;
const BY_CONTEXT = 1;
let catalogue;
onRenewal(() => (catalogue = null));

const plainWords = (text) => wordsIn(text).map(({ word }) => word);
const UNSAID = new Set(["the", "of", "a"]);

// A name also answers to its words run together, and to words for where it is.
function nameCard(line, name, address, label, context) {
  const words = plainWords(name);
  const joined = words.slice(1).map((word, at) => words[at] + word).filter((word) => !/\d/.test(word));
  const length = words.filter((word) => !UNSAID.has(word)).length;
  return { line, address, label, words, joined, context: plainWords(context), length };
}

function cardsOf(entry) {
  const title = fullTitleOf(entry);
  const [, ...lines] = linesOf(entry).filter((line) => line.closest(ENTRY) === entry && !line.matches(".mentions"));
  const opening = lines.find((line) => !line.matches(".aside")) ?? lines[0];
  const names = [nameCard(opening, titleOf(entry), entry.id, title, `${title} ${entry.className.replace(/page|open|target/g, "")}`)];
  for (const line of lines) {
    for (const { id, dataset } of all(".named", line)) {
      names.push(nameCard(line, dataset.name, id, `${dataset.name} · ${title}`, title));
    }
    const point = line.matches(".hex > ol > li > :first-child") && line.querySelector("strong");
    if (point) {
      const name = point.textContent.replace(/\.$/, "");
      names.push(nameCard(line, name, line.parentElement.id, `${name} · ${title}`, title));
    }
  }
  return { title, names, lines: lines.map((line) => ({ line, words: plainWords(wordsOf(line)) })) };
}

function catalogued() {
  const entries = all(ENTRY, key).map(cardsOf);
  const names = new Set(entries.flatMap((entry) => entry.names.flatMap((card) => card.words)));
  const cards = entries.flatMap((entry) => [...entry.names, ...entry.lines]);
  return { entries, names, words: new Set(cards.flatMap((card) => [...card.words, ...(card.context ?? [])])) };
}

const least = (costs, words) => words.reduce((best, word) => Math.min(best, costs.get(word) ?? Infinity), Infinity);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function nameCost(card, terms) {
  const own = terms.map(({ typed, costs }) => (card.joined.includes(typed) ? COST.start : least(costs, card.words)));
  if (own.every((cost) => cost === Infinity)) return Infinity;
  const costs = own.map((cost, at) => Math.min(cost, least(terms[at].costs, card.context) + BY_CONTEXT));
  // Of two names that both match, the one with fewer other words comes first.
  return sum(costs) + Math.max(0, card.length - terms.length) / 10;
}

function hitsIn({ title, names, lines }, terms) {
  const hits = names.map((card) => ({ ...card, cost: nameCost(card, terms) })).filter(({ cost }) => cost < Infinity);
  const costs = lines.map(({ words }) => terms.map((term) => least(term.costs, words)));
  const apart = sum(terms.map((term, at) => Math.min(least(term.costs, names[0].words), ...costs.map((line) => line[at]))));
  if (apart === Infinity || !lines.length) return hits;
  const nearness = costs.map((line) => sum(line.map((cost) => Math.min(cost, 1000))));
  const best = nearness.indexOf(Math.min(...nearness));
  const cost = NOT_A_NAME + Math.min(sum(costs[best]), apart + SCATTERED);
  const { line } = lines[best];
  return hits.some((hit) => hit.cost <= cost) ? hits : [...hits, { line, label: title, cost }];
}

// Each hit has a label, a line to quote and an address. `costOf` tells the words to mark.
export function find(query, most) {
  catalogue ??= catalogued();
  const typed = plainWords(query);
  const telling = typed.filter((word) => !UNSAID.has(word));
  const terms = (telling.length ? telling : typed).map((word) => (
    { typed: word, costs: costsOf(word, catalogue.words, catalogue.names) }));
  const found = terms.length ? catalogue.entries.flatMap((entry) => hitsIn(entry, terms)) : [];
  found.sort((one, other) => one.cost - other.cost);
  // What matches far worse than the best is left out.
  const hits = found.filter(({ cost }) => cost < found[0].cost + COST.alike + NOT_A_NAME / 2);
  return {
    hits: hits.slice(0, most).map((hit) => ({ ...hit, address: hit.address ?? addressOf(hit.line) })),
    more: Math.max(0, hits.length - most),
    costOf: (word) => Math.min(...terms.map(({ costs }) => costs.get(word) ?? Infinity)),
  };
}

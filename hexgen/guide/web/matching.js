// How well a typed word matches a written one. Players say names aloud, so spelling is a guess.
export const COST = { same: 0, start: 2, alike: 8, inside: 10 };
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const SOUNDS = [
  [/^kn/, "n"], [/^wr/, "r"], [/^wh/, "w"], [/ph/g, "f"], [/(?<!^)gh/g, ""], [/dg/g, "j"],
  [/c(?=[eiy])|z/g, "s"], [/ck|c|q/g, "k"], [/x/g, "ks"], [/(?<=[aeiou])w|(?<=[^st])h/g, ""],
  [/e$/, ""], [/[aeiouy]+/g, "a"], [/(.)\1+/g, "$1"],
];

const folded = (word) =>
  word.normalize("NFKD").toLowerCase().replace(/['’]s$|['’]|\p{M}/gu, "");

// Each word, plainly spelt, with where it starts and ends.
export const wordsIn = (text) =>
  [...text.matchAll(WORD)].map((hit) => ({ word: folded(hit[0]), from: hit.index, to: hit.index + hit[0].length }));

const soundOf = (word) => SOUNDS.reduce((sound, [spelt, said]) => sound.replace(spelt, said), word);

// Letters added, dropped, changed or swapped.
function slips(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= one.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= other.length; j++) {
      const swapped = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + (one[i - 1] !== other[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows.at(-1).at(-1);
}

// The cost of each word that the typed one might be. Only `names` are allowed to sound alike.
export function costsOf(typed, words, names) {
  const costs = new Map();
  const guessing = typed.length > 2 && !/\d/.test(typed);
  const sound = soundOf(typed);
  const most = typed.length > 6 ? 2 : 1;
  for (const word of words) {
    if (word === typed || `${word}s` === typed) costs.set(word, COST.same);
    else if (word.startsWith(typed)) costs.set(word, COST.start);
    else if ((typed.length > 3 || UNSPACED.test(typed)) && word.includes(typed)) costs.set(word, COST.inside);
    else if (guessing && Math.abs(word.length - typed.length) <= most + 1) {
      const named = names.has(word);
      const forms = named ? [word, `${word}s`] : typed.length > 4 ? [word] : [];
      const apart = Math.min(...forms.map((form) => slips(typed, form)));
      const alike = named && soundOf(word) === sound;
      if (apart <= (named ? most : 1) || alike) costs.set(word, COST.alike + apart - alike);
    }
  }
  return costs;
}

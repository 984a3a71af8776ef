// Play for a page with no server behind it (see rolls.js), remembered in the browser.
import { explore, rowOf } from "hexgen/procedure.js";
import { stored } from "hexgen/stored.js";

export function offlinePlay(rules) {
  // Every local file shares one storage, and the page cannot name its own folder and stay the same
  // bytes everywhere. So its address tells folders apart, and its recipe worlds.
  const name = `hexgen play ${rules.world} ${location.pathname}`;
  const storage = stored("localStorage", name);
  const points = new Map(
    Object.values(rules.places).flatMap((place) => place.points ?? []).map(([id, mark]) => [mark, id]),
  );
  const listeners = [];

  // Read afresh each time, as another tab may have rolled. Marks that this page does not know are
  // left alone: that tab may have a newer guide, or a reroll may be undone.
  const recall = () => ({ found: [], clues: {}, ...storage.read() });

  function describe([ground, clue]) {
    const row = rowOf(rules, clue);
    const where = { words: rules.tables[clue.table]?.title, to: clue.table };
    return row && [
      { strong: [`Clue, ${ground}: `] }, ...row.who, `, row ${clue.roll} of `, where,
      `. Last given: the ${rules.clues[clue.given - 1]}.`,
    ];
  }

  function state() {
    const { found, clues, forgotten } = recall();
    return {
      found: found.map((mark) => points.get(mark)).filter(Boolean),
      clues: Object.entries(clues).map(describe).filter(Boolean),
      restorable: Boolean(forgotten),
    };
  }

  const commands = {
    roll: (memory, { place, resting }) => explore(rules, memory, place, resting),
    forget(memory) {
      const { found, clues } = memory;
      Object.assign(memory, { found: [], clues: {}, forgotten: { found, clues } });
    },
    restore(memory) {
      const { found = [], clues = {} } = memory.forgotten ?? {};
      memory.found = [...new Set([...found, ...memory.found])];
      memory.clues = { ...clues, ...memory.clues };
      delete memory.forgotten;
    },
  };

  const tell = () => listeners.forEach((listener) => listener(state()));
  addEventListener("storage", (event) => [name, null].includes(event.key) && tell());

  return {
    async act(command) {
      const memory = recall();
      const report = commands[command.do](memory, command);
      storage.write(memory);
      tell();
      return report;
    },
    state: async () => state(),
    watch: (listener) => listeners.push(listener),
  };
}

// Foundry posts a table's draw for all to read. These tables hold secrets, so theirs are whispered.
const MODULE = new URL(import.meta.url).pathname.split("/").at(-2);

Hooks.on("preCreateChatMessage", (message, data) => {
  const id = message.flags?.core?.RollTable ?? data.flags?.["core.RollTable"];
  if (!game.tables.get(id)?.flags[MODULE]?.whispered) return;
  message.updateSource({ whisper: game.users.filter((user) => user.isGM).map((user) => user.id) });
});

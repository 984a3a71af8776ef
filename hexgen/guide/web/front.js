// The page, for any source of play. All that it asks of `play` is three functions:
//
//   await play.act(command)   { do: "roll", place, resting } gives { die, lines }: see tray.js.
//                             { do: "forget" } forgets everything; { do: "restore" } undoes that.
//   await play.state()        { found: ids of hidden points, clues: spans for each, restorable }
//   play.watch(listener)      The listener gets the state after each change, whoever made it.
import "hexgen/gestures.js";
import { openFirstPage } from "hexgen/pages.js";
import "hexgen/peek.js";
import { showPlay } from "hexgen/rolls.js";
import "hexgen/search.js";

export async function start(play) {
  await showPlay(play);
  openFirstPage();
}

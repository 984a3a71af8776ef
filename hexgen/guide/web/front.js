// The page: the key, its maps and its search. Play is added by rolls.js, or by the app.
import "hexgen/gestures.js";
import "hexgen/peek.js";
import "hexgen/search.js";

export { openFirstPage as start } from "hexgen/pages.js";

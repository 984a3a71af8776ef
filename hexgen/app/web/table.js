// The referee's page in the app: the guide, with play and changes on the server's campaign.
import "hexgen/actions.js";
import "hexgen/changing.js";
import "hexgen/downloads.js";
import "hexgen/foes.js";
import { start } from "hexgen/front.js";
import "hexgen/journal.js";
import "hexgen/party.js";
import { connect } from "hexgen/play.js";
import "hexgen/renewing.js";
import "hexgen/sharing.js";
import "hexgen/state.js";

start();
connect();

"""Adding to the party's map, or their screen, what they have been told."""

from hexgen.errors import HexgenError
from hexgen.play import commands
from hexgen.play.editing.words import checked_name, checked_note
from hexgen.play.exploring.play import Play
from hexgen.play.places import find_place
from hexgen.play.state import Fact, Place
from hexgen.world.index import hex_of


def reveal(play: Play, command: commands.Reveal) -> None:
    """Its land, roads, settlement and dungeon, but nothing hidden."""
    hex_id = _hex(play, command.hex)
    play.add(Fact("told", Place(hex_id)))
    play.announce("party", f"Hex {hex_id} is now on the party's map.")


def mark(play: Play, command: commands.MarkHex) -> None:
    """A hex has one mark. With no words, it is rubbed out."""
    hex_id, words = _hex(play, command.hex), checked_name(command.text) if command.text else ""
    fact = Fact("marked", Place(hex_id), words=words)
    play.present.learn(fact)
    play.learnt.append(fact)
    play.announce(
        "party", f"Marked {hex_id}: {words}" if words else f"Rubbed out the mark in {hex_id}."
    )


def show(play: Play, command: commands.Show) -> None:
    play.announce("shown", checked_note(command.words) if command.words.strip() else "")


def _hex(play: Play, words: str) -> str:
    hex_id = hex_of(find_place(play.index, words)) if words else ""
    if not hex_id:
        raise HexgenError("Give a hex, such as 0507.")
    return hex_id

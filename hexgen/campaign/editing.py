"""Making an edit a step of the history."""

from hexgen.campaign.archive import Archive
from hexgen.campaign.playing import Playthrough
from hexgen.guide.plain import Plain
from hexgen.play import commands as c
from hexgen.play.editing import words
from hexgen.play.editing.rewriting import passage_of, put, rewritten
from hexgen.play.events import Event
from hexgen.play.places import find_place, label
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.saving import decode_world


def edit(archive: Archive, command: c.Edit, playing: Playthrough) -> list[Event]:
    world: World | None
    if isinstance(command, c.Rewrite):
        own, world = command.words, decode_world(archive.data, WORLD_FILE)
        remarks = _rewrite(Index(world), playing.present.plain, command)
    elif isinstance(command, c.Rename | c.Note):
        own = command.name if isinstance(command, c.Rename) else command.text
        world = decode_world(archive.data, WORLD_FILE)
        assert world
        remarks = _reword(Index(world), Index(playing.world), command)
    else:
        from hexgen.campaign import dealing  # the tables are slow to load

        own = ""
        if isinstance(command, c.Reroll):
            world, remarks = dealing.reroll(archive, command)
        else:
            world, remarks = dealing.add_dungeon(archive, command)
    if world:
        world.edits += 1
        archive.edit(world, remarks[0], own)
    return [Event("edit", [remark]) for remark in remarks]


def _rewrite(first_day: Index, plain: Plain, command: c.Rewrite) -> list[str]:
    """The first page may have a copy of the words."""
    world, place = first_day.world, find_place(first_day, command.place)
    thing = first_day.named.get(place, world)
    text = rewritten(plain.pieces(passage_of(thing, command.passage)), command.words)
    for holder in (thing, world):
        put(holder, command.passage, text)
    return [f"Rewrote part of {label(first_day, place)}."]


def _reword(first_day: Index, present: Index, command: c.Rename | c.Note) -> list[str]:
    """Someone whom play has brought into the world can be named and noted too."""
    place = find_place(present, command.place)
    if isinstance(command, c.Note):
        words.note(first_day.world, place, command.text)
        return [f"Added a note to {label(present, place)}."]
    name = words.checked_name(command.name)
    remark = f"Renamed {label(present, place)} to {name}."
    if place in present.named and place not in first_day.named:
        first_day.world.later_names[place] = name
    else:
        words.rename(first_day, place, name)
    return [remark]

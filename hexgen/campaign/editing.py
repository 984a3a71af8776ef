"""Making an edit a step of the history."""

from hexgen.campaign.archive import Archive
from hexgen.campaign.playing import Playthrough
from hexgen.play import commands as c
from hexgen.play.editing import words
from hexgen.play.events import Event
from hexgen.play.places import find_place, label
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.saving import decode_world


def edit(archive: Archive, command: c.Edit, playing: Playthrough) -> list[Event]:
    if isinstance(command, c.Rename | c.Note):
        own = command.name if isinstance(command, c.Rename) else command.text
        world: World | None = decode_world(archive.data, WORLD_FILE)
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

"""Taking a step back, and putting it back again."""

from hexgen.campaign.archive import Archive
from hexgen.campaign.history import EditStep, PlayStep, Redone, Step, Undone
from hexgen.errors import HexgenError
from hexgen.play.events import Event
from hexgen.world.files import WORLD_FILE


def undo(archive: Archive, play_only: bool) -> tuple[list[Event], Step | None]:
    """The last thing done may be the breaking of world.json, which is no step."""
    if archive.broken:
        archive.broken = None
        return [Event("history", ["Restored the last sound world."])], None
    steps = archive.history.steps
    places = [at for at, step in enumerate(steps) if isinstance(step, PlayStep) or not play_only]
    if not places:
        raise HexgenError(f"There is {'no play' if play_only else 'nothing'} to undo.")
    step = steps[places[-1]]
    if isinstance(step, EditStep) and step.by_hand:
        archive.aside.append((WORLD_FILE, archive.data))
    archive.history.add(Undone(places[-1]))
    return _moved(archive, "Took back", step)


def redo(archive: Archive) -> tuple[list[Event], Step]:
    if not archive.history.undone:
        raise HexgenError("There is nothing to redo.")
    _, step = archive.history.undone[-1]
    archive.history.add(Redone())
    return _moved(archive, "Put back", step)


def _moved(archive: Archive, verb: str, step: Step) -> tuple[list[Event], Step]:
    if isinstance(step, EditStep):
        archive.follow()
    return [Event("history", [f"{verb}: {step.title}"])], step

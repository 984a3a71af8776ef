"""Making up a person whom the party has gone looking for."""

from functools import partial

from hexgen.content.campaign_entries import Local
from hexgen.engine.people import new_person
from hexgen.engine.roles import person_role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.errors import HexgenError
from hexgen.play import commands
from hexgen.play.editing.words import checked_name
from hexgen.play.exploring.play import Play
from hexgen.play.moving.drafting import ChangeDraft, timeless
from hexgen.world.keyed import Keyed, Line, Person
from hexgen.world.text import Ref, capitalised

_ANY_DISTANCE = 300
_ARTICLES = ("a ", "an ", "the ")


def meet(play: Play, command: commands.Meet) -> None:
    """They are keyed where the party stands."""
    job = checked_name(command.job) if command.job else ""
    job = job.partition(" ")[2] if job.casefold().startswith(_ARTICLES) else job
    place = _here(play)
    near = play.setting.towns.near(play.position.hex, _ANY_DISTANCE) if play.position.hex else []
    town = next((town for town in near if not town.ruined), None)
    given = {"town": settlement_role(town, play.position.hex)} if town else {}
    draft = ChangeDraft(play, place, hex_id="", **given)
    person = new_person(draft.scene)
    scene, tell = draft.scene.within({}, them=person_role(person)), partial(_told, person, job)
    for trade in dict.fromkeys([job.casefold(), ""]):
        if line := scene.deal("strangers", Local, tell, partial(_follows, trade)):
            line.day = draft.day
            draft.held.lines.append(line)
            draft.keep()
            play.tell("key", f"{line.label}: ", *line.text, about=person.id)
            play.tell("remark", "They are now keyed under ", Ref(place.id), ".")
            return
    raise HexgenError("The tables have nobody who could be met here.")


def _here(play: Play) -> Keyed:
    if play.present.dungeon:
        return play.present.inside()[1]
    if not play.position.hex:
        return play.index.world.dungeons[0]
    place = play.index.chief(play.position.hex)
    if place is None:
        raise HexgenError("Nothing is keyed in this hex. Meet someone at the next place.")
    return place


def _follows(trade: str, entry: Local) -> bool:
    return timeless(entry) and entry.job.casefold() == trade


def _told(person: Person, job: str, scene: Scene, entry: Local) -> Line:
    person.job = job
    label, source = capitalised(job) or "Met", f"strangers/{entry.id}"
    return Line(label=label, text=scene.fill(entry.text), of=person.id, entry=source)

"""Rival adventuring parties."""

from functools import partial
from typing import get_args

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import PartyEntry
from hexgen.engine.people import new_adventurer
from hexgen.engine.roles import person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.campaign import Party
from hexgen.world.keyed import Calling


def muster_parties(setting: Setting, stream: Stream) -> None:
    """The first is a match for the players; the next has a level more."""
    parties = setting.world.parties
    for place in range(1 if len(setting.land) < 60 else 2 if len(setting.land) < 500 else 4):
        party = Party(id=f"party:{len(parties) + 1}")
        scene = Scene(setting, party, stream, hex_id=setting.home, level=setting.level + place)
        if scene.deal(
            "parties", PartyEntry, partial(_tell, party), setting.decks.unused("parties")
        ):
            parties.append(party)


def _tell(party: Party, scene: Scene, entry: PartyEntry) -> Party:
    callings = scene.stream.shuffled(get_args(Calling))
    members = [new_adventurer(scene, c) for c in callings + [""] * scene.stream.below(2)]
    scene = scene.within({}, leader=person_role(members[0]))
    party.name, party.entry = scene.plain(entry.name), f"parties/{entry.id}"
    party.seen = scene.fill(entry.seen)
    party.lines = scene.lines(Want=entry.want, Dealing=entry.dealing)
    return party

"""Putting each premise into words: its people, its truth, its clock and its endings."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Hearsay
from hexgen.content.premise_entries import EndingEntry, PremiseEntry
from hexgen.engine.people import new_relative, read_person
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.engine.stakes import step_of
from hexgen.world.index import hex_of
from hexgen.world.land import Site
from hexgen.world.premise import Ending, Premise
from hexgen.world.text import Text


def found_premises(setting: Setting, stream: Stream) -> None:
    """Its people and its source come early, so that its pieces can speak of them."""
    for premise in setting.world.premises:
        if entry := setting.tables.recorded(premise.entry, PremiseEntry):
            scene = premise_scene(setting, stream.branch(premise.id), premise)
            _cast(scene, entry.cast)
            site = Site(id=premise.landmark, kind="landmark", name=scene.plain(entry.source.name))
            site.seen = Scene(setting, site, scene.stream).maybe(entry.source.seen)
            setting.names.add(site.name.casefold())
            setting.add_site(site)


def _cast(scene: Scene, cast: dict[str, str]) -> None:
    """Those who are `kin` share the surname of the first of them."""
    family: list[str] = []
    for role, how in cast.items():
        pronoun, kin = read_person(how.strip().partition(" ")[2])
        person = new_relative(scene, pronoun, family if kin else [], word=role)
        family += [person.name] * kin


def premise_scene(setting: Setting, stream: Stream, premise: Premise) -> Scene:
    """Set in the settlement where a party first meets it."""
    facts = setting.facts("") | premise.facts
    return Scene(setting, premise, stream, hex_id=hex_of(premise.home), facts=facts)


def tell_premises(setting: Setting, stream: Stream) -> None:
    for premise in setting.world.premises:
        if entry := setting.tables.recorded(premise.entry, PremiseEntry):
            _tell(premise_scene(setting, stream.branch(premise.id), premise), premise, entry)


def _tell(scene: Scene, premise: Premise, entry: PremiseEntry) -> None:
    truth = entry.truths[premise.variant - 1]
    premise.seen, premise.truth = scene.maybe(entry.opening), scene.maybe(truth.text)
    parts = {
        "How it began": entry.history,
        "Who gains": entry.gains,
        "Who suffers": entry.suffers,
        "At the table": entry.rule,
    }
    premise.lines = scene.maybe_lines(parts)
    for tick in sorted(entry.clock, key=lambda tick: tick.day):
        premise.steps += filter(None, [scene.attempt(partial(step_of, scene.fill, tick, tick.day))])
    endings = (_ending(scene, ending) for ending in truth.endings + entry.endings)
    premise.endings = [ending for ending in endings if ending.how]
    _talk(scene, premise)


def _ending(scene: Scene, entry: EndingEntry) -> Ending:
    how, price, after = map(scene.maybe, (entry.how, entry.price, entry.after))
    return Ending(name=scene.plain(entry.name), how=how, price=price, after=after)


def _talk(scene: Scene, premise: Premise) -> None:
    """Those that hint at the truth come last, to be told nearest the source."""
    entries = scene.stream.shuffled(scene.setting.decks.pieces("rumours", Hearsay, scene.facts))
    for entry in sorted(entries, key=lambda entry: bool(entry.needs)):
        inner = scene.within(entry.cast)
        if talk := inner.attempt(partial(inner.rumour, premise.landmark, entry.text, entry.fact)):
            premise.talk.append(talk)


def way_in(setting: Setting, stream: Stream, premise: Premise) -> Text:
    """Something to do on the first evening that leads into the premise."""
    entry = setting.tables.recorded(premise.entry, PremiseEntry)
    scene = premise_scene(setting, stream, premise)
    return next(filter(None, map(scene.maybe, stream.shuffled(entry.hooks if entry else []))), [])

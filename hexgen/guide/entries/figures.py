"""Stat lines, which stand wherever the monster or adventurer does."""

from hexgen.guide.tree import Paragraph, Phrase, Strong
from hexgen.guide.voice import Voice
from hexgen.rules.threat import threat_words
from hexgen.world.index import kind_of
from hexgen.world.keyed import Group, Monster, Person
from hexgen.world.text import Ref, Term, Text, capitalised


class Figures:
    """The stat lines of one entry, which gives each monster's special ability once."""

    def __init__(self) -> None:
        self._given: set[str] = set()

    def group(self, voice: Voice, group: Group) -> Paragraph:
        sources, count = voice.sources, len(group.hp)
        monster = sources.index.monsters[group.monster]
        name = voice.say([f"{count} ", Ref(monster.id, "many")] if count > 1 else [Ref(monster.id)])
        rating = threat_words(monster, count, sources.world.recipe.level)
        each = ", ".join(str(sources.system.hit_points(monster, hp)) for hp in group.hp)
        hit_points = f"; {sources.system.word(Term('hp'))} {each}"
        return self._line(voice, monster, [Strong(name), f" ({rating})"], hit_points)

    def kind(self, voice: Voice, monster: Monster, name: Text | None = None) -> Paragraph:
        return self._line(voice, monster, [Strong(voice.say(name or [Ref(monster.id)]))])

    def adventurers(self, voice: Voice, people: list[Person]) -> list[Paragraph]:
        rules, lines = voice.sources.system, []
        for person in people:
            if (figures := person.adventurer) and person.present:
                terms = [rules.hiring(figures), " "] if kind_of(person.id) == "hireling" else []
                name = Strong([f"{capitalised(person.name)}."])
                said = voice.say(rules.adventurer(figures))
                lines.append(Paragraph([name, " ", *terms, *said], "stats"))
        return lines

    def _line(
        self, voice: Voice, monster: Monster, name: Phrase, hit_points: str = ""
    ) -> Paragraph:
        """A lone dungeon has no chapter of monsters, so each is described where it first stands."""
        phrase = [*name, f": {voice.sources.system.figures(monster)}{hit_points}."]
        if monster.id in self._given:
            return Paragraph(phrase, "stats")
        self._given.add(monster.id)
        at_home = voice.sources.homes[monster.id].section == voice.section
        more = {" Look: ": monster.look, " Want: ": monster.want} if at_home else {}
        for label, text in {" ": monster.special, **more}.items():
            phrase += [label, *voice.say(text)] if text else []
        return Paragraph(phrase, "stats", monster.id if at_home else "")

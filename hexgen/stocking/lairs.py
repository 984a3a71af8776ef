"""Lairs, stronger with distance from home, and the signs that their creatures leave."""

from hexgen.chance.stream import Stream
from hexgen.content.entries import Den, Words
from hexgen.engine.bestiary import Species
from hexgen.engine.rewards import riches
from hexgen.engine.roles import lair_role, monster_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import NEAR_HOME, Setting
from hexgen.engine.treasure import hoard
from hexgen.stocking.signs import leave_signs
from hexgen.stocking.situations import tell_twist
from hexgen.world.index import hex_of
from hexgen.world.keyed import Line, Rumour
from hexgen.world.land import Hex, Site
from hexgen.world.text import Text

_APART, _GREAT_APART = 1, 5  # hexes that are kept clear round each
_SAME_KIND_APART = 12
_FOES_APART = 3  # a lair with no foe this near is made one, so that every place has some to fear
_SIGNS = 3
_TRIES = 4


def place_lairs(setting: Setting, stream: Stream) -> None:
    land, taken = len(setting.land), {dungeon.hex for dungeon in setting.world.dungeons}
    taken |= {hex_of(faction.seat) for faction in setting.world.factions}
    spots = [p for p in stream.shuffled(setting.world.hexes) if _may_lair(setting, p, taken)]
    spots.sort(key=lambda place: len(place.sites) > 1)  # a lair's entry is long enough alone
    far = [place for place in spots if setting.from_home(place.id) > NEAR_HOME]
    far.sort(key=lambda place: place.danger < setting.level + 3)
    for choices, figure, great in ((far, "great-lair", True), (spots, "lair", False)):
        wanted = -(-land // max(1, setting.figure(f"land-hexes-per-{figure}")))
        for place in choices:
            if wanted and len(place.sites) < 3 and not _crowded(setting, place, great):
                site_id = setting.site_id(place.id, "lair")
                wanted -= bool(settle_lair(setting, stream.branch(place.id), site_id, great))


def foes(setting: Setting, hex_id: str, reach: int, petty: bool = False) -> list[Site]:
    """Lairs on land of several feared creatures, nearest first. Petty ones will do for a job."""
    return [
        lair
        for lair in setting.lairs.near(hex_id, reach)
        if lair.occupants.count > 1
        and "land" in setting.facts(hex_of(lair.id))
        and (species := setting.bestiary.by_id.get(lair.occupants.monster))
        and species.is_menace
        and (petty or "petty" not in species.tags)
    ]


def _may_lair(setting: Setting, place: Hex, taken: set[str]) -> bool:
    """A water lair is beside land, where its signs can be found."""
    if "land" in setting.facts(place.id):
        alone = "islet" in setting.facts(place.id)  # with no neighbours to trouble
        return not (alone or place.id in taken or setting.towns.near(place.id, 0))
    beside = setting.world.grid.neighbours(place.id)
    return sum("land" in setting.facts(other) for other in beside) > 2


def _crowded(setting: Setting, place: Hex, great: bool) -> bool:
    if great:
        return bool(setting.lairs.near(place.id, _GREAT_APART) or setting.towns.near(place.id, 1))
    return bool(setting.lairs.near(place.id, _APART))


def settle_lair(setting: Setting, stream: Stream, site_id: str, great: bool) -> Site | None:
    hex_id, bestiary = hex_of(site_id), setting.bestiary
    facts, level = setting.facts(hex_id), setting.hexes[hex_id].danger
    gentle = setting.from_home(hex_id) <= NEAR_HOME
    odds = setting.decks.palette.odds("dens")
    around = {lair.occupants.monster for lair in setting.lairs.near(hex_id, _SAME_KIND_APART)}
    choices = [
        species
        for species in bestiary.living(facts)
        if (den := species.entry.den)
        and species.id not in around
        and odds[den.tone or species.entry.tone]
        and ("great" in species.tags) == great
        and (not den.where or not facts.isdisjoint(den.where))
        and (not gentle or species.within("deadly", min(2, species.lair.most), setting.level))
    ]
    if not great and not foes(setting, hex_id, _FOES_APART, petty=gentle):
        bands = [s for s in choices if s.is_menace and s.lair.most > 1]
        choices = [s for s in bands if gentle or "petty" not in s.tags] or choices
    fresh = [species for species in choices if not setting.decks.uses("monsters", species.entry.id)]
    fresh = [species for species in fresh if species.entry.of] or fresh  # a place's own come first
    hd = level + (6 if great else 0)
    for _ in range(_TRIES):
        species = bestiary.choose(stream, fresh or choices, hd)
        site = Site(id=site_id, kind="great-lair" if great else "lair", hidden=True)
        scene = Scene(setting, site, stream)
        if species and (den := species.entry.den) and _tell(scene, site, species, den, gentle):
            site.entry = setting.decks.take("monsters", species.entry.id, hex_id)
            setting.decks.palette.count("dens", den.tone or species.entry.tone)
            setting.add_site(site)
            signs = stream.shuffled(den.signs)[:_SIGNS]
            them = lair_role(site, "")
            leave_signs(scene.within(den.cast, them=them), site.id, them[""], signs, 1 + great)
            return site
    return None


def _tell(scene: Scene, site: Site, species: Species, den: Den, gentle: bool) -> Site | None:
    count = usual = max(scene.stream.roll(species.lair), min(2, species.lair.most), 1)
    level = scene.setting.level
    while (
        species.is_menace and count < species.most(level) and species.within("weak", count, level)
    ):
        count += 1 + count // 4
    if gentle:
        count = species.thinned(count, min(2, count), "deadly", level)
        usual = min(usual, count)
    site.groups = [species.group(scene.stream, count)]
    inner = scene.within(den.cast, them=monster_role(species.id, count))

    def tell() -> Site:
        site.name, site.seen = inner.plain(den.name), inner.fill(den.seen)
        return tell_twist(site, inner, den)

    if not scene.attempt(tell):
        return None
    if site.talk and not site.talk.fact:
        fact: Text = ["True. It is ", *lair_role(site, "")[""], "."]
        site.talk = Rumour(about=site.id, says=site.talk.says, fact=fact)
    if "peaceful" not in species.tags:
        site.lines.append(
            Line(
                kind="hoard",
                label="Hoard",
                text=[*hoard(scene, _worth(scene, species, usual)), "."],
            )
        )
        site.lines += filter(None, [scene.line("lair-finds", Words, "Also")])
    return site


def _worth(scene: Scene, species: Species, count: int) -> int:
    """By the hit dice at home, and the level. Dumb beasts have only what their prey carried."""
    hit_dice = species.hd * count
    worth = hit_dice * scene.setting.figure("lair-coins-per-hd") * scene.stream.between(70, 130)
    keen = 5 if "great" in species.tags else 1
    worth = worth * riches(scene.setting) // 100
    return worth * keen // (100 if "talks" in species.tags else 200)

"""A folder whose world has moved on."""

import shutil

import hexgen
from hexgen.world.index import entries

DEEDS = ("wait 40 days", "meet tanner", "resolve premise 1", "wait 20 days")


def read(folder, name="guide.md"):
    return (folder / name).read_text(encoding="utf-8")


def test_play_changes_the_guide_but_not_the_world_and_can_be_undone(saved_folder):
    first, world = read(saved_folder), read(saved_folder, "world.json")
    campaign = hexgen.Campaign(saved_folder)
    campaign.do(f"kill {campaign.world.factions[0].leader.id}", export=False)
    campaign.do("wait 90 days")
    assert read(saved_folder) != first
    assert read(saved_folder, "world.json") == world
    assert "Day " in read(saved_folder, "news.md")
    campaign.do("undo", export=False)
    campaign.do("undo")
    assert read(saved_folder) == first
    assert not (saved_folder / "news.md").exists()


def test_the_same_actions_give_the_same_history_however_often_it_is_opened(saved_folder, tmp_path):
    other = shutil.copytree(saved_folder, tmp_path / "other")
    kept_open = hexgen.Campaign(saved_folder)
    for words in DEEDS:
        kept_open.do(words, export=False)
        hexgen.Campaign(other).do(words, export=False)
    kept_open.export()
    hexgen.render(other)
    for name in ("guide.md", "news.md", "journal.md", "history/steps.jsonl"):
        assert read(saved_folder, name) == read(other, name)


def test_notes_outlast_what_play_does_and_newcomers_can_be_named(saved_folder):
    campaign = hexgen.Campaign(saved_folder)
    lair = next(entry for entry in entries(campaign.world) if getattr(entry, "kind", "") == "lair")
    hexgen.note(saved_folder, lair.id, "The rope is still here.")
    home = campaign.world.settlements[0]
    for words in (f"clear {lair.id}", f"kill {home.ruler.id}", "wait 60 days"):
        campaign.do(words, export=False)
    heir = campaign.present().index.named[home.id].ruler
    hexgen.rename(saved_folder, heir.name, "Old Hob")
    hexgen.note(saved_folder, "Old Hob", "He owes them a horse.")
    for words in ("The rope is still here.", "Old Hob", "He owes them a horse."):
        assert words in read(saved_folder)


def test_a_reroll_forgets_what_play_did_there(saved_folder):
    campaign = hexgen.Campaign(saved_folder)
    faction = campaign.world.factions[-1]
    campaign.do(f"kill {faction.leader.id}", export=False)
    campaign.do("wait 100 days", export=False)
    hexgen.reroll(saved_folder, faction.id)
    present = campaign.present()
    assert not present.index.named[faction.id].leader.died
    assert hexgen.check(present.world) == []

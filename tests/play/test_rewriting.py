"""The referee's words in place of an entry's."""

import pytest

import hexgen
from hexgen.play.commands import Reword, Rewrite
from hexgen.play.editing.rewriting import passages, rewritten
from hexgen.world.index import entries


def guide(folder):
    return (folder / "guide.md").read_text(encoding="utf-8")


def test_a_name_that_is_left_in_follows_a_rename(saved_folder):
    campaign = hexgen.Campaign(saved_folder)
    town = campaign.world.settlements[0]
    line = next(line for line in town.lines if line.of == town.ruler.id)
    key = next(passage.key for passage in passages(town) if passage.text is line.text)
    campaign.do(Rewrite(town.id, key, f"{town.ruler.name} keeps *bees*."))
    hexgen.rename(saved_folder, town.ruler.id, "Old Hob")
    assert r"keeps \*bees\*." in guide(saved_folder)
    assert town.ruler.name not in guide(saved_folder)
    with pytest.raises(hexgen.HexgenError, match="have changed since"):
        campaign.do(Rewrite(town.id, key, "Again."))


def test_every_passage_is_unchanged_by_its_own_words(saved_folder):
    present = hexgen.Campaign(saved_folder).present()
    plain = present.plain
    texts = [passage.text for entry in entries(present.world) for passage in passages(entry)]
    assert len(texts) > 1000
    for text in texts:
        words = plain.text(text)
        assert plain.text(rewritten(plain.pieces(text), words)) == words.strip()


def test_words_that_play_brought_are_rewritten_in_play(saved_folder):
    campaign = hexgen.Campaign(saved_folder)
    site = next(e for e in entries(campaign.world) if getattr(e, "kind", "") == "situation")
    campaign.do(f"resolve {site.id} as It has burnt down.", export=False)
    now = campaign.present().index.named[site.id]
    key = next(p.key for p in passages(now) if p.text == ["It has burnt down."])
    campaign.do(Reword(site.id, key, "It has flooded."))
    assert "It has flooded." in guide(saved_folder)
    hexgen.undo(saved_folder)
    assert "It has flooded." not in guide(saved_folder)

import pytest

from spinny_letters.services.jobs import Jobs
from spinny_letters.services.list_reading import ListReader


def previews(lexicon, *texts, **choices):
    jobs, answers = Jobs(), []
    reader = ListReader(lane := jobs.lane(), lexicon)
    for text in texts:
        reader.read(text, answers.append, pytest.fail, **choices)
    jobs.collect(10, lane)
    return answers


def test_the_latest_text_is_previewed_with_its_clues_and_typos(lexicon):
    [preview] = previews(lexicon, "old", "lanturn - Two lanturns.\nMarch", for_pack=True)
    assert preview.clues == ["Two ____.", "The third month of the year."]
    assert preview.typos == [("lanturn", "lantern")] and preview.listing.capitals


def test_a_slur_can_be_blocked_but_is_not_previewed(lexicon):
    slur = min(lexicon.labels.slurs)
    [preview] = previews(lexicon, f"Café\ndon't\n{slur}", for_pack=False)
    assert preview.to_block == ["cafe", slur]
    assert slur not in repr(preview.listing) and preview.listing.slurs == 1

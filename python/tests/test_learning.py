"""What one run learns, another can go by."""

import collections
import pickle

import pytest

import zhcount


def test_a_counter_that_has_learnt_counts_parts_that_add_up(story, lines):
    counter = pickle.loads(pickle.dumps(zhcount.learn(story)))
    parts = (counter.count(zhcount.texts([line])).to_counter() for line in lines)
    whole = zhcount.count(story)
    assert sum(parts, collections.Counter()) == whole.to_counter() != zhcount.count(story, no_learn=True).to_counter()
    assert whole.learned.names > 0


@pytest.mark.parametrize("task", [zhcount.count, zhcount.cut, zhcount.learn])
def test_what_was_learnt_is_saved_as_the_command_saves_it(task, story, command, tmp_path):
    task(story, save_learned=tmp_path / "ours.txt")
    command(story, save_learned=tmp_path / "its.txt")
    assert (tmp_path / "ours.txt").read_bytes() == (tmp_path / "its.txt").read_bytes()
    assert zhcount.count(story, learned=tmp_path / "ours.txt").to_dict() == zhcount.count(story).to_dict()


def test_saving_what_was_learnt_spares_the_input(tmp_path):
    file = tmp_path / "a.txt"
    file.write_text("学校", encoding="utf-8")
    with pytest.raises(ValueError, match="is read by this run"):
        zhcount.count(file, save_learned=file)
    with pytest.raises(ValueError, match="needs learning"):
        zhcount.Counter(no_learn=True, save_learned=file)

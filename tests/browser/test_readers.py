"""Other programs read what the analyses write."""

import json

import networkx as nx
import pandas as pd
import pytest
from PIL import Image


def test_networkx_reads_the_graphml_and_agrees_on_degrees(zhcount, tmp_path):
    zhcount("network story.txt -o story.graphml")
    graph, network = nx.read_graphml(tmp_path / "story.graphml"), json.loads(zhcount("network story.txt --json"))
    assert len(graph) == len(network["nodes"]) > 5 and not graph.is_directed()
    for edge in network["edges"]:
        assert graph.edges[edge["source"], edge["target"]]["weight"] == edge["weight"]
    for node in network["nodes"]:
        assert graph.nodes[node["term"]]["count"] == node["count"]
        assert graph.degree(node["term"]) == node["degree"]
        assert graph.degree(node["term"], weight="weight") == node["weighted_degree"]


def test_markup_in_a_node_stays_text(zhcount, tmp_path):
    (tmp_path / "odd.txt").write_text('</node>"& a\x01b' + " " * 20)
    zhcount("network odd.txt --split whitespace --nodes top -o odd.graphml")
    assert list(nx.read_graphml(tmp_path / "odd.graphml").edges) == [('</node>"&', "a\ufffdb")]


@pytest.mark.parametrize(
    ("command", "key", "column"),
    [
        ("trend", "terms", "dp"),
        ("trend", "sections", "tokens"),
        ("kwic --term 知穗", "hits", "line"),
        ("ngrams", "terms", "count"),
        ("collocates --term 知穗", "terms", "log_dice"),
        ("network", "nodes", "degree"),
        ("network", "edges", "weight"),
        ("keywords", "terms", "tf_idf"),
        ("keywords --by chapter", "terms", "tf_idf"),
        ("compare --against other.txt", "terms", "log_ratio"),
    ],
)
def test_pandas_reads_each_json_in_one_line(zhcount, tmp_path, command, key, column):
    (tmp_path / "other.txt").write_text("渡口的船来了。", encoding="utf-8")
    frame = pd.DataFrame(json.loads(zhcount(f"{command} story.txt --json"))[key])
    assert len(frame) > 5 and pd.api.types.is_numeric_dtype(frame[column]) and frame[column].notna().all()


@pytest.mark.parametrize("command", ["count --chart cloud", "names", "trend --lang zh", "network"])
def test_each_picture_is_drawn_as_a_png(zhcount, tmp_path, command):
    zhcount(f"{command} story.txt -o picture.png")
    picture = Image.open(tmp_path / "picture.png").convert("L")
    darkest, lightest = picture.getextrema()
    assert picture.width == 2000 and darkest < 60 and lightest == 255


def test_a_png_has_glyphs_and_not_boxes(zhcount, tmp_path):
    def draw(word):
        (tmp_path / "word.txt").write_text(word, encoding="utf-8")
        zhcount("count word.txt --chart cloud -o word.png")
        return (tmp_path / "word.png").read_bytes()

    assert draw("渡口") != draw("河水")

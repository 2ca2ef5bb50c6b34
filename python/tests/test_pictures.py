"""Clouds for slides. tests/browser judges their pixels."""

import struct
import zlib

import pytest

import zhcount


@pytest.fixture(scope="module")
def ranking(story):
    return zhcount.count(story)


@pytest.fixture
def mask(tmp_path):
    """A black triangle on white."""
    side = 64
    rows = b"".join(b"\0" + bytes(0 if x <= y else 255 for x in range(side)) for y in range(side))
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"]
    body = b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    path = tmp_path / "mask.png"
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + body)
    return path


def test_a_styled_cloud_is_the_commands(ranking, story, command, mask):
    cloud = ranking.chart("cloud", size=(1200, 800), palette=["navy", "#c00"], background="ivory", mask=mask)
    options = {"size": "1200x800", "palette": "navy,#c00", "background": "ivory", "mask": mask}
    assert cloud.svg == command(story, chart="cloud", format="svg", **options) == ranking.chart("cloud", **options).svg
    assert 'width="1200" height="800"' in cloud.svg and cloud.svg.count("data-term=") == 300
    assert ranking.chart("cloud", mask=mask, top=40).svg.count("data-term=") == 40


def test_a_chart_does_not_replace_its_mask(ranking, mask):
    before = mask.read_bytes()
    with pytest.raises(ValueError, match="is read by this run"):
        ranking.chart("cloud", mask=mask, top=0).save(mask)
    assert mask.read_bytes() == before


@pytest.mark.parametrize(
    ("kind", "options", "error", "cause"),
    [
        ("bar", {"size": (800, 600)}, ValueError, r'chart\("cloud"'),
        ("cloud", {"size": (800, -1)}, ValueError, "800x-1 is no size"),
        ("cloud", {"palette": "nonesuch"}, ValueError, "is no palette or colour"),
        ("cloud", {"font": "Nonesuch"}, ValueError, "no installed font is named"),
        ("cloud", {"font": "nonesuch.ttf"}, FileNotFoundError, "nonesuch.ttf"),
        ("cloud", {"mask": "nonesuch.png"}, FileNotFoundError, "nonesuch.png"),
        ("cloud", {"mask": __file__}, ValueError, "a mask is a PNG or JPEG picture"),
    ],
)
def test_a_wrong_option_names_its_cause(ranking, kind, options, error, cause):
    with pytest.raises(error, match=cause):
        ranking.chart(kind, **options)

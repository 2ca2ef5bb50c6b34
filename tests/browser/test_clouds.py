"""Clouds for slides, judged by their pixels."""

import io
import math
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageDraw
from screens import Screen

CLOUD = "count story.txt latin.txt --stop-common --keep-case --chart cloud"
WIDTH, HEIGHT = 1200, 900
FONTS = ["", "Noto Serif CJK SC", "file"]


@pytest.fixture
def draw(zhcount, tmp_path):
    """Draws the story's words, with some that reach far above and below the line."""
    (tmp_path / "latin.txt").write_text("Ångström jiffy gypsy WWW Ếch " * 25, encoding="utf-8")

    def run(options, font=""):
        if font == "file":
            font = subprocess.check_output(["fc-match", "-f", "%{file}", "WenQuanYi Micro Hei"], text=True)
        zhcount(f"{CLOUD} {options}", *(["--font", font] if font else []))

    return run


def shape(name):
    """White where the words may go."""
    image = Image.new("L", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(image)
    if name == "ring":
        pen.ellipse((160, 10, 1040, 890), fill=255)
        pen.ellipse((370, 220, 830, 680), fill=0)
    else:
        corners = [(200 if at % 2 else 470, at * math.pi / 5) for at in range(10)]
        pen.polygon([(600 + reach * math.sin(turn), 490 - reach * math.cos(turn)) for reach, turn in corners], fill=255)
    return image


def save_mask(inside, path):
    """As a white cut-out if it is to be a PNG, and else as red on white."""
    if path.suffix == ".png":
        Image.merge("LA", [Image.new("L", inside.size, 255), inside]).save(path)
    else:
        Image.composite(Image.new("RGB", inside.size, "red"), Image.new("RGB", inside.size, "white"), inside).save(path)


def ink(picture):
    """From 0 for white to 1 for black."""
    return 1 - np.asarray(Image.open(picture).convert("L")) / 255


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize(("name", "mask"), [("ring", "mask.png"), ("star", "mask.jpg")])
def test_words_fill_the_mask_and_never_leave_it(draw, tmp_path, name, mask, font):
    save_mask(shape(name), tmp_path / mask)
    draw(f"--mask {mask} --palette black -o cloud.png", font)
    drawn, inside = ink(tmp_path / "cloud.png"), np.asarray(shape(name)) > 0
    assert drawn.shape == (HEIGHT, WIDTH) and drawn[~inside].max() == 0
    # Each square that lies wholly in the shape has some ink.
    squares = [np.s_[y : y + 60, x : x + 60] for y in range(0, HEIGHT, 60) for x in range(0, WIDTH, 60)]
    filled = [drawn[square].max() > 0.5 for square in squares if inside[square].all()]
    assert len(filled) > 30 and all(filled)


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("browser", ["chromium", "firefox", "no-noto"])
def test_words_never_overlap_or_leave_the_mask_in_a_viewer(draw, open_page, tmp_path, browser, font):
    save_mask(shape("star"), tmp_path / "mask.png")
    draw("--mask mask.png --palette black -o cloud.svg", font)
    # Half seen through, two words on one pixel would be darker than any one.
    svg = (tmp_path / "cloud.svg").read_text(encoding="utf-8")
    (tmp_path / "pale.svg").write_text(svg.replace("<g data-term", '<g opacity=".5" data-term'), encoding="utf-8")
    page = open_page("pale.svg", Screen(browser, WIDTH, HEIGHT))
    drawn = ink(io.BytesIO(page.screenshot()))
    assert svg.count("data-term") == 300 and 0.45 < drawn.max() < 0.55
    assert drawn[np.asarray(shape("star")) == 0].max() == 0


def test_a_mask_keeps_its_proportions_in_another_size(draw, tmp_path):
    Image.new("L", (50, 50)).save(tmp_path / "square.png")
    draw("--mask square.png --size 1000x400 -o cloud.png")
    columns = np.flatnonzero(ink(tmp_path / "cloud.png").max(axis=0))
    assert 300 <= columns[0] < 320 and 680 < columns[-1] < 700


def test_a_cloud_has_the_size_and_colours_that_were_asked_for(draw, tmp_path):
    draw("--size 1920x1080 --palette #c00,navy --background transparent -o cloud.png")
    picture = Image.open(tmp_path / "cloud.png")
    solid = {pixel[:3] for _, pixel in picture.getcolors(1 << 24) if pixel[3] == 255}
    assert picture.size == (1920, 1080) and picture.getpixel((0, 0))[3] == 0
    assert {(204, 0, 0), (0, 0, 128)} <= solid and all(green == 0 for _, green, _ in solid)
    draw("--background #102030 --size 400x800 -o dark.png")
    dark = Image.open(tmp_path / "dark.png").convert("RGB")
    assert (
        dark.size == (400, 800)
        and dark.getpixel((399, 799)) == (16, 32, 48)
        and dark.convert("L").getextrema()[1] > 200
    )


def test_each_font_draws_its_own_glyphs_and_no_path_is_given_away(draw, tmp_path):
    pictures = set()
    for font in FONTS:
        draw("--top 1 --size 400x200 -o word.png", font)
        pictures.add((tmp_path / "word.png").read_bytes())
    assert len(pictures) == len(FONTS)
    draw("--top 1 -o word.svg", "file")
    assert "fonts" not in (tmp_path / "word.svg").read_text(encoding="utf-8")

"""The browsers and sizes that a report is read in."""

from typing import NamedTuple


class Screen(NamedTuple):
    browser: str
    width: int
    height: int
    has_touch: bool = False

    def __str__(self):
        return f"{self.browser}-{self.width}"


DESKTOP = Screen("chromium", 1100, 800)
PHONE = Screen("chromium", 360, 740, has_touch=True)
EVERY_SCREEN = [DESKTOP, PHONE, Screen("firefox", 1100, 800), Screen("no-noto", 360, 740, has_touch=True)]
# The narrowest screen of each of a picture's three layouts, and phones held sideways.
EVERY_LAYOUT = [
    *EVERY_SCREEN,
    Screen("chromium", 320, 568, has_touch=True),
    Screen("chromium", 568, 320, has_touch=True),
    Screen("chromium", 667, 375, has_touch=True),
    Screen("no-noto", 940, 420),
    Screen("firefox", 360, 740),
]

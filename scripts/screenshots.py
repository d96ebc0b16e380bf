"""Take the docs' pictures from the real app: `python -m scripts.screenshots`.

Needs Pillow and the DejaVu Sans Mono font.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from scripts.pseudo_terminal import PseudoTerminal
from tablesession.ui.colours import LANTERN

ROOT = Path(__file__).parent.parent
APP = [sys.executable, "-m", "tablesession"]
WIDE, HIGH, MARGIN = 18, 35, 16


def colours_of(cell):
    """Its ink and its paper."""
    ink = LANTERN.foreground if cell.fg == "default" else f"#{cell.fg}"
    paper = LANTERN.background if cell.bg == "default" else f"#{cell.bg}"
    return (paper, ink) if cell.reverse else (ink, paper)


def photograph(terminal, name, last_drawn):
    terminal.expect(last_drawn)
    terminal.last_byte(quiet=0.7)
    terminal.text()
    screen = terminal.screen
    fonts = [ImageFont.truetype(file, 30) for file in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    size = screen.columns * WIDE + 2 * MARGIN, screen.lines * HIGH + 2 * MARGIN
    image = Image.new("RGB", size, LANTERN.background)
    pen = ImageDraw.Draw(image)
    cells = [(x, y, screen.buffer[y][x]) for y in range(screen.lines) for x in range(screen.columns)]
    for lettering in (False, True):
        for x, y, cell in cells:
            left, top = MARGIN + x * WIDE, MARGIN + y * HIGH
            ink, paper = colours_of(cell)
            if lettering:
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
            else:
                pen.rectangle((left, top, left + WIDE - 1, top + HIGH - 1), paper)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / name, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        own_folders = {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        party = shutil.copy(ROOT / "src/tablesession/samples/sample_party.toml", folder)
        with PseudoTerminal([*APP, party, "--seed", "3"], **own_folders) as terminal:
            terminal.expect("? help")
            terminal.type("l osric\rd hild 6\rc hild str+dex = 3 2\rt wren dex untie vs guard = 5 2 6\r")
            terminal.type("mab int read the runes before the guard")
            photograph(terminal, "race.png", "too late")
            terminal.resize((120, 40))
            terminal.type("\rf guardroom\r  d g2 9\re hild stunned 3r\rd turnkey 6\rx osric g1")
            photograph(terminal, "fight.png", "miss 60%")
        with PseudoTerminal([*APP, "players", party], **own_folders) as terminal:
            photograph(terminal, "players.png", "Goblin 3")

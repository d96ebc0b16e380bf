"""Take the docs' pictures from the real app: `python -m scripts.screenshots`.

Needs Pillow and the DejaVu Sans Mono font.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from scripts.pseudo_terminal import PseudoTerminal

ROOT = Path(__file__).parent.parent
APP = [sys.executable, "-m", "tablesession"]
WIDE, HIGH, MARGIN = 18, 35, 16


def photograph(terminal, name):
    terminal.last_byte(quiet=0.7)
    terminal.text()
    screen = terminal.screen
    fonts = [ImageFont.truetype(file, 30) for file in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    size = screen.columns * WIDE + 2 * MARGIN, screen.lines * HIGH + 2 * MARGIN
    image = Image.new("RGB", size, f"#{screen.buffer[1][0].bg}")
    pen = ImageDraw.Draw(image)
    cells = [(x, y, screen.buffer[y][x]) for y in range(screen.lines) for x in range(screen.columns)]
    for lettering in (False, True):
        for x, y, cell in cells:
            left, top = MARGIN + x * WIDE, MARGIN + y * HIGH
            ink, paper = (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)
            if lettering:
                pen.text((left, top), cell.data, f"#{ink}", fonts[cell.bold])
            else:
                pen.rectangle((left, top, left + WIDE - 1, top + HIGH - 1), f"#{paper}")
    image.quantize(128, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / name, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        party = shutil.copy(ROOT / "src/tablesession/samples/sample_party.toml", folder)
        with PseudoTerminal([*APP, party, "--seed", "3"], XDG_CONFIG_HOME=folder) as terminal:
            terminal.expect("? help")
            terminal.type("l osric\rd hild 6\rc hild str+dex = 3 2\rt wren dex untie vs guard = 5 2 6\r")
            terminal.type("time mab int runes vs guard")
            photograph(terminal, "race.png")
            terminal.resize((120, 40))
            terminal.type("\rf guardroom\r  d g2 9\re hild stunned 3r\rd turnkey 6\rx osric g1")
            photograph(terminal, "fight.png")
        with PseudoTerminal([*APP, "players", party], XDG_CONFIG_HOME=folder) as terminal:
            photograph(terminal, "players.png")

"""Style names to styles, from whichever theme is chosen, and the memory of that choice."""

from contextlib import suppress
from pathlib import Path

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

LANTERN = Theme(
    name="lantern",
    primary="#8ab8ff",
    secondary="#62cfd0",
    accent="#cfa9f5",
    success="#80d68c",
    warning="#f7b53b",
    error="#f76d76",
    foreground="#e7e3d8",
    background="#14161d",
    surface="#1b1e27",
    panel="#262b38",
)

# Each style name that is a hue, and the theme variable that it takes.
_HUES = {
    "focus": "primary",
    "command": "accent",
    "good": "success",
    "mixed": "secondary",
    "bad": "error",
    "alert": "warning",
    "first": "primary",
    "second": "accent",
    "note": "accent",
}
_LOOKS = {
    "bold": Style(bold=True),
    "heading": Style(bold=True),
    "reverse": Style(reverse=True),
    "note": Style(italic=True),
}
_LEGIBLE = 4.5  # WCAG's contrast for text


def contrast(one: Color, other: Color) -> float:
    def luminance(colour: Color) -> float:
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized)
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b)

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _legible(ink: Color, paper: Color, least: float = _LEGIBLE) -> Color:
    """Many themes mean their hues for fills, so as text they are moved toward black or white."""
    pole = paper.get_contrast_text(1.0)
    steps = (ink.blend(pole, step / 20) for step in range(21))
    return next((colour for colour in steps if contrast(colour, paper) >= least), pole)


class Palette(dict[str, Style]):
    def __init__(self, variables: dict[str, str], *, coloured: bool) -> None:
        self._base, self._styles = Style(), dict.fromkeys(("quiet", "go", "line"), Style(dim=True))
        self.css_variables = {
            "line": variables["foreground"],
            "bar": variables["background"],
            "focus": variables["primary"],
        }
        if not coloured:
            self._styles["focus"] = self._styles["command"] = Style(bold=True)
            return
        paper, ink = Color.parse(variables["background"]), Color.parse(variables["foreground"])
        hues = {name: Color.parse(variables[variable]) for name, variable in _HUES.items()}
        if paper.ansi is None:
            ink, bar = _legible(ink.with_alpha(1), paper, 7), paper.blend(ink, 0.08, 1)
            hues |= {"quiet": paper.blend(ink, 0.55), "go": paper.blend(ink, 0.55)}
            hues = {name: _legible(hue, bar) for name, hue in hues.items()} | {"line": paper.blend(ink, 0.28)}
            self._base = Style(color=ink.rich_color, bgcolor=paper.rich_color)
            self.css_variables = {"line": hues["line"].hex, "bar": bar.hex, "focus": hues["focus"].hex}
            self._styles["bar"] = Style(bgcolor=bar.rich_color)
        self._styles |= {name: Style(color=hue.rich_color) for name, hue in hues.items()}

    def __missing__(self, names: str) -> Style:
        parts = (source.get(name) for name in names.split() for source in (self._styles, _LOOKS))
        self[names] = Style.combine([self._base, *filter(None, parts)])
        return self[names]


def _choice_file() -> Path:
    from platformdirs import user_config_path

    return user_config_path("tablesession") / "theme"


def remembered_theme() -> str:
    with suppress(OSError, UnicodeError):
        return _choice_file().read_text(encoding="utf-8").strip()
    return LANTERN.name


def remember_theme(name: str) -> None:
    _choice_file().parent.mkdir(parents=True, exist_ok=True)
    _choice_file().write_text(name, encoding="utf-8")

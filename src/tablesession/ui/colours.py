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
_GREYS = ("quiet", "go")
_LOOKS = {
    "bold": Style(bold=True),
    "heading": Style(bold=True),
    "reverse": Style(reverse=True),
    "note": Style(italic=True),
}
_LEGIBLE = 4.5  # WCAG's contrast for text
_CRISP = 7  # and its stricter one
_STEPS = 20


def _luminance(colour: Color) -> float:
    red, green, blue = map(_linear, colour.normalized)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    """Undo sRGB's gamma."""
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)


def contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _legible(ink: Color, paper: Color, least: float = _LEGIBLE) -> Color:
    """Many themes mean their hues for fills, so as text they are moved toward black or white."""
    pole = paper.get_contrast_text(1.0)
    for step in range(_STEPS):
        colour = ink.blend(pole, step / _STEPS)
        if contrast(colour, paper) >= least:
            return colour
    return pole


class Palette(dict[str, Style]):
    """The style for any run of style names, such as "good bold", and the stylesheet's own variables."""

    def __init__(self, variables: dict[str, str], *, coloured: bool) -> None:
        self._base = Style()
        self._styles = dict.fromkeys((*_GREYS, "line"), Style(dim=True))
        self.css_variables = dict.fromkeys(
            ("line", "bar", "focus", "foreground", "background"), "ansi_default"
        )
        paper = Color.parse(variables["background"])
        if not coloured:
            self._styles |= dict.fromkeys(("focus", "command"), Style(bold=True))
        elif paper.ansi is None:
            self._mix_colours(variables, paper)
        else:
            self._take_terminal_colours(variables)

    def _take_terminal_colours(self, variables: dict[str, str]) -> None:
        """Only the terminal knows what these look like, but its plain blue is seldom legible on black."""
        is_dark = variables["ansi-background"] == "ansi_black"
        focus = "ansi_bright_blue" if is_dark else "ansi_blue"
        self._take_hues(_hues_of(variables | {"primary": focus, "accent": "ansi_magenta"}))
        self.css_variables["focus"] = focus

    def _mix_colours(self, variables: dict[str, str], paper: Color) -> None:
        foreground = Color.parse(variables["foreground"])
        ink = _legible(foreground.with_alpha(1), paper, _CRISP)
        bar = paper.blend(foreground, 0.08, alpha=1)
        line = paper.blend(ink, 0.28)
        hues = _hues_of(variables) | dict.fromkeys(_GREYS, paper.blend(ink, 0.55))
        hues = {name: _legible(hue, bar) for name, hue in hues.items()}
        self._take_hues(hues | {"line": line})
        self._base = Style(color=ink.rich_color, bgcolor=paper.rich_color)
        self._styles["bar"] = Style(bgcolor=bar.rich_color)
        self.css_variables = {
            "line": line.hex,
            "bar": bar.hex,
            "focus": hues["focus"].hex,
            "foreground": ink.hex,
        }

    def _take_hues(self, hues: dict[str, Color]) -> None:
        for name, hue in hues.items():
            self._styles[name] = Style(color=hue.rich_color)

    def __missing__(self, names: str) -> Style:
        style = self._base
        for name in names.split():
            style += self._styles.get(name)
            style += _LOOKS.get(name)
        self[names] = style
        return style


def _hues_of(variables: dict[str, str]) -> dict[str, Color]:
    return {name: Color.parse(variables[variable]) for name, variable in _HUES.items()}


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

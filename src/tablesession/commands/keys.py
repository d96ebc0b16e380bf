"""The one table of keys. The app's router, its hints and the help are all made from it."""

from msgspec import Struct


class Key(Struct, frozen=True):
    """`action` is a step of the router, or with `is_a_line` a command that the key plays."""

    action: str
    presses: tuple[str, ...]  # as Textual names them; a click on the hint presses the first
    name: str
    told: str
    hint: str = ""
    brief_name: str = ""
    is_a_line: bool = False
    needs_empty_prompt: bool = False

    @property
    def label(self) -> str:
        return self.brief_name or self.name.replace("Ctrl+", "^")


def _line(command: str, press: str, told: str) -> Key:
    return Key(command, (press,), press.title(), told, hint=command, is_a_line=True)


_TABLE = (
    # An Enter that is typed during start-up arrives as Ctrl+J.
    Key(
        "enter",
        ("enter", "ctrl+j", "shift+enter"),
        "Enter",
        "play the line; after `1` to `9` alone, select",
        "do it",
    ),
    Key(
        "next go",
        ("space",),
        "Space",
        "the next go; outside a fight it types `next`, for Enter to confirm",
        "next go",
        needs_empty_prompt=True,
    ),
    Key(
        "select",
        ("right", "left"),
        "Left, Right",
        "select a creature, to stand in for WHO",
        "select",
        brief_name="←→",
        needs_empty_prompt=True,
    ),
    Key("complete", ("tab", "shift+tab"), "Tab", "take what is offered, or else complete a word", "complete"),
    Key("commands", ("ctrl+p",), "Ctrl+P", "list the commands", "commands"),
    Key(
        "recall",
        ("up", "down"),
        "Up, Down",
        "recall lines; an undone line comes back with its dice",
        "recall",
        brief_name="↑↓",
    ),
    Key("quick help", ("question_mark",), "?", "open or close the help", "help", needs_empty_prompt=True),
    Key("help", ("f1",), "F1", "open or close the help, whatever is typed", "help"),
    Key(
        "escape",
        ("escape",),
        "Esc",
        "close a list or a page, clear the prompt, go to the log's end, or drop the selection",
        "clear",
    ),
    Key("scroll", ("pageup", "pagedown"), "PgUp, PgDn", "scroll the log or a page", "log", brief_name="PgUp"),
    Key("sheet", ("f2",), "F2", "change the selected sheet in a form, or else add a character", "sheet"),
    _line("undo", "ctrl+z", "undo the last step"),
    _line("redo", "ctrl+y", "redo it"),
    _line("save", "ctrl+s", "save to the party file"),
    _line("quit", "ctrl+q", "quit"),
    Key("cancel", ("ctrl+c",), "Ctrl+C", "copy the selected text, or else clear the prompt, or else quit"),
)

# These actions are those of Textual's `Input`.
_EDITING = (
    Key("cursor_left_word", ("ctrl+left", "alt+left", "alt+b"), "Alt+B, Alt+Left", "go back a word"),
    Key("cursor_right_word", ("ctrl+right", "alt+right", "alt+f"), "Alt+F, Alt+Right", "go on a word"),
    Key(
        "delete_left_word",
        ("ctrl+w", "alt+backspace", "ctrl+backspace"),
        "Alt+Backspace, Ctrl+W",
        "delete the word before the cursor",
    ),
    Key("delete_right_word", ("alt+d", "alt+delete", "ctrl+delete"), "Alt+D", "delete the word after it"),
)

KEYS = {key.action: key for key in _TABLE}
BY_PRESS = {press: key for key in _TABLE for press in key.presses}
EDITING_BY_PRESS = {press: key for key in _EDITING for press in key.presses}
BACKWARD_PRESSES = ("left", "up", "shift+tab", "pageup")


def _help_line(key: Key) -> str:
    names = ", ".join(f"`{name}`" for name in key.name.split(", "))
    when = " on an empty prompt" if key.needs_empty_prompt else ""
    return f"{names}{when}: {key.told}"


KEYS_HELP = (
    *map(_help_line, (*_TABLE, *_EDITING)),
    "Click a creature, an offer, a hint or a line of the log. Drag to select text. The wheel scrolls.",
)

"""From the keys, pastes and turns of the wheel that Textual reports to the router and the prompt."""

from textual import events
from textual.errors import NoWidget
from textual.widgets import Input

from tablesession.commands.keys import BACKWARD_PRESSES, BY_PRESS
from tablesession.ui.play.pasting import paste
from tablesession.ui.play.screen import PlayScreen
from tablesession.ui.widgets.scroller import Scroller

Wheel = events.MouseScrollUp | events.MouseScrollDown
TAKEN = (events.Key, events.Paste, events.MouseScrollUp, events.MouseScrollDown)

_ROWS_A_NOTCH = 3


async def take(screen: PlayScreen, event: events.Key | events.Paste | Wheel) -> None:
    """Carry it out at once, so that type-ahead keeps its order."""
    if screen.router.has_quit:
        return
    with screen.prevent(Input.Changed):
        if isinstance(event, events.Paste):
            paste(screen.router, event.text)
        elif not isinstance(event, events.Key):
            _turn_the_wheel(screen, event)
        elif event.character and _is_escape_and_a_letter(screen, event):
            await _press(screen, events.Key("escape", None))
            await _press(screen, events.Key(_name_of(event.character), event.character))
        else:
            await _press(screen, event)


def _is_escape_and_a_letter(screen: PlayScreen, event: events.Key) -> bool:
    """Alt with a letter, as `terminal_input` reports it when more text followed in the same burst."""
    prompt = screen.prompt
    if event.key == "ctrl+left":
        return not prompt.value
    if event.key in ("ctrl+right", "alt+d"):
        return prompt.cursor_at_end  # where the Alt key would do nothing
    return event.key.startswith("alt+") and event.is_printable


def _name_of(character: str) -> str:
    return {" ": "space", "?": "question_mark"}.get(character, character)


async def _press(screen: PlayScreen, event: events.Key) -> None:
    action = BY_PRESS[event.key].action if event.key in BY_PRESS else None
    if action == "cancel" and _copy(screen):
        return
    if screen.selections:
        screen.clear_selection()
    if action == "escape" and _return_to_the_end_of_the_log(screen):
        return
    if action == "scroll":
        screen.turn_the_page(-1 if event.key in BACKWARD_PRESSES else 1)
    elif not screen.router.press(event.key):
        before = screen.prompt.value
        await screen.prompt.edit(event)
        screen.router.edited(before)


def _copy(screen: PlayScreen) -> bool:
    """The text stays selected, so that a second Ctrl+C does not quit either."""
    if not screen.selections and not screen.prompt.selected_text:
        return False
    text = screen.get_selected_text() or screen.prompt.selected_text
    rows = [row.rstrip() for row in text.splitlines() if row.strip()]  # panes are padded with blanks
    screen.app.copy_to_clipboard("\n".join(rows))
    return True


def _return_to_the_end_of_the_log(screen: PlayScreen) -> bool:
    """Whether Esc is spent on that. A begun line is cleared by the same press."""
    router = screen.router
    if router.menu or router.page or not screen.log_pane.away:
        return False
    screen.log_pane.scroll_by(screen.log_pane.away)
    return not screen.prompt.value


def _turn_the_wheel(screen: PlayScreen, event: Wheel) -> None:
    step = -1 if isinstance(event, events.MouseScrollUp) else 1
    try:
        widget, _ = screen.get_widget_at(event.screen_x, event.screen_y)
    except NoWidget:
        return
    for pane in widget.ancestors_with_self:
        if isinstance(pane, Scroller):
            pane.scroll_by(step * _ROWS_A_NOTCH)
        elif pane.id == "menu":
            screen.router.recall_or_choose(step)
        elif pane.id in ("party", "track"):
            screen.router.select(step)

"""From the keys and pastes that Textual reports to the router and the prompt."""

from textual import events
from textual.widgets import Input

from tablesession.ui.play.screen import PlayScreen

_PAGE_KEYS = {"pageup": -1, "pagedown": 1}


async def take(screen: PlayScreen, event: events.Key | events.Paste) -> None:
    """Carry out a key or a paste at once, so that type-ahead keeps its order."""
    with screen.prevent(Input.Changed):
        if isinstance(event, events.Paste):
            screen.router.paste(event.text)
        elif event.key in _PAGE_KEYS:
            screen.turn_the_page(_PAGE_KEYS[event.key])
        elif event.key == "ctrl+c" and (text := screen.get_selected_text() or screen.prompt.selected_text):
            screen.app.copy_to_clipboard(text)
            screen.clear_selection()
        elif not screen.router.press(event.key, event.character):
            before = screen.prompt.value
            await screen.prompt.edit(event)
            screen.router.edited(before)

"""The app when no party is named: it begins at the first screen, and opens the game that is chosen."""

from contextlib import ExitStack, closing
from pathlib import Path

from textual.screen import Screen

from tablesession.session import Session
from tablesession.session.starting import demo_party
from tablesession.ui.app import TableApp
from tablesession.ui.forms.first_screen import FirstScreen
from tablesession.ui.forms.party_form import PartyForm


class StartApp(TableApp):
    def __init__(self, folder: Path, opened: ExitStack) -> None:
        """What is opened is left on `opened`, for the caller to close."""
        super().__init__(None)
        self._folder = folder
        self._opened = opened

    def get_default_screen(self) -> Screen[None]:
        return FirstScreen(self._folder, self._open_party, self._ask_for_a_party, self._open_demo)

    def _open_party(self, path: Path) -> None:
        self.begin_play(self._opened.enter_context(closing(Session(path))))

    def _open_demo(self) -> None:
        party = self._opened.enter_context(demo_party())
        session = self._opened.enter_context(closing(Session(party, save_in=self._folder)))
        self.begin_play(session, demo=True)

    def _ask_for_a_party(self) -> None:
        self.show(PartyForm(self._folder, self._fill_party, self.close_form))

    def _fill_party(self, path: Path) -> None:
        self._open_party(path)
        self.open_sheet_form(None, one_of_many=True)

"""Every key comes through here, one at a time and at once, so type-ahead can never be reordered."""

from collections.abc import Callable, Sequence

from tablesession.commands import help_pages, requests
from tablesession.commands.context import Page
from tablesession.commands.keys import BACKWARD_PRESSES, BY_PRESS
from tablesession.commands.preview import Preview
from tablesession.model import order
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.session import Reply, Session
from tablesession.ui.clicks import Choose, Click, Mend, Press, Select, TypeLine
from tablesession.ui.panes.banner import overflows
from tablesession.ui.play import selection
from tablesession.ui.play.completer import Completer
from tablesession.ui.play.menu import Menu
from tablesession.ui.play.recalling import Recalling
from tablesession.ui.play.spoils import still_to_hand_out
from tablesession.ui.widgets.prompt import Prompt

_SECONDS_TO_FORESEE = 0.004  # in one frame; a long `fix` goes on in the next


class Router:
    """What the GM has typed, selected and opened."""

    def __init__(
        self, session: Session, prompt: Prompt, carry_out: Callable[[requests.Request], Reply]
    ) -> None:
        self.session = session
        self.is_ready = False  # until the first frame is drawn, nothing may wait for the commands to load
        self.prompt = prompt
        self.completer = Completer(session, prompt)
        self.selected = selection.whose_go(session.table)
        self.banner: Sequence[Line] = session.opening.banner
        self.offers: Sequence[str] = session.opening.offers
        self.refusal: Sequence[Line] = ()  # why Enter was refused, until the next key
        self.has_quit = False
        self._page: Page | None = None
        self._previewed: tuple[object, Preview | None] = None, None
        self._recalling = Recalling()
        self._follower = selection.Follower()
        self._carry_out = carry_out

    @property
    def menu(self) -> Menu | None:
        return self.completer.menu

    @property
    def page(self) -> Page | None:
        """Open help follows what is typed."""
        typed = self.prompt.value.strip().removeprefix("help ")
        if self.helping and typed:
            return help_pages.help_page(typed, self.session.table.settings)
        return self._page

    @property
    def helping(self) -> bool:
        return self._page is not None and self._page.is_help

    @property
    def has_left_the_screen(self) -> bool:
        return self.prompt.app.screen is not self.prompt.screen

    def preview(self) -> Preview | None:
        """What Enter would do."""
        seen = self._foreseen()
        self._previewed = self._situation(), seen
        return seen

    @property
    def has_more_to_foresee(self) -> bool:
        return self._previewed[1] is not None and self.session.has_more_to_foresee

    def _preview_on_the_screen(self) -> Preview | None:
        """Keys that come faster than frames leave it out of date."""
        situation, seen = self._previewed
        return seen if situation == self._situation() else self.preview()

    def _situation(self) -> object:
        return self.prompt.value, self.selected, self.session.history.revision, self.menu is None

    def _foreseen(self) -> Preview | None:
        line = self.prompt.value
        if creature := selection.numbered(self.session.table, line):
            return Preview(reading=f"Select {creature.name}, or go on to dice, a time or a chance")
        if not line.strip():
            return None
        return self.session.preview(
            line, self.selected, within=_SECONDS_TO_FORESEE, with_offers=not self.menu
        )

    def offered(self, seen: Preview | None) -> Sequence[str]:
        return self.completer.offered(seen, self.selected)

    def press(self, press: str) -> bool:
        """False if the key is the prompt's own."""
        self.refusal = ()
        key = BY_PRESS.get(press)
        if key is None or (key.needs_empty_prompt and self.prompt.value):
            return False
        if key.is_a_line:
            self.run(key.action)
        else:
            self._act(key.action, -1 if press in BACKWARD_PRESSES else 1)
        return True

    def _act(self, action: str, step: int) -> None:
        match action:
            case "enter":
                self.enter()
            case "next go":
                self._next_go()
            case "select":
                self.select(step)
            case "complete":
                self._tab(step, self.offers)
            case "commands":
                self._tab(step, offers=())
            case "recall":
                self.recall_or_choose(step)
            case "help" | "quick help":
                self.completer.close()
                self._page = None if self.helping else help_pages.help_page("", self.session.table.settings)
            case "sheet":
                self._open_a_sheet()
            case "cancel" if not self.prompt.value:
                self.run("quit")
            case "escape" | "cancel":
                self._escape()

    def click(self, click: Click) -> None:
        self.refusal = ()
        match click:
            case Select(creature):
                self.selected = creature
            case TypeLine(line):
                self.completer.close()
                self._recalling.stop()
                self.prompt.set(line)
            case Mend(step) if line := self.session.line_to_fix(step):
                self.click(TypeLine(line))
            case Press(key):
                self.prompt.app.simulate_key(key)
            case Choose(index) if self.menu:
                self.menu.index = index
                self.completer.take(self.menu)

    def edited(self, before: str) -> None:
        self.completer.follow_typing()
        if self.prompt.value != before:
            self.completer.refused_line = ""
            self._recalling.stop()

    def select(self, step: int) -> None:
        self.completer.close()
        self.selected = selection.stepped(self.session.table, self.selected, step)

    def recall_or_choose(self, step: int) -> None:
        if self.menu:
            self.completer.move(self.menu, step)
        else:
            self.prompt.set(self._recalling.step(step, self.session.recall.lines, self.prompt.value))

    def _next_go(self) -> None:
        self.completer.close()
        table = self.session.table
        if table.fight is None:
            self.prompt.set("next")
        elif table.settings.initiative.reroll == "ask" and not order.up_next(table, table.fight):
            self.prompt.set("next = ")
        else:
            self.run("next")

    def _open_a_sheet(self) -> None:
        table = self.session.table
        if self.selected in table.by_id:
            self.run(f"edit {handle(table, table.by_id[self.selected])}")
        else:
            self.run("add pc")

    def _escape(self) -> None:
        self._recalling.stop()
        if self.menu:
            self.completer.close()
        elif self._page:
            if self._is_a_search():
                self.prompt.set("")
            self._page = None
        elif self.prompt.value:
            self.prompt.set("")
        else:
            self.selected = None

    def _is_a_search(self) -> bool:
        return self.helping and self.session.preview(self.prompt.value, with_offers=False).command is None

    def _tab(self, step: int, offers: Sequence[str]) -> None:
        if self.menu and self.menu.lists_commands:
            self.completer.take(self.menu)
        elif self.menu:
            self.completer.move(self.menu, step)
        elif mended := self.offered(self._preview_on_the_screen()):
            self.completer.offer(mended)
        elif self.prompt.value:
            self.completer.complete(self.selected)
        elif offers:
            self.completer.offer(offers)
        else:
            self.completer.list_commands()

    def enter(self) -> None:
        line = self.prompt.value
        if self.menu and self._enter_takes_from(self.menu):
            self.completer.take(self.menu)
        elif not line.strip():
            self.prompt.set("")
            self._page = None
        elif creature := selection.numbered(self.session.table, line):
            self.selected = creature.id
            self.prompt.set("")
        elif self._is_a_search():
            self._page = self.page
            self.prompt.set("")
        elif reply := self.run(line):
            self.prompt.set(reply.prompt)
        else:
            self.completer.refused_line = line

    def _enter_takes_from(self, menu: Menu) -> bool:
        if not menu.lists_commands:
            return False
        return menu.moved or bool(self.session.preview(self.prompt.value, self.selected).problem)

    def run(self, line: str) -> Reply | None:
        """Play a line and show what came of it; None if it was refused."""
        self.completer.close()
        self._recalling.stop()
        before = self.session.table
        reply = self.session.do(line, self.selected)
        if not reply.ok:
            self.refusal = reply.lines
            self._open_if_long(reply.lines, refused=True)
            return None
        if request := reply.request:
            self.has_quit = isinstance(request, requests.Quit)
            reply = self._carry_out(request)
        spoils = still_to_hand_out(self.offers, line.strip())
        self._show(reply, before)
        if spoils:
            self.offers = list(dict.fromkeys([*spoils, *reply.offers]))
        if isinstance(request, requests.Edit):
            self._open_if_long(reply.banner, refused=False)
        return reply

    def _open_if_long(self, lines: Sequence[Line], *, refused: bool) -> None:
        """What went wrong must be read whole, and the banner has only two rows."""
        went_wrong = refused or any(line.tone == "bad" for line in lines)
        if went_wrong and overflows(lines, self.prompt.app.size.width, refused=refused):
            self._page = Page("Not done" if refused else "The party file", lines)

    def _show(self, reply: Reply, before: Table) -> None:
        self._page = reply.page
        if reply.page is None:
            headlines = [line for line in reply.lines if line.moment is not None]
            self.banner = reply.banner or headlines[-3:]
        if self.session.table is not before or reply.offers:
            self.offers = reply.offers
        self.selected = self._follower.followed(before, self.session.table, self.selected)

    def notice_edit(self) -> bool:
        """Whether the party file has changed. What is being typed, and an open page, stay."""
        before = self.session.table
        reply = self.session.notice_edit(patient=True)
        if reply is None:
            return False
        self.banner = reply.banner
        self._open_if_long(reply.banner, refused=False)
        if self.session.table != before:
            self.offers = reply.offers
            self.selected = self._follower.followed(before, self.session.table, self.selected)
        return True

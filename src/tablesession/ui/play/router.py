"""Every key comes through here, one at a time and at once, so type-ahead can never be reordered."""

from collections.abc import Callable, Sequence

from tablesession.commands import requests
from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.command import Page
from tablesession.commands.completion import completions
from tablesession.commands.help_pages import help_page
from tablesession.commands.preview import Preview
from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.session import Reply, Session
from tablesession.ui.clicks import Choose, Click, Press, Select, TypeLine
from tablesession.ui.play.menu import Menu, command_list
from tablesession.ui.play.pasted_block import as_one_add
from tablesession.ui.widgets.prompt import Prompt

_SHORTCUTS = {"ctrl+z": "undo", "ctrl+y": "redo", "ctrl+s": "save", "ctrl+q": "quit"}


class Router:
    """What the GM has typed, selected and opened."""

    def __init__(
        self, session: Session, prompt: Prompt, carry_out: Callable[[requests.Request], Reply]
    ) -> None:
        self.session = session
        self.prompt = prompt
        self.selected = next((creature.id for creature in order.acting(session.table)), None)
        self.banner: Sequence[Line] = session.opening.banner
        self.offers: Sequence[str] = session.opening.offers
        self.refusal: Sequence[Line] = ()  # why Enter was refused, until the next key
        self.menu: Menu | None = None
        self._page: Page | None = None
        self._recalled = 0  # how far back Up has gone
        self._draft = ""
        self._refused_line = ""
        self._carry_out = carry_out

    @property
    def page(self) -> Page | None:
        """Open help follows what is typed."""
        typed = self.prompt.value.strip().removeprefix("help ")
        return help_page(typed, self.session.table.settings) if self.helping and typed else self._page

    @property
    def helping(self) -> bool:
        return self._page is not None and self._page.is_help

    def press(self, key: str, character: str | None = None) -> bool:
        """False if the key is the prompt's own."""
        self.refusal, before = (), self.prompt.value
        if key in _SHORTCUTS:
            self.run(_SHORTCUTS[key])
        elif key in ("enter", "ctrl+j"):  # Enter typed during start-up arrives as the second
            self._enter()
        elif key in ("tab", "ctrl+p", "shift+tab"):
            self._tab(-1 if key == "shift+tab" else 1, offers=key == "tab")
        elif key in ("up", "down"):
            self._arrow(1 if key == "down" else -1)
        elif key == "ctrl+c" and not before:
            self.run("quit")
        elif key in ("escape", "ctrl+c"):
            self._escape()
        elif key == "f1" or (character == "?" and not before):
            self._page = None if self.helping else help_page("", self.session.table.settings)
            self.menu = None
        elif not before and self._acts_at_once(key):
            self.menu = None
        else:
            return False
        return True

    def click(self, click: Click) -> None:
        self.refusal = ()
        match click:
            case Select(creature):
                self.selected = creature
            case TypeLine(line):
                self.menu = None
                self.prompt.set(line)
            case Press(key):
                self.press(key)
            case Choose(index) if self.menu:
                self.menu.index = index
                self._choose(self.menu)

    def _choose(self, menu: Menu) -> None:
        if menu.notes is None:
            self._take(menu)
            self.menu = None
        else:
            self._pick(menu)

    def edited(self, before: str) -> None:
        listing = self.menu is not None and self.menu.notes is not None and " " not in self.prompt.value
        self.menu = command_list(self.prompt.value, self.session.table) if listing else None
        if self.prompt.value != before:
            self._refused_line = ""
            self._recalled = 0

    def paste(self, text: str) -> None:
        """Whole lines pasted on an empty prompt are played in turn. Onto a begun line, they are joined."""
        self.refusal = ()
        before, lines = self.prompt.value, text.splitlines(keepends=True)
        if block := as_one_add(before, text):
            self.prompt.set("")
            self.prompt.write(block)
            self.edited(before)
            return
        for index, line in enumerate([text] if before else lines):
            self.prompt.write(line.strip("\r\n") if before else line.strip())
            if not before and line.endswith(("\r", "\n")):
                self._enter()
            if self.refusal and (unplayed := len(lines) - index - 1):
                self.refusal = [*self.refusal, Line(f"{unplayed} more pasted, and not played.", "bad")]
                break
        self.edited(before)

    def _acts_at_once(self, key: str) -> bool:
        table = self.session.table
        everyone = [creature.id for creature in self._in_pane_order()]
        if key == "space":
            self._space(table)
        elif key in ("left", "right") and everyone:
            step = 1 if key == "right" else -1
            at = everyone.index(self.selected) + step if self.selected in everyone else min(step, 0)
            self.selected = everyone[at % len(everyone)]
        else:
            return False
        return True

    def _in_pane_order(self) -> list[Creature]:
        table = self.session.table
        return [*table.on_side("party"), *table.on_side("foes")]

    def _numbered(self) -> Creature | None:
        """Whoever has the pane whose digit is alone in the prompt."""
        by_digit = dict(zip("123456789", self._in_pane_order(), strict=False))
        return by_digit.get(self.prompt.value.strip())

    def preview(self) -> Preview | None:
        """What Enter would do."""
        if creature := self._numbered():
            return Preview(reading=f"Select {creature.name}, or go on to dice, a time or a chance")
        line = self.prompt.value
        return self.session.preview(line, self.selected) if line.strip() else None

    def _space(self, table: Table) -> None:
        if table.fight is None:
            self.prompt.set("next")
        elif table.settings.initiative.reroll == "ask" and not order.up_next(table, table.fight):
            self.prompt.set("next = ")
        else:
            self.run("next")

    def _escape(self) -> None:
        if self.menu:
            self.menu = None
        elif self._page:
            if self.helping and self.session.preview(self.prompt.value).command is None:
                self.prompt.set("")  # it was only a search
            self._page = None
        elif self.prompt.value:
            self.prompt.set("")
        else:
            self.selected = None
        self._recalled = 0

    def _arrow(self, step: int) -> None:
        if self.menu:
            self.menu.move(step)
            if self.menu.notes is None:
                self._take(self.menu)
            return
        lines = self.session.recall.lines
        self._draft = self._draft if self._recalled else self.prompt.value
        self._recalled = max(0, min(self._recalled - step, len(lines)))
        self.prompt.set(lines[-self._recalled] if self._recalled else self._draft)

    def _tab(self, step: int, *, offers: bool) -> None:
        prompt = self.prompt
        if self.menu and self.menu.notes is not None:
            self._pick(self.menu)
        elif self.menu:
            self._arrow(step)
        elif prompt.value:
            self._mend_or_complete()
        elif offers and self.offers:
            self._open(Menu(list(self.offers)), "")
        else:
            self.menu = command_list("", self.session.table)

    def offered(self, seen: Preview | None) -> Sequence[str]:
        """What Tab would put in the place of a refused line. A word half typed is completed first."""
        if seen is None or not seen.offers or self.menu:
            return ()
        if self.prompt.value == self._refused_line:
            return seen.offers
        is_within_a_word = not self.prompt.value[: self.prompt.cursor_position].endswith(" ")
        if (seen.unfinished or is_within_a_word) and self._completions().choices:
            return ()
        return seen.offers

    def _completions(self) -> Menu:
        typed = self.prompt.value[: self.prompt.cursor_position]
        start, choices = completions(typed, self.session.context(self.selected))
        return Menu(choices, start)

    def _mend_or_complete(self) -> None:
        if offers := self.offered(self.preview()):
            self.prompt.set("")
            self._open(Menu(list(offers)), "")
        else:
            self._open(self._completions(), " ")

    def _open(self, menu: Menu, after_only_choice: str) -> None:
        if menu.choices:
            self.menu = menu if menu.choices[1:] else None
            self._take(menu, "" if self.menu else after_only_choice)

    def _take(self, menu: Menu, ending: str = "") -> None:
        self.prompt.replace(menu.choice + ending, menu.start, self.prompt.cursor_position)

    def _pick(self, menu: Menu) -> None:
        self.prompt.set(menu.choice + " " * (menu.choice in COMMANDS))
        self.menu = None

    def _enter(self) -> None:
        line, menu = self.prompt.value, self.menu
        if (
            menu
            and menu.notes is not None
            and (menu.moved or self.session.preview(line, self.selected).problem)
        ):
            self._pick(menu)
        elif not line.strip():
            self.prompt.set("")
            self._page = None
        elif creature := self._numbered():
            self.selected = creature.id
            self.prompt.set("")
        elif self.helping and self.session.preview(line).command is None:
            self._page = self.page  # it was a search, so its page stays
            self.prompt.set("")
        elif reply := self.run(line):
            self.prompt.set(reply.prompt)
        else:
            self._refused_line = line

    def run(self, line: str) -> Reply | None:
        """Play a line and show what came of it; None if it was refused."""
        before, self.menu, self._recalled = self.session.table, None, 0
        reply = self.session.do(line, self.selected)
        if not reply.ok:
            self.refusal = reply.lines
            return None
        if reply.request:
            reply = self._carry_out(reply.request)
        self._page = reply.page
        if reply.page is None:
            headlines = [line for line in reply.lines if line.moment is not None]
            self.banner = reply.banner or headlines[-3:]
        if self.session.table is not before or reply.offers:
            self.offers = reply.offers
        self._follow_the_marker(before, self.session.table)
        return reply

    def notice_edit(self) -> bool:
        """Whether the party file has changed. What is being typed, and an open page, stay."""
        before = self.session.table
        reply = self.session.notice_edit(patient=True)
        if reply is None:
            return False
        self.banner = reply.banner
        if self.session.table != before:
            self.offers = reply.offers
            self._follow_the_marker(before, self.session.table)
        return True

    def _follow_the_marker(self, before: Table, table: Table) -> None:
        goes = [(each.fight.round, each.fight.active) if each.fight else None for each in (before, table)]
        self.selected = self._the_same_creature(before, table)
        if goes[0] != goes[1] or self.selected is None:
            self.selected = next((creature.id for creature in order.acting(table)), None)

    def _the_same_creature(self, before: Table, table: Table) -> int | None:
        """A `fix` can give the selected creature another id, and `set` another name."""
        names = [creature.name for creature in before.among([self.selected or 0])]
        for creature in table.creatures:
            if creature.name in names:
                return creature.id
        return self.selected if self.selected in table.by_id else None

"""What `fix` lists, previews and does."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from tablesession.commands.context import Context, Page
from tablesession.commands.interpreter import PREVIEW_SEED
from tablesession.commands.offers import offers_for
from tablesession.commands.requests import Fix
from tablesession.history.played import Played
from tablesession.history.store import History
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.session.campaign import Campaign
from tablesession.session.fix.replay import Misfit, Replayed, Rewound
from tablesession.session.reply import Reply, saying
from tablesession.views.changes import differences
from tablesession.words.english import counted, listing
from tablesession.words.text import fold

REACH = 200
_MOST_TOLD = 12  # differences
_HOW = "`fix N LINE` puts LINE in a command's place, `fix N none` takes it out, and `fix N` brings it back."
_NO_DIFFERENCE = "The table stays as it is"


class Mender:
    """Each keystroke of a fix is previewed, so what they have in common is kept until the game moves on."""

    def __init__(self, campaign: Campaign, history: History) -> None:
        self._campaign = campaign
        self._history = history
        self._revision: int | None = None
        self._latest_first: list[Played] = []
        self._rewound: dict[int, Rewound] = {}
        self._foreseen: dict[int, tuple[Table, list[Replayed] | Misfit]] = {}

    def reading(self, request: Fix, now: Context) -> str:
        if request.number is None:
            return f"List the latest {counted(len(self._commands()), 'command')}"
        rewound = self._rewind(request.number, now)
        old = rewound.slip.with_dice
        if not request.line:
            return f"Command {request.number} is: {old} · Enter brings it here; or add a new line, or `none`"
        source = Random(PREVIEW_SEED)
        first = _first(rewound, request, source)
        later = self._foresee(request.number, first, source)
        if not isinstance(later, Misfit):
            return f"{_outlook(now.table, [first, *later])} · was: {old}"
        if first.new_dice or later.by_chance:
            return f"Rolls new dice, and is refused if a later command then no longer fits · was: {old}"
        raise later.with_traceback(None)

    def carry_out(self, request: Fix, now: Context, source: Random) -> Reply:
        if request.number is None:
            return Reply(page=self._listing())
        rewound = self._rewind(request.number, now)
        old = rewound.slip
        if not request.line:
            line = f"fix {request.number} {old.line}"
            return replace(
                saying(f"Command {request.number} is: {old.with_dice}"), prompt=line, offers=[line]
            )
        first = _first(rewound, request, source)
        mended = [first, *rewound.after(first, source)]
        table = mended[-1].table
        self._campaign.mend(table, f"fix {request.number} {request.line}", rewound.retold(mended))

        told = f"Mended: {first.entered.with_dice}, in place of " if first.entered.line else "Taken out: "
        banner = [Line(told + old.with_dice), Line(_differences(now.table, table))]
        if new_dice := _new_dice(mended):
            banner.append(Line(f"Rolled anew: {new_dice}", "quiet"))
        return Reply(lines=[*banner, *first.log], banner=banner)

    def line_for(self, step: int) -> str:
        """The `fix` that leads to a step of the history; empty where that cannot be fixed."""
        with suppress(Refusal):
            for number, played in enumerate(self._commands(), 1):
                if played.id == step:
                    return f"fix {number} {played.entered.line}"
        return ""

    def _commands(self) -> list[Played]:
        if self._revision != self._history.revision:
            self._latest_first = self._history.replayable(self._campaign.edition, REACH)
            self._revision = self._history.revision
            self._rewound.clear()
            self._foreseen.clear()
        if not self._latest_first:
            raise Refusal("There is no command to fix since the game began, was edited or was upgraded.")
        return self._latest_first

    def _listing(self) -> Page:
        lines = [Line(_HOW, "quiet")]
        for number, played in enumerate(self._commands(), 1):
            lines.append(Line(f"{number:>3}  {played.entered.with_dice}"))
        return Page("The latest commands", lines)

    def _rewind(self, number: int, now: Context) -> Rewound:
        commands = self._commands()
        if number > len(commands):
            raise Refusal(_out_of_reach(len(commands)), offers=["fix"])
        if number not in self._rewound:
            self._rewound[number] = Rewound(now, commands[:number][::-1])
        return self._rewound[number]

    def _foresee(self, number: int, first: Replayed, source: Random) -> list[Replayed] | Misfit:
        """A key that leaves the new line's table as it was, as in a label, replays nothing."""
        known = self._foreseen.get(number)
        if known and known[0] == first.table:
            return known[1]
        later: list[Replayed] | Misfit
        try:
            later = self._rewound[number].after(first, source)
        except Misfit as misfit:
            later = misfit
        self._foreseen[number] = first.table, later
        return later


def _out_of_reach(reach: int) -> str:
    reason = f"`fix` reaches back {counted(reach, 'command')}"
    if reach < REACH:
        reason += " here, to where the game began, or was last edited, restarted or upgraded"
    return f"{reason}."


def _first(rewound: Rewound, request: Fix, source: Random) -> Replayed:
    """What takes the slip's place. Advice on a refused line is tried on the table of that time."""
    if fold(request.line) == "none":
        return rewound.without_the_slip()
    try:
        return rewound.in_its_place(request.line, source)
    except Refusal as refusal:
        meant = offers_for(refusal, request.line, rewound.context)
        offers = [f"fix {request.number} {line}" for line in meant]
        raise type(refusal)(str(refusal), offers=offers) from None


def _outlook(now: Table, mended: Sequence[Replayed]) -> str:
    """A preview's new dice are not those that Enter will roll, so with any it gives no numbers."""
    table = mended[-1].table
    new_dice = _new_dice(mended)
    if not new_dice:
        return _differences(now, table)
    subjects = listing(each.subject for each in differences(now, table))
    return f"Rolls {new_dice} anew, which may change {subjects or 'the table'}"


def _differences(old: Table, new: Table) -> str:
    told = [str(each) for each in differences(old, new)]
    if len(told) > _MOST_TOLD:
        told[_MOST_TOLD:] = [f"and {len(told) - _MOST_TOLD} more"]
    return "; ".join(told) or _NO_DIFFERENCE


def _new_dice(mended: Sequence[Replayed]) -> str:
    counts: Counter[int] = Counter()
    for each in mended:
        counts.update(purpose.sides for purpose in each.new_dice)
    return listing(f"{count}d{sides}" for sides, count in counts.items())

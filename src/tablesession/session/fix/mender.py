"""What `fix` lists, previews and does."""

from contextlib import suppress
from functools import partial
from random import Random

from msgspec.structs import replace

from tablesession.commands.calls import PREVIEW_SEED
from tablesession.commands.context import Context, Page
from tablesession.commands.offers import offers_for
from tablesession.commands.requests import Fix
from tablesession.history.played import Played
from tablesession.history.store import History
from tablesession.history.table_changes import is_a_step
from tablesession.model.log import Line
from tablesession.refusal import Refusal
from tablesession.session.campaign import Campaign
from tablesession.session.fix.guesses import line_meant, quotes_a_command, which_command
from tablesession.session.fix.old_parties import OldParties
from tablesession.session.fix.one_command import Replayed, in_place_of
from tablesession.session.fix.outlook import banner, outlook
from tablesession.session.fix.replay import Replay, Rewound
from tablesession.session.reply import Reply, saying
from tablesession.words.english import counted
from tablesession.words.text import fold

REACH = 200
_KEPT_REPLAYS = 4  # one for the line, and one for each of its offers
_HOW = "`fix N LINE` puts LINE in a command's place, `fix N none` takes it out, and `fix N` brings it back."
_WHAT_NEXT = "Enter brings it here; or add a new line, or `none`"


class Mender:
    """Each keystroke of a fix is previewed, so what they have in common is kept until the game moves on."""

    def __init__(self, campaign: Campaign, history: History) -> None:
        self._campaign = campaign
        self._history = history
        self._revision: int | None = None
        self._latest_first: list[Played] = []
        self._rewound: dict[int, Rewound] = {}
        self._foreseen: list[Replay] = []

    def reading(self, request: Fix, now: Context, until: float) -> tuple[str, bool]:
        """Also whether it is whole. What is not played by `until` is left for the next asking."""
        self._must_have_a_number(request, now)
        if request.number is None:
            return f"List the latest {counted(len(self._commands()), 'command')}", True
        rewound = self._rewind(request.number, now)
        old = rewound.slip.with_dice
        if not request.line:
            return f"Command {request.number} is: {old} · {_WHAT_NEXT}", True
        source = Random(PREVIEW_SEED)
        first = _first(rewound, request, source)
        replay = self._foreseen_from(rewound, first)
        if replay is None:
            replay = Replay(rewound, [first], source)
            self._foreseen = [replay, *self._foreseen][:_KEPT_REPLAYS]
        replay.mended[0] = first
        replay.go_on(until)
        return f"{outlook(now.table, replay)} · was: {old}", not replay.left

    def carry_out(self, request: Fix, now: Context, source: Random) -> Reply:
        self._must_have_a_number(request, now)
        if request.number is None:
            return Reply(page=self._listing())
        rewound = self._rewind(request.number, now)
        if not request.line:
            line = f"fix {request.number} {rewound.slip.line}"
            told = saying(f"Command {request.number} is: {rewound.slip.with_dice}")
            return replace(told, prompt=line, offers=[line])
        first = _first(rewound, request, source)
        foreseen = self._foreseen_from(rewound, first)
        later = foreseen.sure_after_the_first() if foreseen else []
        replay = Replay(rewound, [first, *later], source)
        replay.go_on()
        if replay.misfit:
            raise Refusal(replay.misfit)
        line = f"fix {request.number} {request.line}"
        self._campaign.mend(replay.mended[-1].table, line, rewound.retold(replay.mended))
        lines = banner(now.table, replay)
        return Reply(lines=[*lines, *first.log], banner=lines)

    def _must_have_a_number(self, request: Fix, now: Context) -> None:
        """The 900 of `fix 900 gp` is no such number, if a command has those words."""
        lines = [played.entered.line for played in self._commands()]
        if request.number is None:
            is_in_words = bool(request.said)
        else:
            may_be_words = quotes_a_command(request.said, lines)
            is_in_words = may_be_words and not self._fits(now, request.number, request.line or "none")
        if is_in_words:
            raise which_command(request.said, lines, partial(self._fits, now))

    def _fits(self, now: Context, number: int, line: str) -> bool:
        try:
            _first(self._rewind(number, now), Fix(number, line), Random(PREVIEW_SEED))
        except Refusal:
            return False
        return True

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
            parties = OldParties(self._history, now.party)
            self._rewound[number] = Rewound(now, commands[:number][::-1], parties)
        return self._rewound[number]

    def _foreseen_from(self, rewound: Rewound, first: Replayed) -> Replay | None:
        """A key that leaves the new line's table as it was, as in a label, replays nothing."""
        for replay in self._foreseen:
            if replay.rewound is rewound and not is_a_step(replay.mended[0].table, first.table):
                return replay
        return None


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
        return in_place_of(rewound.slip, request.line, rewound.context, source)
    except Refusal as refusal:
        whole = line_meant(request.line, rewound.slip.line)
        if whole and whole != rewound.slip.line:
            reason = "Give the whole of the new line, or `none`."
            raise Refusal(reason, offers=[f"fix {request.number} {whole}"]) from None
        meant = offers_for(refusal, request.line, rewound.context)
        offers = [f"fix {request.number} {line}" for line in meant]
        raise refusal.offering(offers) from None

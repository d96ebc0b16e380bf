"""How a command is declared, and what it has to hand when it is called."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from tablesession.commands.context import Context, Page
from tablesession.commands.requests import Request
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.typed_dice import TypedDice, take_typed_dice
from tablesession.parsing.who.creatures import Among, present, read_creatures
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.parsing.who.one_name import Then
from tablesession.refusal import Refusal
from tablesession.words.rolls import Odds

FIX_THE_LAST = "fix 1 "


class Call:
    """One use of a command: its words going in, and what it has to report coming out."""

    def __init__(
        self, command: "Command", words: Words, text: str, typed: TypedDice, play: Play, context: Context
    ) -> None:
        self.command = command
        self.words = words
        self.text = text  # all that follows the command's name
        self.typed = typed  # the real dice, which are no longer among the words
        self.play = play
        self.context = context
        self.reading = ""  # what the preview says, where the log's own lines would give away a roll
        self.wants_odds = True  # not where the line is only tried, for an offer or for completion
        self.odds: Odds | None = None
        self.odds_note = ""  # said where `odds` cannot be given
        self.undisturbed: Fraction | None = None  # the chance that nothing on the track interrupts
        self.undisturbed_note = ""  # that chance in words, where it adds to the other odds
        self.tones: Mapping[str, Tone] = {}
        self.outcome: str | None = None
        self.value: int | None = None
        self.tip = ""  # worth knowing once
        self.page: Page | None = None
        self.request: Request | None = None

    @property
    def table(self) -> Table:
        return self.play.table

    @property
    def selected(self) -> list[Creature]:
        if self.context.selected is None:
            return []
        return self.table.among([self.context.selected])

    def named(
        self, then: Then = "anything", avoid: Collection[str] = (), among: Among = present
    ) -> list[Creature]:
        """Those who are named next, if anyone. A word for several leaves out the absent, as a rule."""
        return read_creatures(self.words, self.table, then=then, avoid=avoid, among=among)

    def who(
        self, then: Then = "anything", avoid: Collection[str] = (), among: Among = present
    ) -> list[Creature]:
        """A required WHO. Left out, it is the selected creature, unless a name was mistyped."""
        if found := self.named(then, avoid, among):
            return found
        is_a_keyword = self.words.peek() in avoid
        is_a_slip = not is_a_keyword and looks_like_a_name(self.words, self.table)
        if self.selected and not is_a_slip:
            return self.selected
        raise nobody(self.words, self.table)

    def one(self, creatures: Sequence[Creature]) -> Creature:
        if len(creatures) > 1:
            raise Refusal(f"`{self.command.name}` takes one creature here, not {label(creatures)}.")
        return creatures[0]

    def offer_again_with(self, more: str) -> None:
        """Offer to put this line in its own place, with more words before its real dice."""
        said = take_typed_dice(Words(self.text)).before.rstrip()
        self.play.offer(f"{FIX_THE_LAST}{self.command.name} {said} {more}{self.text.removeprefix(said)}")

    def finish(self) -> None:
        self.words.finish(f"It goes: {self.command.usage}")


Run = Callable[[Call], None]


class Command(Struct, frozen=True):
    """Hints, completion, help and the reference all come from this record."""

    name: str
    usage: str
    summary: str
    examples: tuple[str, ...]
    run: Run
    family: str
    short: str = ""
    verbs: tuple[str, ...] = ()  # its other words, as said after a name: "takes", "hits TARGET for N"
    idioms: Mapping[str, str] = {}  # by pattern, the words after its name; see grammar/loose/patterns.py
    details: str = ""
    free_text: bool = False  # its words are not read, so `=` and stray quotes mean nothing
    in_full: bool = False


class Family:
    """The commands of one file."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.commands: list[Command] = []

    def command(
        self,
        usage: str,
        summary: str,
        *examples: str,
        short: str = "",
        verbs: tuple[str, ...] = (),
        idioms: Mapping[str, str] | None = None,
        free_text: bool = False,
        in_full: bool = False,
    ) -> Callable[[Run], Run]:
        """Declare a command. Its function's docstring is the rest of its help."""

        def declare(run: Run) -> Run:
            docstring = run.__doc__ or ""
            command = Command(
                name=usage.split()[0],
                usage=usage,
                summary=summary,
                examples=examples,
                run=run,
                family=self.title,
                short=short,
                verbs=verbs,
                idioms=idioms or {},
                details=" ".join(docstring.split()),
                free_text=free_text,
                in_full=in_full,
            )
            self.commands.append(command)
            return run

        return declare

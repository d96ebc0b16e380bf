"""`ocho`: a d8 at or under a target that the score gives, for one ability or two at once."""

from bisect import bisect_left
from functools import partial

from msgspec import Struct

from tablesession.dice.terms import Term, die, modifier
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.rules.ask import Ask, net
from tablesession.rules.check import Check, Throw, Values, no_value
from tablesession.rules.check_system import HARD, System
from tablesession.rules.percentile import percent_of, percentile

DIFFICULTIES = {
    "easy": 1,
    "standard": 0,
    "difficult": -1,
    "very difficult": -2,
    "arduous": -3,
    "nigh-impossible": -4,
}
_OUTCOMES: dict[str, Tone] = {"success": "good", "failure": "bad", "calamity": "alert"}
_SCORE_BANDS = (4, 8, 12, 16)  # the highest score of each target from 1 to 4
_INITIALS = {name[0]: name for name in DIFFICULTIES}


class _Aim(Struct, frozen=True):
    """What one ability's die must roll."""

    label: str
    base: int
    modifiers: list[Term]
    target: int

    @property
    def notes(self) -> list[str]:
        return [f"{term.label} {term.amount:+}" for term in self.modifiers]

    def throw(self, tone: Tone = "plain") -> Throw:
        needs = f"needs ≤{self.target}"
        if shift := net(self.modifiers):
            needs += f" ({self.base}{shift:+})"
        return Throw(die(8), needs, self.label, tone)


def base_target(score: int) -> int:
    return 1 + bisect_left(_SCORE_BANDS, score)


def _modifiers(ask: Ask, ability: str | None) -> list[Term]:
    difficulties = [ask.last(*DIFFICULTIES)]
    if ability:
        difficulties.append(ask.last(*DIFFICULTIES, only=ability))
    terms = []
    for named in difficulties:
        if named:
            terms.append(modifier(DIFFICULTIES[named.word], named.word))
    if ask.last("idiom") or ask.last("idiom", only=ability):
        bonus = (ask.sheet.level + 4) // 5  # +1 at level 1, and one more every five levels
        terms.append(modifier(bonus, "idiom"))
    return terms + ask.modifiers(ability)


def _aim(ask: Ask, ability: str) -> _Aim:
    base = base_target(ask.sheet.score(ability))
    modifiers = _modifiers(ask, ability)
    # A 1 always passes, and an 8 never does.
    target = max(base + net(modifiers), 1)
    target = min(target, 7)
    return _Aim(ability.capitalize(), base, modifiers, target)


def _failed(aims: list[_Aim], values: Values) -> list[str]:
    dice = zip(aims, values, strict=False)
    return [aim.label for aim, face in dice if face > aim.target]


def _judge(aims: list[_Aim], values: Values) -> str:
    if values == (8, 8):
        return "calamity"
    if _failed(aims, values):
        return "failure"
    return "success"


def _was_an_eight(values: Values) -> bool:
    return values == (8,)


def _one_ability(ask: Ask, aim: _Aim) -> Check:
    second = Throw(die(8), "an 8 is a calamity", "second", follow_up=True, only_after=_was_an_eight)
    title = ask.title(*aim.notes, *ask.without_d20("a d8"))
    return Check(title, (aim.throw(), second), partial(_judge, [aim]), _OUTCOMES)


def _two_abilities(ask: Ask, aims: list[_Aim]) -> Check:
    first, second = aims
    return Check(
        ask.title(*_notes(first, second), *ask.without_d20("a d8")),
        (first.throw("first die"), second.throw("second die")),
        partial(_judge, aims),
        _OUTCOMES,
        value=no_value,
        remark=partial(_name_the_failed, aims),
    )


def _notes(first: _Aim, second: _Aim) -> list[str]:
    """The modifiers in words, for each die where they differ."""
    if first.notes == second.notes:
        return first.notes
    notes = []
    for aim in (first, second):
        if aim.notes:
            notes.append(f"{aim.label}: {', '.join(aim.notes)}")
    return notes


def _name_the_failed(aims: list[_Aim], values: Values) -> str:
    failed = _failed(aims, values)
    if not failed:
        return ""
    return f"{' and '.join(failed)} failed"


def _skill_modifiers(ask: Ask) -> list[Term]:
    return _modifiers(ask, ask.skill.ability)


def build(ask: Ask) -> Check:
    percent = percent_of(ask.skill)
    if percent is not None:
        return percentile(ask, percent, _skill_modifiers(ask))
    if len(ask.abilities) > 1:
        aims = [_aim(ask, ability) for ability in ask.abilities]
        return _two_abilities(ask, aims)
    return _one_ability(ask, _aim(ask, ask.ability))


def _ability_glance(_: Table, sheet: Sheet, ability: str) -> str:
    return f"≤{base_target(sheet.score(ability))}"


OCHO = System(
    "ocho",
    "d8 at or under a target; two abilities at once",
    build,
    "str+dex difficult",
    options=dict.fromkeys([*DIFFICULTIES, "idiom"], "nothing"),
    spellings=_INITIALS | HARD | {"nigh impossible": "nigh-impossible"},
    chance_modifiers=_skill_modifiers,
    has_ranks=False,
    two_abilities=True,
    ability_glance=("d8", _ability_glance),
)

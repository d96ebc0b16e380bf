"""`ocho`: a d8 at or under a target that the score gives, for one ability or two at once."""

from bisect import bisect_left

from tablesession.dice.notation import Term, die, modifier
from tablesession.model.log import Tone
from tablesession.rules.ask import Ask, net
from tablesession.rules.check import Check, Throw, Values, first
from tablesession.rules.check_system import System
from tablesession.rules.percentile import percentile

DIFFICULTIES = {
    "easy": 1,
    "standard": 0,
    "difficult": -1,
    "very difficult": -2,
    "arduous": -3,
    "nigh-impossible": -4,
}
_OUTCOMES: dict[str, Tone] = {"success": "good", "failure": "bad", "calamity": "alert"}


def base_target(score: int) -> int:
    return 1 + bisect_left((4, 8, 12, 16), score)


def _modifiers(ask: Ask, ability: str | None) -> list[Term]:
    terms = []
    for only in dict.fromkeys([None, ability]):
        if named := ask.last(*DIFFICULTIES, only=only):
            terms.append(modifier(DIFFICULTIES[named.word], named.word))
    if ask.last("idiom") or ask.last("idiom", only=ability):
        terms.append(modifier((ask.sheet.level + 4) // 5, "idiom"))
    return terms + ask.modifiers(ability)


def _target(ask: Ask, ability: str) -> tuple[int, str]:
    """A 1 always passes and an 8 never does, so the target stays within 1 to 7."""
    score, modifiers = ask.sheet.score(ability), _modifiers(ask, ability)
    target = max(1, min(7, base_target(score) + net(modifiers)))
    why = f" ({base_target(score)}{net(modifiers):+})" if net(modifiers) else ""
    return target, f"needs ≤{target}{why}"


def _notes(ask: Ask, abilities: tuple[str, ...]) -> list[str]:
    """The modifiers in words, for each die where they differ."""
    each = [[f"{term.label} {net([term]):+}" for term in _modifiers(ask, ability)] for ability in abilities]
    if each[0] == each[-1]:
        return each[0]
    return [
        f"{ability.capitalize()}: {', '.join(notes)}"
        for ability, notes in zip(abilities, each, strict=True)
        if notes
    ]


def build(ask: Ask) -> Check:
    if ask.skill.percent is not None:
        return percentile(ask, ask.skill.percent, _modifiers(ask, ask.skill.ability))
    abilities = ask.abilities or (ask.ability,)
    targets = [_target(ask, ability) for ability in abilities]
    tones: tuple[Tone, ...] = ("first die", "second die") if len(abilities) > 1 else ("plain",)
    throws = [
        Throw(die(8), needs, ability.capitalize(), tone)
        for ability, (_, needs), tone in zip(abilities, targets, tones, strict=True)
    ]
    if len(abilities) == 1:
        throws.append(Throw(die(8), "an 8 is a calamity", "second", follow_up=True, only_after=(8,).__eq__))

    def failed(values: Values) -> list[str]:
        dice = zip(abilities, targets, values, strict=False)
        return [ability.capitalize() for ability, (target, _), face in dice if face > target]

    def judge(values: Values) -> str:
        return "calamity" if values == (8, 8) else "failure" if failed(values) else "success"

    def remark(values: Values) -> str:
        return f"{' and '.join(failed(values))} failed" if abilities[1:] and failed(values) else ""

    value = first if len(abilities) == 1 else lambda _: None
    return Check(ask.title(*_notes(ask, abilities)), tuple(throws), judge, _OUTCOMES, value, remark)


OCHO = System(
    "ocho",
    "d8 at or under a target; two abilities at once",
    build,
    "str+dex difficult",
    options=dict.fromkeys([*DIFFICULTIES, "idiom"], "nothing"),
    spellings={name[0]: name for name in DIFFICULTIES} | {"nigh impossible": "nigh-impossible"},
    two_abilities=True,
    ability_glance=("d8", lambda _, sheet, ability: f"≤{base_target(sheet.score(ability))}"),
)

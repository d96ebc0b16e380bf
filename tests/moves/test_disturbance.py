from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tablesession.commands.preview import preview
from tablesession.moves import clock
from tablesession.moves.disturbance import written
from tests.game import PARTY, play, unsaved

WANDERING = '[wandering]\nevery = "2 turns"\nchance = "1 in 6"\n'


class Faces(Random):
    """Shows the given faces and then ones, and notes every die."""

    def __init__(self, faces):
        super().__init__()
        self.given = faces
        self.thrown = []

    def randint(self, _, sides):
        at = len(self.thrown)
        face = self.given[at] if at < len(self.given) else 1
        self.thrown.append((face, sides))
        return face


def counted(context, is_left_alone):
    """The chance over every way in which the dice can fall."""
    total = Fraction(0)
    waiting = [[]]
    while waiting:
        source = Faces(waiting.pop())
        chance = Fraction(is_left_alone(context, source))
        faces = [face for face, _ in source.thrown]
        for at, (_, sides) in enumerate(source.thrown):
            chance /= sides
            if at >= len(source.given):
                waiting += [[*faces[:at], other] for other in range(2, sides + 1)]
        total += chance
    return total


def after(context, *lines):
    for line in lines:
        context = replace(context, table=play(line, context).table)
    return context


def is_calm(banner):
    return not any("ARRIVES" in line.text or "WANDERING" in line.text for line in banner)


@settings(max_examples=settings().max_examples * 2)
@given(st.randoms(use_true_random=False))
def test_the_chance_agrees_with_counting_every_outcome_through_the_clock(random):
    rules = f'[wandering]\nevery = "{random.randint(2, 3)} turns"\nchance = "{random.randint(0, 2)} in 2"\n'
    rules += random.choice(["", 'resting = "15 minutes"'])
    earlier = ["threat bell 4t", "threat gong every 35m", "light anna", "rest 2t through", "wait 7m through"]
    scene = random.sample(earlier, random.randint(0, 3))
    scene.sort(key=lambda line: line.startswith("threat"))
    context = after(unsaved(PARTY + rules), *scene)
    line = random.choice(
        [
            *("wait 4t through", "wait 1d4 turns through", "rest 1d4 turns through", "rest through"),
            *("time boris int dig", "time boris int dig vs ogre 1d3 turns", "time boris int quick dig"),
        ]
    )

    def is_left_alone(context, source):
        played = play(line, context, source).play
        for task in played.table.timers:
            if task.kind == "task":
                clock.advance(played, task.span, through=True)
        return is_calm(played.banner)

    assert preview(line, context).undisturbed == counted(context, is_left_alone)


@pytest.mark.parametrize(
    ("scene", "line", "chance", "note"),
    [
        ([], "wait 6t", Fraction(125, 216), "undisturbed 58% (likeliest: wandering)"),
        ([], "next", 1, ""),
        (["wait 1t"], "next", Fraction(5, 6), "undisturbed 83% (likeliest: wandering)"),
        ([], "wait", 0, ""),
        (["threat bell 1t"], "rest", 0, "undisturbed 0% (likeliest: bell)"),
        (["threat bell 1t", "pause bell"], "rest", 1, ""),
        (["threat bell 4r"], "time boris int vs bell", Fraction(1, 2), ""),
        (["threat bell 3t"], "time boris int vs bell", Fraction(11, 36), "(likeliest: bell, then wandering)"),
        (["threat bell 1r", "fight"], "time boris int cut", Fraction(2, 3), "67% (likeliest: bell)"),
        ([], "wait 300000 days", None, "undisturbed <1% (likeliest: wandering)"),
    ],
)
def test_the_note_shows_where_it_adds_something(scene, line, chance, note):
    seen = preview(line, after(unsaved(PARTY + WANDERING), *scene))
    assert seen.undisturbed == chance
    assert seen.undisturbed_note.endswith(note)
    assert bool(seen.undisturbed_note) == bool(note)


def test_the_longest_wait_has_its_exact_chance_and_can_be_written(game):
    game.do("option wandering on")
    chance = game.do("odds wait 20000 turns through").undisturbed
    assert chance == Fraction(5, 6) ** 10_000
    top, bottom = map(Decimal, written(chance).split("/"))
    assert (int(top), int(bottom)) == (5**10_000, 6**10_000)

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.game import SAMPLE, unsaved
from tests.random_play import after, random_evening, seeds


@given(seeds, st.lists(st.integers(1, 4000), min_size=2, max_size=8))
def test_time_ends_the_same_in_one_jump_or_in_any_steps(seed, steps):
    context = [unsaved(SAMPLE), *random_evening(Random(seed), unsaved(SAMPLE), 25)][-1]
    context, _ = after(
        ["end"] * bool(context.table.fight) + ["threat bell every 1d6 minutes"], context, Random(0)
    )
    jump = after([f"wait {sum(steps)}s through"], context, Random(seed))
    assert after([f"wait {step}s through" for step in steps], context, Random(seed)) == jump

    stopping, fired, source = context, [], Random(seed)
    while left := jump[0].table.elapsed - stopping.table.elapsed:
        stopping, more = after([f"wait {left}s"], stopping, source)
        fired += more
    assert (stopping, fired) == jump


def test_six_turns_end_the_same_in_a_jump_in_six_steps_or_in_360_rounds():
    lines = [
        "light osric",
        "effect hild blessed 7 turns",
        "effect wren dazed 3r",
        "threat bell every 1d6 turns",
    ]
    context, _ = after([*lines, "init party 3"], unsaved(SAMPLE), Random(0))
    context, _ = after(["fight", "end", "wait 59 rounds through"], context, Random(0))
    jump = after(["wait 6 turns through"], context, Random(5))
    assert after(["wait 1 turn through"] * 6, context, Random(5)) == jump
    assert after(["init party 3", "fight", *["round"] * 359, "end"], context, Random(5)) == jump

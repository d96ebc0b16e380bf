"""Pasted text: whole lines on an empty prompt are played in turn, and anything else is typed."""

from tablesession.model.log import Line
from tablesession.ui.play import pasted_block
from tablesession.ui.play.router import Router


def paste(router: Router, text: str) -> None:
    prompt = router.prompt
    before = prompt.value
    router.refusal = ()
    if block := pasted_block.as_one_add(before, text):
        prompt.set("")
        prompt.write(block)
    elif before:
        prompt.write(text.strip("\r\n"))
    else:
        _play_lines(router, text.splitlines(keepends=True))
    router.edited(before)


def _play_lines(router: Router, lines: list[str]) -> None:
    router.completer.close()
    for played, line in enumerate(lines, start=1):
        router.prompt.write(line.strip())
        if line.endswith(("\r", "\n")):
            router.enter()
        if router.has_quit:
            return
        # A line such as `fix 3` leaves text in the prompt, which the next line must not run into.
        if router.refusal or router.prompt.value or router.has_left_the_screen:
            _tell_of_unplayed(router, lines[played:])
            return


def _tell_of_unplayed(router: Router, lines: list[str]) -> None:
    unplayed = [line for line in lines if line.strip()]
    if unplayed:
        router.refusal = [*router.refusal, Line(f"{len(unplayed)} more pasted, and not played.", "bad")]

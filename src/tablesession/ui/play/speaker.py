"""The name before the prompt. It is as wide for everyone, so that a change of go runs no layout."""

from tablesession.ui.panes.preview import draw_speaker
from tablesession.ui.play.router import Router
from tablesession.ui.rows import Picture, Span, width_of
from tablesession.ui.widgets.pane import Pane

_LONGEST_NAME = 15
_AROUND_A_NAME = len("  › ")


class Speaker(Pane):
    def __init__(self, router: Router) -> None:
        super().__init__(self._picture, id="speaker")
        self._router = router

    def arrange_for_the_table(self) -> None:
        width = width_of(draw_speaker(self._router))
        table = self._router.session.table
        if table.fight or self._router.selected is not None:
            longest = max((len(creature.name) for creature in table.creatures), default=0)
            width = max(width, min(longest, _LONGEST_NAME) + _AROUND_A_NAME)
        self.styles.width = width

    def _picture(self, width: int, _height: int) -> Picture:
        name = draw_speaker(self._router)
        return Picture([[Span(" " * (width - width_of(name)), "bar"), *name]])

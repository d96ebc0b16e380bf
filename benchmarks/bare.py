"""The yardstick: a Textual app of one widget, which redraws on a key without a layout."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self):
        self.label = Static("ready for help")
        yield self.label

    def on_key(self):
        self.presses += 1
        self.label.update(f"pressed {self.presses}", layout=False)


if __name__ == "__main__":
    Bare().run()

"""What the tests of the moves share: settings for the party file, and ways to watch a game."""

from random import Random

from tablesession.dice.roller import Roller
from tablesession.moves.play import Play

SIDES = '[initiative]\nmode = "side"\n'
REROLL = "[initiative]\nreroll = true\n"
WANDERING = '[wandering]\nevery = "2 turns"\nresting = "4 hours"\nchance = "0 in 6"\n'
REST = '[rest]\nevery = "6 turns"\n'


def goes(game, count):
    """Who has each of the next goes."""
    seen = []
    for _ in range(count):
        game.do("next")
        seen.append("+".join(game["active"]))
    return seen


def play_on(game, *faces):
    return Play(game.table, Roller(Random(0), faces))


def texts(reply):
    return [line.text for line in reply.lines]


def told(reply):
    return [(line.text, line.tone) for line in reply.lines]

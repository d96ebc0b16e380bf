"""The words around a threat's name, as in `before the guard comes back`."""

from tablesession.words.vocabulary import ARTICLES

# These say only that it comes, so they are no part of a new threat's name.
_COMING = """
    arrive arrives arriving arrival return returns returning come comes coming appear appears
    is are will due back
"""
# These say what it does then.
_DOING = """
    get gets getting show shows turn turns reach reaches can could has have does do go goes going
    notice notices see sees spot spots find finds hear hears catch catches wake wakes awakens look looks
    pass passes enter enters walk walks make makes finish finishes end ends start starts begin begins
    hit hits strike strikes attack attacks rise rises fall falls break breaks give gives run runs
    burn burns die dies fade fades fail fails collapse collapses close closes open opens fill fills
    ring rings sound sounds explode explodes expire expires land lands spread spreads sink sinks
    snap snaps gutter gutters wear wears leave leaves escape escapes approach approaches approaching nears
"""

COMING = frozenset(_COMING.split())
VERBS = COMING | frozenset(_DOING.split())
# What may go with a verb of coming: `comes back`, `is due`, `will be here`.
WITH_COMING = COMING | {"be", "here", "round", "around", "up", "again", "by", "along", "home"}
# The words that say no more of a timer than that it runs out: `shows up`, `will go out`. To leave is more.
_LEAVING = {"leave", "leaves", "escape", "escapes"}
RUNNING_OUT = (VERBS - _LEAVING) | WITH_COMING | {"to", "out", "off", "down", "in", "there", "us", "them"}
# With one of these after it, `turns` is a verb and no unit.
AFTER_TURNS = ("up", "around", "round", "back", "the")

# One leans, pushes or sets a ladder against these.
_FIXTURES = """
    door trapdoor wall gate portcullis bar grate grating lid hatch window shutter pillar post tree rock stone
    slab floor rope chain bond it them
"""
FIXTURES = frozenset(_FIXTURES.split())

DETERMINERS = (*ARTICLES, "that", "those", "this", "his", "her", "their", "its", "my", "our")

"""Playing a few lines in turn. ` / ` stands between them, as `;` would make them one step."""

from msgspec.structs import replace

from tests.game import play


def before_the_last(context, lines):
    *earlier, last = lines.split(" / ")
    for line in earlier:
        context = replace(context, table=play(line, context).table)
    return last, context


def played(context, lines):
    return play(*before_the_last(context, lines))

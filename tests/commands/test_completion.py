import pytest

from tablesession.commands.completion import completions


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("che", ["check"]),
        ("check a", ["anna"]),
        ("check anna r", ["rope"]),
        ("check anna sw", ["swim"]),
        ("check anna str+d", ["dex"]),
        ("check anna str ", ["easy", "standard"]),
        ("check anna str+dex dex:ar", ["arduous"]),
        ("check anna str using la", ["ladder"]),
        ("check anna str using d20 ", ["dc"]),
        ("odds time anna dex ro", ["rounds"]),
        ("time anna dex open it vs ", ["night watch"]),
        ("damage anna,g", ["g1", "g2", "goblins"]),
        ("add 3 g", ["goblin"]),
        ("pause w", ["night watch"]),
        ("wait 3 tu", ["turns"]),
        ("wait 3tu", ["3 turns"]),
        ("wait 3t th", ["through"]),
        ("light anna la", ["lantern"]),
        ("clear anna ", ["dazed"]),
        ("spend anna 1 t", ["torches"]),
        ("set anna lev", ["level"]),
        ("move anna b", ["before"]),
        ("ruling leap: str id", ["idiom"]),
        ("bor", ["boris"]),
        ("anna tak", ["takes"]),
        ("anna rop", ["rope"]),
        ("anna str ", ["easy", "standard"]),
        ("anna is no longer ", ["dazed"]),
        ("anna hits g", ["g1", "g2"]),
        ("the goblins are da", ["dazed"]),
        ("fix 2 anna rop", ["rope"]),
        ("help dur", ["durations"]),
    ],
)
def test_completion(game, line, first):
    game.do("add 2 goblin", "threat night watch 2t", "effect anna dazed", "ruling swim: str")
    assert completions(line, game.session.context())[1][: len(first)] == first


@pytest.mark.parametrize("line", ["check anna str = ", "help time ", "xyzzy ", "end "])
def test_nothing_is_offered_where_no_word_could_follow(game, line):
    assert completions(line, game.session.context()) == (len(line), [])

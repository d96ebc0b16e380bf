import pytest

from tablesession.cli import main
from tablesession.recovery.replaced import write_text_before_save
from tablesession.refusal import Unusable


@pytest.mark.parametrize("back", [1, 2])
def test_the_text_that_a_save_replaced_is_written_beside_the_party_file(game, back):
    texts = []
    for _ in range(2):
        texts.append(game.path.read_text())
        game.do("damage anna 1", "save")
    saved = game.path.read_text()
    told = write_text_before_save(game.path, back)
    (written,) = game.path.parent.glob("party-before-*.toml")
    assert written.name in told and written.read_text() == texts[-back]
    assert game.path.read_text() == saved
    with pytest.raises(Unusable, match="exists"):
        write_text_before_save(game.path, back)


def test_the_command_line_asks_for_it(game, capsys):
    before = game.path.read_text()
    game.do("damage anna 1", "save")
    assert main(["recover", str(game.path), "--before-save"]) == 0
    (written,) = game.path.parent.glob("party-before-*.toml")
    assert written.name in capsys.readouterr().out and written.read_text() == before


@pytest.mark.parametrize("back", [-1, 0, 2])
def test_a_save_that_there_never_was_is_refused(game, back):
    game.do("damage anna 1", "save")
    with pytest.raises(Unusable, match="remembers 1 save,"):
        write_text_before_save(game.path, back)

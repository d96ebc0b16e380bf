"""`add`: bringing monsters, allies and characters to the table."""

from collections.abc import Sequence

from tablesession.commands import requests
from tablesession.commands.checking.rolling import foresee
from tablesession.commands.command import Call, Family
from tablesession.model.creature import Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import roster
from tablesession.moves.roster import Recruits
from tablesession.parsing.adding.counts import each_kind
from tablesession.parsing.adding.hiding import take_hidden
from tablesession.parsing.adding.no_creatures import refuse_what_is_no_creature
from tablesession.parsing.adding.recruits import known_kinds, read_recruits
from tablesession.parsing.adding.roles import A_CHARACTER, read_role
from tablesession.parsing.adding.rolled_stats import with_total
from tablesession.parsing.who.name_notices import name_notice
from tablesession.rules.check import Throw, by_value
from tablesession.views.fighting import attack_words, save_figures
from tablesession.views.sheets import calling
from tablesession.words.text import fold

family = Family("Fights")


@family.command(
    "add [pc/ally] [COUNT] NAME [STATS] [hidden]",
    "Bring in monsters, an ally or a character",
    "add 1d4 goblin",
    "add 2 goblin hidden",
    "add ally Porter hp 4 str 12",
    "add pc Tansy class Halfling hp 1d6 gp 3d6x10 rolled",
    "add pc Pip, Thief 3, hp 9, AC 6, short sword 1d6, sling 1d4, 6 torches",
    "add 2 Giant Rat: AC 7, HD 1/2, ML 8",
    "add Newts (3): AC 8; HD 2; hp 9, 11, 7; #AT 2; D 1-3/1-6",
    short="a",
    idioms={
        "COUNT [more] MONSTERS appear|appears|arrive|arrives|join|joins [the] [fight]": "COUNT MONSTERS",
        "COUNT [more] MONSTERS show|shows|turn|turns up": "COUNT MONSTERS",
        "spawn [COUNT] MONSTERS": "COUNT MONSTERS",
        "MONSTERS TIMES": "MONSTERS TIMES",
        "[new|make|create] pc|character|player TEXT": "pc TEXT",
        "new ally|retainer|hireling|follower TEXT": "ally TEXT",
        "hire|recruit|retainer|hireling TEXT": "ally TEXT",
        "THING joins [the] party|us [TEXT]": "ally THING , TEXT",
    },
)
def add(call: Call) -> None:
    """NAME is a monster from the party file, or a new one; `and` joins several known kinds. STATS are
    `KEY VALUE` pairs, a class and level, weapons with their dice, and gear, or a book's stat line after a
    colon, which may be a pasted block. What is not understood is kept as text.
    Monsters added together share a go. An ally is part of `party`. `pc` makes a
    character, and `retainer` is `ally`. A stat may be dice, which are rolled in the order typed, and
    `rolled` is 3d6 for each ability that is not typed. Quotes keep a name or a value as it is. Someone
    of the party file who was removed comes back by name. The word `hidden`, anywhere in the line, keeps
    them off the players' screen until you `reveal` them. `add pc` alone opens a form."""
    if call.words.as_typed().lower() in A_CHARACTER:
        call.words.read()
        call.reading = "Make a character in a form"
        call.request = requests.SheetForm()
        return
    kinds = known_kinds(call.table)
    hidden = take_hidden(call.words, kinds)
    unseen = roster.UNSEEN if hidden else ""
    if removed := _removed_member(call):
        sheet, role = removed
        roster.seat(call.play, [sheet], role, hidden=hidden)
        call.play.log(f"{sheet.name} joins the party, as in the party file{unseen}")
        return
    refuse_what_is_no_creature(call.words, call.table, kinds)
    groups = [read_recruits(words, call.table, typed=True) for words in each_kind(call.words, kinds)]
    call.reading = "; ".join(_recruits_in_words(call.table, recruits, unseen) for recruits in groups)
    if len(groups) == 1 and groups[0].count.count:
        foresee(call, [by_value("", Throw(groups[0].count))], call.reading)
    first_foes = not call.table.standing_foes
    joined = []
    for recruits in groups:
        joined += roster.muster(call.play, recruits, with_total, hidden=hidden)
        if notice := name_notice(recruits.sheet.name):
            call.play.detail(notice)
    call.value = len(joined)
    if groups[0].role == "foe" and not call.table.fight:
        openers = ("surprise", "reaction") if first_foes else ()
        call.play.offer(*openers, "fight")


def _removed_member(call: Call) -> tuple[Sheet, Role] | None:
    """The character or retainer of the party file whom the line names, if they are not at the table."""
    words = call.words.fork()
    party = call.context.party
    said = read_role(words, [sheet.name for sheet in (*party.characters, *party.retainers)], typed=True)
    name = fold(words.phrase())
    if any(fold(creature.name) == name for creature in call.table.creatures):
        return None
    members: dict[Role, Sequence[Sheet]] = {"character": party.characters, "ally": party.retainers}
    for role, sheets in members.items():
        for sheet in sheets:
            if fold(sheet.name) == name and said in (role, "foe"):
                return sheet, role
    return None


def _recruits_in_words(table: Table, recruits: Recruits, unseen: str) -> str:
    sheet = recruits.sheet
    told = ", ".join(_figures(recruits))
    kind = recruits.role if recruits.known else f"new {recruits.role}"
    kind += unseen
    if recruits.role == "character":
        parts = [f"Add {sheet.name} ({kind}): {told or 'no stats given'}"]
    else:
        parts = [f"Add {recruits.count} × {sheet.name} ({kind}): {told or 'no hp given'}"]
    parts.append(" ".join(attack_words(table, sheet)))
    if sheet.saves:
        parts.append("saves " + ", ".join(" ".join(figure) for figure in save_figures(table, sheet)))
    elif sheet.save_as:
        parts.append(f"saves as {sheet.save_as}")
    parts += recruits.remarks
    if recruits.kept:
        parts.append(roster.kept_in_words(recruits))
    return " · ".join(part for part in parts if part)


def _figures(recruits: Recruits) -> list[str]:
    sheet = recruits.sheet
    points = " ".join(map(str, recruits.hit_points)) or sheet.max_hp or sheet.hd
    stats = {"hp": points, "AC": sheet.ac, "DV": sheet.dv, "morale": sheet.morale}
    if recruits.role == "character":
        stats |= sheet.abilities
    stats |= {key: str(dice) for key, dice in recruits.rolls}
    figures = [f"{key} {value}" for key, value in stats.items() if value is not None]
    return [calling(sheet), *figures] if sheet.class_ else figures

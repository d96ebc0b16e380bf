"""`set`: correcting a sheet or a timer."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.timing.set_timer import set_timer, timer_meant
from tablesession.model.creature import Creature, ids_of
from tablesession.model.sheet import Sheet
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.adding.class_words import known_classes
from tablesession.parsing.adding.phrases import keyless_phrase
from tablesession.parsing.packs.spell_slots import read_slots, slot_levels, slot_name
from tablesession.parsing.sheets.field_names import Field, Fields, read_field
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_packs import is_still_a_note
from tablesession.parsing.sheets.key_table import SHEET_KEYS
from tablesession.parsing.sheets.more_items import is_a_weapon, names_in, with_items
from tablesession.parsing.sheets.score_letters import spell_out_scores
from tablesession.parsing.sheets.typed_changes import Quoted, set_key, set_member
from tablesession.parsing.sheets.value_ends import value_length
from tablesession.parsing.typed.splitting import Word
from tablesession.parsing.who.name_notices import name_notice
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

family = Family("Creatures")

_TOTALS = (
    *HIT_POINTS,
    "level",
    *ABILITIES,
)  # for these `+2` means two more, where for a bonus it is the value


@family.command(
    "set WHO FIELD VALUE, or set TIMER DURATION",
    "Change a sheet, or the time left on a timer",
    "set hild level 4 max_hp 24",
    "set wren skills.climb 2",
    "set torch 55m",
    idioms={
        "WHO FIELD [is|to] [now] NUMBER": "WHO FIELD NUMBER",
        "ONE has|carries NUMBER CARRIED [left]": "ONE CARRIED NUMBER",
        "ONE has|carries NUMBER TOTAL [left]": "ONE TOTAL NUMBER",
        "everyone|everybody has NUMBER TOTAL": "everyone TOTAL NUMBER",
        "SEVERAL has|have NUMBER TOTAL each": "SEVERAL TOTAL NUMBER",
        "ONE TOTAL is [now] NUMBER": "ONE TOTAL NUMBER",
        "ONE weapon WEAPON": "ONE weapons also WEAPON",
        "ONE has NUMBER hp [left]": "ONE hp NUMBER",
        "ONE has FIELD NUMBER": "ONE FIELD NUMBER",
        "ONE is|drops|falls [down] at|to NUMBER [hp]": "ONE hp NUMBER",
        "ONE has NUMBER ABILITY": "ONE ABILITY NUMBER",
        "ONE ABILITY is [now] NUMBER": "ONE ABILITY NUMBER",
        "ONE has no CARRIED [left]": "ONE CARRIED 0",
        "ONE runs|ran out of CARRIED": "ONE CARRIED 0",
        "rename ONE [to] TEXT": "ONE name TEXT",
        "ONE class [is] TEXT": "ONE class TEXT",
        "ONE [has] [spell] slots TEXT": "ONE slots TEXT",
        "ONE has|carries|wields GOODS": "ONE gear also GOODS",
        "everyone|everybody has|carries GOODS": "everyone gear also GOODS",
        "SEVERAL each|all has|have|carry GOODS": "SEVERAL gear also GOODS",
        "SEVERAL has|have|carry GOODS each": "SEVERAL gear also GOODS",
        "ONE gets|gains|finds|grabs|picks [up] WEAPON": "ONE weapons also WEAPON",
        "WHO gets|get|has|have [a] half share": "WHO share 1/2",
        "WHO gets|get|has|have [a] full share": "WHO share 1",
        "WHO gets|get|has|have no share": "WHO share 0",
        "CASTER knows|learns|prepares SPELLS": "CASTER spells also SPELLS",
        "ONE memorizes|memorises|spells SPELLS": "ONE spells also SPELLS",
    },
)
def set_(call: Call) -> None:
    """FIELD is any key of a sheet, or the name of one of its skills, saves or counters. A new one of
    those, or a name that fits two kinds, is `skills.NAME`, `saves.NAME` or `counters.NAME`. A skill
    takes ranks, a percentage or its ability.
    `hp 5/12` sets both numbers, and `none` takes a key away. More fields and values may follow, as one
    step; a note's text then goes in quotes. `Thief 3`, `9 hp` and `sling 1d4` need no field.
    `gear also rope, sword 1d8` and `spells also web` keep the
    rest of the list. Under 5e, `slots 4/3/2` gives spell slots by level."""
    if timer := timer_meant(call):
        set_timer(call, timer)
    else:
        _set_sheets(call)


def _set_sheets(call: Call) -> None:
    words = call.words
    if any(not word.text.strip() for word in words.unread[:-1]):
        raise Refusal("A name cannot be empty. Put something between the quotes.")
    who = call.who("a word", avoid=tuple(SHEET_KEYS))
    if call.table.settings.customs.spell_slots and (slots := read_slots(words)):
        _set_slots(call, who, slots)
        return
    if words.peek() in ("gear", "weapons", "spells") and words.peek(1) == "also":
        key = words.peek()
        words.skip(2)
        _set_also(call, who, key, words.read())
        return
    spell_out_scores(words)
    done: list[Field] = []
    while words.left or not done:
        who = call.table.among(ids_of(who))
        if weapon := _read_a_weapon(call):
            _set_also(call, who, "weapons", weapon)
            field = Field("weapons")
        else:
            field = read_field(words, _fields(call, who))
            if field in done:
                raise Refusal(f"{field.typed} is given twice. Keep one, or put the value in quotes.")
            _set_field(call, who, field)
        done.append(field)
        words.pass_over(",")
        words.pass_over("and")


def _read_a_weapon(call: Call) -> str:
    """One that comes next with no key. Any other such phrase is put as fields and values, to be read so."""
    phrase = keyless_phrase(call.words, known_classes(call.table.prep.classes))
    if phrase is None:
        return ""
    if isinstance(phrase.stats[0][1], list):
        return call.words.read(phrase.length)
    call.words.splice(phrase.length, [Word(text) for stat in phrase.stats for text in stat])
    return ""


def _set_slots(call: Call, who: Sequence[Creature], slots: dict[str, int]) -> None:
    told = ", ".join(f"{count} {name}" for name, count in slots.items())
    changed = []
    for creature in who:
        sheet = creature.sheet.without_counters([slot_name(level) for level in slot_levels(creature.sheet)])
        for name, count in slots.items():
            if count:
                sheet = set_member(sheet, "counters", name, f"{count}/{count}")
        changed.append(replace(creature, sheet=sheet))
        call.play.log(f"{creature.name}: the spell slots are now {told}")
    call.play.put(*changed)


def _set_also(call: Call, who: Sequence[Creature], key: str, text: str) -> None:
    if not text:
        raise Unfinished("Also what? Name things, with commas between them.")
    for creature in who:
        kind = "weapons" if is_a_weapon(text) and "," not in text else key
        call.play.log(f"{creature.name} now has, among the {kind}: {text}")
    call.play.put(*(replace(each, sheet=with_items(each.sheet, key, text)) for each in who))


def _fields(call: Call, who: Sequence[Creature]) -> Fields:
    return Fields([creature.sheet for creature in who], call.table.settings.customs.skills)


def _set_field(call: Call, who: Sequence[Creature], field: Field) -> None:
    value = _read_value(call, who, field)
    if field == Field("name"):
        _check_name(call, value, who)
    direction = call.table.settings.combat.armour_class
    changed = [replace(each, sheet=_changed(each.sheet, field, value).facing(direction)) for each in who]
    call.play.put(*changed)
    is_health = field.is_a_key and field.key in HIT_POINTS
    for was, creature in zip(who, changed, strict=True):
        told = creature.sheet.health if is_health else value
        what = "hp" if is_health else _described(field, creature.sheet)
        call.play.log(f"{was.name}: {what} is now {told or 'none'}")
    if field == Field("weapons"):
        _tell_of_lost_weapons(call, who, changed)
    if field.is_a_key and field.key in ABILITIES:
        _tell_of_standing_bonuses(call, changed, field.key)
    if field == Field("max_hp"):
        _offer_to_fill_up(call, who)
    if field == Field("name") and (notice := name_notice(value)):
        call.play.detail(notice)


def _tell_of_lost_weapons(call: Call, before: Sequence[Creature], after: Sequence[Creature]) -> None:
    kept = {weapon.name for weapon in after[0].sheet.weapons}
    had = dict.fromkeys(weapon.name for creature in before for weapon in creature.sheet.weapons)
    if lost := [name for name in had if name not in kept]:
        call.play.detail(f"in place of {listing(lost)}; `weapons also` would keep the rest", "mixed")


def _tell_of_standing_bonuses(call: Call, who: Sequence[Creature], ability: str) -> None:
    """A bonus on the sheet wins over the score, so a new score changes less than it seems to."""
    for creature in who:
        sheet = creature.sheet
        if ability in sheet.bonuses and ability in sheet.abilities:
            line = f"set {handles(call.table, [creature])} bonuses.{ability} none"
            stays = f"{creature.name}'s bonus stays {sheet.bonuses[ability]:+}"
            call.play.detail(f"{stays}; `{line}` leaves it to the score", "mixed")


def _offer_to_fill_up(call: Call, before: Sequence[Creature]) -> None:
    """A higher maximum heals nobody, but those who were unhurt are likely meant to stay so."""
    unhurt = call.table.among(each.id for each in before if each.sheet.hp == each.sheet.max_hp)
    if short := [each for each in unhurt if each.sheet.hp != each.sheet.max_hp]:
        call.play.offer(f"heal {handles(call.table, short)} full")


def _read_value(call: Call, who: Sequence[Creature], field: Field) -> str:
    words = call.words
    words.pass_small("to")
    if not words.left and "=" in call.text:
        mended = " ".join(call.text.replace("=", " ").split())
        raise Refusal("After = come real dice. `set` takes its value without it.", offers=[f"set {mended}"])
    if not words.left or words.keys() == "to":
        raise Unfinished(f"Set {field.key} of {label(who)} to what?")
    length = value_length(words, field, _fields(call, who))
    if length == 1 and words.next_is_quoted:
        return Quoted(words.read(1))
    value = words.read(length)
    if field in (Field("gear"), Field("spells")) and not is_still_a_note(field.key, value):
        return ", ".join(names_in(value, field.key))
    is_a_list_of_names = field.key.endswith(",") or (field.group == "saves" and value in ABILITY_WORDS)
    if field.group in ("skills", "saves") and is_a_list_of_names:
        example = f"set {handles(call.table, who)} {field.group}.{field.key.rstrip(',')} +5"
        raise Refusal(f"Give each of the {field.group} its number, as in `{example}`.", offers=[example])
    if field == Field("ac") and value.startswith("+"):
        offer = f"effect {handles(call.table, who)} protected {value} ac"
        raise Refusal("`set` takes the new armour class. A passing bonus is an `effect`.", offers=[offer])
    is_a_total = field.group == "counters" or (field.is_a_key and field.key in _TOTALS)
    if is_a_total and value.startswith("+"):
        raise Refusal(
            "`set` takes the new value, not a change. `heal` and `gain` add to what is there.",
            offers=[f"gain {handles(call.table, who)} {value[1:]} {field.typed}"],
            swaps=[(value, value[1:])],
        )
    return value


def _described(field: Field, sheet: Sheet) -> str:
    """A key of the sheet speaks for itself; anything else is told with its kind."""
    if field.is_a_key:
        return field.key
    if field.group is None and field.key in sheet.tallies:
        return f"the counter {field.key}"
    return f"the {field.kind} {field.key}"


def _check_name(call: Call, name: str, who: Sequence[Creature]) -> None:
    others = (creature for creature in call.table.creatures if creature.id != who[0].id)
    if len(who) > 1 or any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"Two creatures cannot both be called {name}. Choose another name.")


def _changed(sheet: Sheet, field: Field, value: str) -> Sheet:
    if field.group:
        return set_member(sheet, field.group, field.key, value)
    return set_key(sheet, field.key, value)

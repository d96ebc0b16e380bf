"""What follows a spell's name: whom it is cast at, and the damage or healing that it does."""

import re

from msgspec import Struct

from tablesession.commands.checking.save_command import saving_throw
from tablesession.commands.command import Call, Run
from tablesession.commands.families.wounds import damage, heal
from tablesession.commands.fighting.wound_rolls import likely_save
from tablesession.model.creature import Creature
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.checks.saves import SAVE_WORDS
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.combat.damage_save import has_a_save
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import same_noun
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import ARTICLES

STRAIGHT_AT = ("on", "at", "upon", "against")
BEFORE_A_TARGET = (*STRAIGHT_AT, "over", "into", "across", "around", "in", "to")
BEFORE_AN_AMOUNT = ("for", "dealing", "doing", "healing", "deals", "does", "heals")
_THE_CASTER = ("self", "himself", "herself", "themselves", "themself", "itself")
_HEALS = r"(?i)\b(?:cure|heal|lay on hands)"
_HARMS = r"""(?ix)
      \b (?: damage | dmg | inflict | cause | smite | burning | fire[ ]?ball | lightning | thunder )
    | (?: missile | bolt | blast | arrow ) \b
"""
_A_PLACE = Place("target", keywords=SAVE_WORDS, advice="Name the creatures that it touches.")


class Aim(Struct, frozen=True):
    told: str = ""  # after the spell's name, in the log
    deed: Run | None = None  # the command that follows: damage, healing or a save
    line: str = ""  # what that command reads
    unsaved: Creature | None = None  # one of several whom it harms with no save said


def read_aim(call: Call, caster: Creature, spell: str) -> Aim:
    words = call.words
    lead = words.read(1).lower() if words.peek() in BEFORE_A_TARGET else ""
    if lead and not words.left:
        raise Unfinished(f"Cast it {lead} whom, or what?")
    targets = [caster] if words.pass_over(*_THE_CASTER) else _read_targets(call)
    if lead and not targets:
        return Aim(f" {lead} {_read_a_thing(call, spell, lead)}")
    told = f" {lead or 'on'} {label(targets)}" if targets else ""
    if words.keys() in ("", ","):
        return Aim(told)
    return _with_its_deed(call, caster, spell, targets, told)


def take_effect(call: Call, aim: Aim) -> None:
    if aim.deed:
        casting = call.play.lines[-1].text
        call.words = Words(aim.line)
        aim.deed(call)
        if aim.unsaved:
            _offer_a_save(call, aim.unsaved)
        call.reading = f"{casting}; {call.reading}" if call.reading else ""


def _offer_a_save(call: Call, target: Creature) -> None:
    if name := likely_save(target, call.text):
        call.play.detail("no save was rolled", "quiet")
        call.offer_again_with(f"save {name}")


def _read_targets(call: Call) -> list[Creature]:
    """They need no commas between them, as in `w13 w14`."""
    words = call.words
    targets: dict[int, Creature] = {}
    while words.left and words.peek() not in (*BEFORE_AN_AMOUNT, *SAVE_WORDS):
        named, rest = names_ahead(words, call.table)
        if not named:  # a comma or `and` may lead an amount, and no further name
            head = words.fork()
            end = words.before(*BEFORE_AN_AMOUNT, *SAVE_WORDS) - 1
            tail = head.split_off(end if words.peek(end) in (",", "and") else words.before(","))
            named, rest = names_ahead(head, call.table)
            rest.splice(0, tail.unread, skip=rest.left)
        if not named:
            break
        targets |= {creature.id: creature for creature in named}
        words.skip(words.left - rest.left)
    return list(targets.values())


def _read_a_thing(call: Call, spell: str, lead: str) -> str:
    """Such as `the door`. A spell that harms or heals is meant for a creature, and so is a monster's name."""
    words = call.words
    name = words.fork()
    name.pass_small(*ARTICLES)
    typed = name.phrase(name.before(",", *BEFORE_AN_AMOUNT))
    kind = same_noun(typed, call.table.prep.monsters)
    needs_a_creature = lead in STRAIGHT_AT and _deed_of(spell) is not None
    if not words.next_is_quoted and (kind or needs_a_creature or looks_like_a_name(name, call.table)):
        missing = nobody(name, call.table)
        is_plain = not words.has(",", *BEFORE_AN_AMOUNT) and not (kind or missing.swaps)
        as_text = [(words.as_typed(), in_quotes(words.phrase()))] if is_plain else []
        offers = [f"add {typed}"] if kind else []
        raise Refusal(str(missing), offers=offers, swaps=[*missing.swaps, *as_text])
    try:
        return read_label(words, call.table, _A_PLACE)
    except Refusal as refusal:  # whose swaps would drop the amount, or make text of it
        raise Refusal(str(refusal)) from None


def _deed_of(said: str) -> Run | None:
    if re.search(_HEALS, said):
        return heal
    return damage if re.search(_HARMS, said) else None


def _with_its_deed(call: Call, caster: Creature, spell: str, targets: list[Creature], told: str) -> Aim:
    """It is played where it is sure. A bare number may as well be the roll to cast."""
    words = call.words
    said = words.as_typed()
    before, _, faces = call.text.partition(said)
    casting = f"cast {before.strip()}"
    words.pass_small(",", "and")
    is_led = words.pass_over(*BEFORE_AN_AMOUNT)
    rest = words.as_typed().rstrip(",")
    who = handles(call.table, targets or [caster])
    reason = f'Cannot place "{said.lstrip(", ")}". What this spell does is a command of its own.'
    if duration_words(words):
        raise Refusal(reason, offers=[f"{casting}; effect {who} {in_quotes(spell)} {rest}{faces}"])
    if not targets:
        raise Refusal(f'Cannot place "{said.lstrip(", ")}". Name the target first, as in `on WHO for 2d6`.')
    says_save = words.has(*SAVE_WORDS)
    if words.pass_over(*SAVE_WORDS):
        return Aim(told, saving_throw, f"{who} {words.as_typed()}")
    if not starts_an_amount(words):
        raise Refusal(reason, offers=[f"{casting}; {who} {rest}{faces}"] if says_save else [])
    deed = damage if says_save else _deed_of(said) or _deed_of(spell)
    if deed and (is_led or not rest.isdigit()):
        words.skip(words.left)
        may_be_saved = deed is damage and len(targets) > 1 and "missile" not in spell.lower()
        unsaved = targets[0] if may_be_saved and not has_a_save(Words(rest)) else None
        return Aim(told, deed, f"{who} for {rest}", unsaved)
    likeliest = deed or (heal if targets[0].side == caster.side else damage)
    raise Refusal(reason, offers=[f"{casting}; {likeliest.__name__} {who} for {rest}{faces}"])

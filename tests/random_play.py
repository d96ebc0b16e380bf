"""Random evenings: lines that a GM might type, and lines that nobody should."""

from hypothesis import strategies as st
from msgspec.structs import replace

from tablesession.commands.catalogue import COMMANDS
from tablesession.names.handles import handle
from tablesession.refusal import Refusal
from tablesession.words.quoting import quote
from tests.game import SAMPLE, play

_DURATIONS = ["1r", "2r", "3 rounds", "25s", "1t", "1d4 rounds", "1h30m", "2 turns"]
_FIGHTING = """next; next; next; next; next; round; delay; fight; fight; add {count} goblin; add turnkey;
    add ally Porter hp 3; init {who} {n}; init {who} {n} {other} {count}; move {who} before {other};
    move {who} after {other}; damage {who} {n}; damage {who} 1d6; heal {who} {n}; remove {who}; away {who};
    dead {who}; back {who}; effect {who} {effect} {time}; effect {who} {effect} until {other};
    effect {who} {effect} until after {other}; set {who} hp {n}; init foes {n}; damage goblins 2;
    side {who}"""
_THE_REST = """end; end; fight guardroom; wait; wait {time}; wait {time} through; wait until 06:00; rest;
    rest 5h; time {who} dex rope; time {who} int rounds lock vs guard; time {who} str quick; light;
    lasts {who} int turns knot; threat guard {time}; threat patrol every 2t; light {who}; pause {timer};
    resume {timer}; set {timer} {time}; remove {timer}; hide {who}; reveal {timer}; reveal {who};
    wandering off; wandering on; wandering now; check {who} str+dex easy; check party climb; add Wren;
    check {who} str using ladder; attack {who} {other}; morale foes; reaction; surprise; chance; roll 4d6kh3;
    gain {who} {n} gold; spend {who} 1 rations; effect {who} wounded -1; clear {who} wounded; remove foes;
    set {who} level {n}; set {who} skills.swim {n}; set {who} mood [b]dark; set {who} ac none;
    set {who} name Zoë {effect}; ruling swim: str easy; remove ruling climb; note 'tis "so" = 4;
    add pc {effect} class Magic User hp 1d4 gp 3d6x10 rolled; add retainer {effect} hd 1; option turn {time};
    option round {n}s; option start {n}pm; option rest on; option rest off; option rest {n} turns;
    option wandering off; option wandering every {time}; option initiative side; option mode individual;
    option lights {effect} {time}; option ac ascending; set {who} level {n} max_hp {n};
    add 2 Giant Rat: AC 7, HD 1/2, MV 120' (40')"""
_AS_SAID = """{who} takes {n}; {who} and {other} take 1d4; {who} -{n}; {who} +{n}; {who} hits {other} for {n};
    {who} attacks {other}; {who} is {effect} for {time}; the goblins are prone; {who} is no longer prone;
    {who} dies; {who} is back; {who} str; {who} climbs; {who} dex vs guard; {who} rolls int; 2d6; {time};
    {count} in 6; party gains {n} xp; {who} eats a ration; {who} lights a torch; roll for reaction"""
_CAMPAIGN = """attack {who} {other} {n} {count}; attack foes {who}; attack party {other}; flee {who};
    flee foes; side {who}; side {who}; side {who} pc; effect {who} {effect} {count} damage every round {time};
    effect {who} {effect} +2 ac until {other}; effect {who} {effect} heal 1 every {time};
    effect {who} {effect} until dawn; gain {who} {n} temp hp; damage {who},{other} 2d6 save vs spells half;
    save {who} str; give {who} {other} 1 torch; give {who} {other} all; give {who} {other} {count} rations;
    split {n}0 gp; split {n}00 xp; split {n} sp, 2d6 gp among {who}, {other}; gain {who} 2d6 gp and a torch;
    spend {who} {count} sp; set {who} spells "fog, fog, web"; set {who} gear "{n} torches, rope, 2 oil";
    set {who} gear none; cast {who} fog; cast {who} web on {other}; level {who}; level {who} d8;
    gain {who} 1 level; set {who} class Witch; set {who} class Fighter; set {who} share 0.5;
    set {who} xp_bonus {n}%; set {who} weapons "axe 1d{n}+1"; set {who} hit_die d6;
    set {who} next_level {n}00; room {n}; room {count}; room guardroom; camp; camp; rest 8h;
    travel {count} days; travel 2 days marsh; downtime {count} days; douse; light {who} lantern;
    wandering marsh; wandering main; threat tide; threat wolves at dusk; option system ose;
    option system 5e; option system shadowdark; option night.eat none; option night.eat rations;
    option night.eat default; option night.heal 1d3; option downtime.heal full;
    option conditions {effect} +1 {time}; option wandering.marsh.chance {count} in 6; option dawn {n}am;
    add pc {effect} class Fighter level {count} hp 9; add retainer {effect} hp 4 share 0.5; roll weather"""
_DEBRIS = [
    *"= = , : + - \" ' “ total vs using until after every through quick sum party foes ally dc bonus".split(),
    *"0 -1 +2 00 99999999999 1d0 d% 2d6*10 1000d1000 4d6kh9 1d6t 999999999w 0r g1-999999 g0 ½ ² ٣".split(),
    *"str str+dex dex: dex:easy str+ hp hd name skills. [/x] [bold] 山田 \x1b[2J \u202e \ud800 \x00".split(),
    *"alternity ogres d20-steps timer creature ruling none 5/2 06:00 . .. torch guard goblins".split(),
    *"and the a is takes hits for to except failed pcs each no longer".split(),
    *COMMANDS,
]

PARTIES = {
    "individual": SAMPLE,
    "sides": SAMPLE + '[initiative]\nmode = "side"\n',
    "rerolled": SAMPLE + "[initiative]\nreroll = true\n",
    "sides, rerolled": SAMPLE + '[initiative]\nmode = "side"\nreroll = "ask"\n',
}


def likely_line(random, table, *, fighting=0.5):
    templates = _FIGHTING if random.random() < fighting else f"{_THE_REST};{_AS_SAID};{_CAMPAIGN}"
    template = random.choice(templates.split(";")).strip()

    def someone():
        return handle(table, random.choice(table.creatures)) if table.creatures else "nobody"

    return template.format(
        who=someone(),
        other=someone(),
        timer=quote(random.choice(table.timers).name) if table.timers else "nothing",
        time=random.choice(_DURATIONS),
        n=random.randint(1, 9),
        count=random.randint(1, 3),
        effect="fx" + "".join(random.choices("abcdefghij", k=8)),
    )


def wild_line(random, table):
    """A likely line with words dropped, swapped, cut or thrown in. It names no file to `save`."""
    example = random.choice(random.choice(list(COMMANDS.values())).examples)
    words = random.choice([example, likely_line(random, table, fighting=0.3)]).split(" ")
    for _ in range(random.randint(0, 3)):
        at = random.randint(1, len(words))
        words[at : at + random.randint(0, 1)] = random.choice(
            [
                [],
                [random.choice(_DEBRIS)],
                ["".join(random.choices(_DEBRIS, k=2))],
                [random.choice(words)[:2]],
            ]
        )
    line = " ".join(words)
    return "save" if line.startswith("sa") else line[: random.choice([len(line), random.randint(1, 40)])]


seeds = st.integers(0, 2**32)


parties = st.sampled_from(list(PARTIES))


def after(lines, context, source):
    fired = []
    for line in lines:
        call = play(line, context, source)
        context, fired = replace(context, table=call.table), fired + call.play.fired
    return context, fired


def random_evening(random, context, length, make_line=likely_line):
    for _ in range(length):
        try:
            context, _ = after([make_line(random, context.table)], context, random)
        except Refusal:
            continue
        yield context

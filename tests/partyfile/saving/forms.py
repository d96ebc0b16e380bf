"""One party in every form that a party file may take."""

from tests.game import SAMPLE

_PREP = """
[[monster]]
name = "Goblin"
hp = 4

[[threat]]
name = "guard"
in = "1d6 rounds"
running = true
"""

FORMS = {
    "sample": SAMPLE,
    "shorthand": f"""
[[character]]
name = "Hild"
class = "Fighter 5"
hp = 18
str = "18/76"
dex = "16 (+3)"
ab = 2
save = "F4"
rages = "3/3"
inventory = ["6 torches", "2 rations"]

[[character]]
name = "Wren"
hp = 9
stats = {{ str = +1, dex = 0, wis = -1 }}
saves = {{ D = 11, W = 12, P = 14, B = 16, S = 15 }}
weapon = "mace (1d6)"

[[retainer]]
name = "Hob"
stats = "AC 6, HD 2, hp 9, THAC0 18, MV 120, Save F2"

[[retainer]]
name = "Ogg"
hp = "59 (7d10+21)"
attack = "club +2 (2d6)"
{_PREP}""",
    "scattered": f"""
System = 'under'
[[Characters]]
  Name = 'Hild'
  "Hit Points" = "11/18"
  Armor-Class = "4"
  xp = "4,200"
  [Characters.Stats]
  Strength = 13
  DEX = 9
  [Characters.counters]
  torches = 2
  rations = 3
{_PREP}
[[Characters]]
name = "Wren"
cur_hp = 3
max_hp = 9
stats = {{ agility = 16, str = 9 }}
skills.locks = "35%"
skills.swim = 2
story = \"\"\"
[not a heading]
hp = 1 # and no comment\"\"\"
[Ruling]
climb = "str difficult"
[[hireling]]
name = "Hob"
hd = "1"
""",
    "headed": f"""
rulings.climb = "str"
[character.Hild]
max_hp = 18
stats.str = 13
counters = {{rations=2,torches=1}}
[character."Old Wren".stats]
dex = 16
[character.Mab]
name = "Mab"
hp = 3
max_hp = 5
[retainer.Hob]
hp = 3
{_PREP}""",
    "plain": f"""[Hild]
hp = 18
str = 13
[Hild.skills.swim]
ranks = 1

[Wren]
hp = 9
cur_hp = 4
{_PREP}""",
    "single": f'[character]\nname = "Ivo"\nhp = 12\n[stats]\nstr = 9\ndex = 15\n{_PREP}',
    "flat": f'name = "Ivo"\nhp = 12\nlevel = 2\n[abilities]\nstr = 9\ndex = 15\n{_PREP}',
    "inline list": f"""
clock = {{ start = 21:00:00 }}
character = [
  {{ name = "Hild", hp = 18, str = 13, counters = {{ rations = 2 }} }},  # first
  {{ name = "Wren", hp = 9, stats.dex = 16, stats.str = 9, counters.rations = 1 }},
]
{_PREP}""",
    "inline entries": f"[character]\nHild = {{ hp = 18, str = 13 }}\nWren.hp = 9\nWren.dex = 16\n{_PREP}",
    "curled": f"[[character]]\nname = “Ivo O’Dell”\nhp\xa0= “8/12”\nclass = ‘Thief’\nstr = 9\n{_PREP}",
    "nobody": 'name = "Later"',
}

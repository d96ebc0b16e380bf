"""The party's panes and list, the selected creature and At hand, read from the real screen."""

NAMES = ["Hild", "Wren", "Brother Anselm", "Mab", "Osric", "Thorgrim", "Ysolde", "Pip", "Old Tam"]
GHOUL = """
[[monster]]
name = "Ghoul"
hd = 2
ac = 6
morale = 9
attacks = "2 x claw (1d3 + paralysis), bite (1d6)"
special = "silent"

[[encounter]]
name = "crypt"
monsters = ["20 ghoul"]
"""


def party_of(count, system="ose"):
    text = f'name = "Test"\nsystem = "{system}"\n'
    for place, name in enumerate(NAMES[:count]):
        text += f"""
[[character]]
name = "{name}"
class = "Fighter"
level = 3
hp = {10 + place}
ac = {place + 1}
thac0 = 19
save_as = "F3"
stats = {{ str = 16, dex = 10, con = 13, int = 9, wis = 8, cha = 11 }}
weapons = ["sword 1d8"]
skills = {{ listen = "2 in 6", locks = "20%" }}
counters = {{ sleep = 2, xp = 4200 }}
"""
    return text + GHOUL

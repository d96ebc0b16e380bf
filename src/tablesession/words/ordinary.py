"""Everyday words that lie one key away from a keyword or a likely name, and so are never taken for slips."""

_WORDS = """
    about above after again alley allow alone altar alter amber angel angle ankle armor armour arrow aside
    badge badger bands banish barge barn baron barrel bars based basin batch bath beach beads beams beans
    beard bears beast beats bees bell bells belt bench bend berry bind birds bite black blade blame bland
    blank blast blaze bleed blend bless blind blink block blond blood bloom blow board boars boast boat
    bolt bolts bonds boned bones books boots bored bound bowl brace braid brain brand brass brave bread
    break breath breathe breed bribe brick bride bridge bring broad brook broom build bunch burns burnt burst
    cabin cable candle cards carry carts carve catch cause cave caves cells chain chair chalk champ chant
    chaos charge charm chart chase chasm cheat check cheek cheer chess chest chief child chill chime choke
    claim clamp clash clasp class claws clean clear cliff climb cling cloak clock close cloth cloud clown
    coast coins color colour count court cover crabs crack craft crane crash crate crawl creak creek creep
    cross crowd crown crows crush crust curse curve dance danger death depth dies dire dive doors dragon
    drain drake drank drawn dread dream dress dried drift drill drink drive drone drown drums drunk dwarf
    earth eight elder enter event ever evert faint fair false fangs fault feast feint fence fetch fever
    field fiend fight fire fired first flail flame flank flare flash flask fleet flesh flies flight fling
    flint float flock flood floor flour flown flows fluid flute force forge forth found frame fresh fright
    frogs from front frost fruit fumes gates gaze gazes ghost ghoul giant glade gland glare glass glide
    globe gloom glove goats goblet golden golem gourd grain grand grant grape grasp grass grate grave graze
    grease great greed green greet grill grind groan ground group grove growl guard guest guide guild guilt
    hall halls halt hammer hands harbor hardy harden harper harpy haste hatch haunt heads heard heart hearth
    heave heavy hedge held helm hill hills hilt hinge hoard hold holes honey honor hooks horde horns horse
    hound house human hunger hunter hurt idiot irons knife knight knock knots ladder lair lance large latch
    later lead learn least leave ledge lever light lions liver locks loose lower magic march marsh match
    medal metal might mimic miner mines minor minuet money moose motor mould mound mount mouse mouth noise
    noose north other paint panel pants parry parts party pasty patch pause peace pearl petrol phase piece
    pikes pipes pitch place plain plane plank plant plate plaza point poison pools porch portal posts pouch
    pound power press price pride prison prize probe prone props prove prune pulse purge purse quack quake
    quest quiet quill quilt quirk quite raise range ranger rats raven reach react ready rider ridge right
    rings rinse river roads roast robes rocks rogue roofs rooms roots ropes rouge rough rouse route ruins
    runes salt scale scare scent score scout scrap scrape scream screen screw scroll seals search secrete
    sense sentry serve sewer shade shadow shaft shake shame shape shard share shark sharp shave sheep sheet
    shelf shell shift shine shirt shock shoot shore short shout shove shovel shrine sight signs silver
    skill skull slash slate slave sleep sleet slice slide slime sling slink slit slope slow smash smell
    smelt smile smite smith smoke snack snail snake snare sneak snore sound south space spade spare spark
    spawn speak spear speed spell spend spice spider spike spill spilt spine spire spirit spit spite splat
    splint spoil spoon spore sport spray spring sprint sprite stack staff stage stain stair stairs stake
    stalk stall stamp stand stare stars start stash state statue status steak steal steam steed steel steep
    steer steps stick stiff still sting stink stock stoke stone stool store storm story stove strap straw
    stream street stride strike string strip stroke strong stuck study stuff stump stung stunt swamp swarm
    swear sweat sweep swift swing sword sworn table taste teach tears teeth tents their there thief thing
    think third thorn those three throat throne through throw thrown tides tiger tight timber timer toads
    tools tooth torch torn touch tough towel tower trace track trade trail train traps trash tread treat
    trees trial tribe trick tried troll troop truce trunk trust tunes tunnel turds turfs turned under unite
    untie urns valley vault vines viper voice wagon waist walls wands wards waste watch water waves weeds
    weeps wheat wheel when where while whips white whole wight winch winds wines wings witch woods words
    works world worms worse wound wraith wrath wreath wreck wrist write revive would
"""

ORDINARY = frozenset(_WORDS.split())

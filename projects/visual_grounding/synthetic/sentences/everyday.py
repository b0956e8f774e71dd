"""Everyday names for things, and what people want them for."""

from functools import cache

from .lexicon import OTHER_NAMES

# Each line has names for one thing.
_SAME = """
couch, sofa, settee, loveseat, davenport
armchair, arm chair, easy chair, lounge chair, sofa chair, recliner, comfy chair
office chair, desk chair, swivel chair, computer chair, rolling chair, task chair
folded chair, folding chair
stool, barstool, bar stool
ottoman, footstool, footrest, pouf, pouffe, hassock, foot rest
bed, cot, mattress
bunk bed, bunk, loft bed
desk, workstation, work desk, writing desk, workdesk
dining table, dinner table, kitchen table
coffee table, cocktail table, low table
end table, side table, accent table
nightstand, night stand, bedside table, night table, bedside cabinet
dresser, chest of drawers, bureau, drawers
cabinet, cupboard, cabinets, sideboard, credenza
kitchen cabinet, kitchen cabinets, kitchen cupboard, kitchen unit
file cabinet, filing cabinet, file drawers
wardrobe, closet, armoire, wardrobe closet, wardrobe cabinet, clothes closet
tv stand, media console, entertainment center, tv unit
bookshelf, bookcase, book shelf, book case, bookshelves
shelf, shelves, shelving, shelving unit, rack
counter, countertop, worktop, kitchen counter, counter top, work surface
refrigerator, fridge, icebox, freezer
mini fridge, minibar, small fridge
stove, cooker, range, hob, stovetop, cooktop, burner
range hood, extractor fan, cooker hood, vent hood
microwave, microwave oven
toaster, toaster oven
coffee maker, coffee machine, espresso machine, coffee pot, coffeemaker
kettle, tea kettle, teapot
dish rack, drying rack, drainer
water cooler, water dispenser, water fountain, drinking fountain
washing machine, washer, laundry machine
clothes dryer, dryer, tumble dryer
sink, basin, washbasin, wash basin, hand basin
bathroom vanity, vanity, vanity unit
toilet, loo, lavatory, wc, commode, john, toilet bowl, potty
bathtub, tub, bath, bath tub
shower, shower stall, shower cubicle
toilet paper, loo roll, toilet roll, toilet tissue, bathroom tissue
paper towel roll, kitchen roll, paper towels
soap dispenser, soap, hand soap
towel, hand towel, bath towel, washcloth
bar, grab bar, handrail, rail, handicap bar, railing
scale, scales, weighing scale
door, doors, exit, entrance, way out, entry
doorframe, doorway, door frame
window, windowpane
blinds, shades, blind, window shade
curtain, curtains, drapes, drape, drapery
radiator, heater, heating, space heater
fireplace, hearth, mantel
column, pillar, post
stairs, staircase, steps, stairway
picture, painting, photo, artwork, photograph, print, portrait, art, picture frame
mirror, looking glass
whiteboard, white board, dry erase board, marker board
blackboard, chalkboard, black board
bulletin board, notice board, noticeboard, pinboard, corkboard
clock, wall clock, timepiece, alarm clock
fire extinguisher, extinguisher
light switch, switch
tv, television, telly, tv set, flat screen, television set, tube
monitor, computer screen, screen, display, computer monitor
laptop, notebook computer, macbook, portable computer
computer tower, computer, pc, desktop, desktop computer, cpu
telephone, phone, landline, handset
speaker, loudspeaker, stereo
copier, photocopier, copy machine, xerox machine
lamp, light, reading light, lantern
piano, upright piano
pillow, cushion, throw pillow
blanket, duvet, quilt, comforter, throw, bedspread, covers
clothes, clothing, laundry, garments, outfit
jacket, coat, hoodie, parka
hat, cap, beanie
shoes, shoe, sneakers, trainers, footwear, boots, slippers, sandals
backpack, rucksack, knapsack, book bag, school bag, back pack, daypack
bag, handbag, purse, tote, sack
suitcase, luggage, baggage, travel case, valise
trash can, bin, garbage can, trash bin, rubbish bin, wastebasket, dustbin, trash, garbage, trashcan, waste bin, wastepaper basket, litter bin, waste basket, garbage bin
recycling bin, recycle bin, recycling, recycling can
bucket, pail
laundry hamper, hamper, laundry basket, clothes basket
storage bin, container, storage container, crate, storage box
box, carton, cardboard box, package, parcel, boxes
tissue box, tissues, kleenex, box of tissues
book, books, novel, textbook, paperback
paper, papers, document, paperwork
bottle, water bottle, flask
cup, mug, glass, tumbler, teacup
plate, dish
plant, houseplant, potted plant, pot plant, flowers, fern, greenery
toy, stuffed animal, teddy bear, doll, plush
cart, trolley
ladder, stepladder, step ladder
bicycle, bike, cycle
vacuum cleaner, vacuum, hoover
person, man, woman, human
rug, carpet, mat, doormat
remote, remote control, clicker
power outlet, socket, outlet, plug socket, power strip
dumbbell, weights, barbell
"""
# Things that the generator has no shape for. Objects are renamed to these, to widen the vocabulary.
_OTHER_THINGS = """
air conditioner, air purifier, apple, apron, aquarium, ashtray, banana, banner, barrel, bathrobe,
beanbag, belt, binder, birdcage, blender, board, bread, briefcase, broom, brush, cable, cage, cake,
calculator, calendar, camera, can, candle, case, cat, chandelier, charger, chest, coat rack, cooler,
cooking pot, crib, crutches, cutting board, dartboard, decoration, detergent, divider, dog, drill,
drum, dumbbell, dustpan, easel, envelope, exercise bike, fire alarm, flag, folder, foosball table,
fork, frying pan, furnace, game console, glasses, globe, gloves, guitar case, hair dryer, hammer,
hanger, headphones, helmet, hose, humidifier, iron, jar, keys, knife, knife block, ledge, lid,
locker, lunch box, machine, magazine, mailbox, map, marker, medicine, microphone, mixer, modem, mop,
music stand, napkin, newspaper, notepad, organizer, paper bag, pen, pencil holder, pipe, pitcher,
pizza box, podium, pool table, power outlet, projector screen, radio, razor, remote, rice cooker,
robot, router, rug, safe, scanner, scarf, scissors, scooter, sewing machine, shampoo, shirt,
shredder, skateboard, smoke detector, soap dish, socks, sponge, spoon, spray bottle, stand, stapler,
statue, step stool, stroller, surfboard, tablet, tape, tennis racket, tent, thermos, thermostat,
toolbox, toothbrush, toothpaste, treadmill, tripod, trophy, typewriter, umbrella, vent, violin,
wallet, watch, watering can, wheelchair, windowsill, yoga mat, dining table
"""

# What serves a purpose; what one then does, after "to"; and other ways to say that one needs it.
_PURPOSES = """
chair;armchair;couch;stool;bench;office chair;folded chair | sit;sit down;sit on;take a seat;rest my legs;have a seat;take the weight off my feet;perch on | my feet hurt;my legs are tired;i can't stand any longer
couch;armchair | lounge;relax on;curl up with a book;sit comfortably;sprawl out;chill out
bed;bunk bed | sleep;sleep in;lie down;take a nap;nap;get some rest;spend the night;crash;doze off;go to sleep;turn in | i am sleepy;i am exhausted;it is bedtime;i am so tired;i can't keep my eyes open
ottoman | put my feet up;rest my feet on;prop up my feet
desk | work;study;do my homework;write a letter;get some work done;work at;do paperwork
table;dining table | eat;eat dinner;have lunch;serve the meal;put my plate down;play cards;eat at
refrigerator;mini fridge | keep food cold;chill the wine;get a cold drink;store the milk;put away the leftovers;keep things cool;get some ice;grab a beer;keep the groceries fresh;freeze the peas;get a snack | i am hungry;the butter is melting;this needs to stay cold
microwave | heat up leftovers;warm up my food;reheat my coffee;make popcorn;defrost the meat;heat my lunch quickly | my soup has gone cold
stove;oven | cook;cook dinner;boil pasta;fry an egg;bake a cake;roast a chicken;make soup;bake cookies;cook on
toaster | make toast;toast bread;brown a bagel
coffee maker | make coffee;brew coffee;get an espresso;get some caffeine;have a cup of coffee | i need caffeine
kettle | boil water;make tea
sink | wash my hands;wash up;rinse a cup;brush my teeth;get some water;wash my face;fill a glass;wash the dishes;rinse the vegetables;run the tap | my hands are dirty;my hands are sticky
dishwasher | load the dirty dishes;clean the plates
dish rack | dry the dishes;let the plates drain
water cooler | get a drink of water;refill my bottle;drink some water | i am thirsty
cup | drink from;drink out of;pour my tea into;hold my coffee
toilet;urinal | pee;use the bathroom;relieve myself;go to the restroom;flush | nature calls;my bladder is full
bathtub;shower | take a bath;bathe;have a soak;wash myself;take a shower;wash my hair;get clean | i am sweaty
towel;paper towel dispenser | dry my hands;dry off;dry myself;wipe my hands;dry my hair | my hands are wet;i am dripping wet
soap dispenser | lather my hands;get some soap
mirror | see myself;check my hair;look at myself;see my reflection;do my makeup;check my outfit;see how i look;fix my tie;see my face | how do i look
scale | weigh myself;check my weight
trash can | throw this away;throw away a wrapper;toss the rubbish;get rid of this junk;dispose of waste;discard a used tissue;dump the scraps;chuck this out;throw out a banana peel;put my litter in | this is garbage
recycling bin | recycle;recycle this bottle;recycle old paper;drop off empty cans
laundry hamper | put my dirty clothes;toss my dirty socks;drop my used shirt
washing machine | wash my clothes;do the laundry;clean my shirts
clothes dryer | dry my clothes;dry the wet laundry
wardrobe;coat rack | hang my coat;hang up my shirts;hang my clothes;hang a dress
dresser | keep my socks;put away folded clothes;store my underwear
cabinet;shelf | store things;put things away;keep supplies;stow this
bookshelf | put my books;shelve a novel;keep books;return a book;store books
book | read;read a story;read before bed;look something up
file cabinet | file these papers;store documents;keep the records;archive the folders
tv | watch a movie;watch the news;watch the game;watch a show;watch netflix;watch cartoons;catch the match;see a film;binge a series;change the channel;watch something
computer tower;laptop;monitor | check my email;browse the web;go online;write some code;look at a spreadsheet
keyboard | type;type on;type an email;enter my password
mouse | click on things;move the cursor
telephone | make a call;call someone;ring my mother;call the front desk;dial a number | something is ringing
printer;copier | print;print a document;print my tickets;make a copy;copy these pages;scan a form;get a hard copy
projector | show my slides;project a film
speaker;radio | listen to music;play a song;turn up the volume
piano;guitar | play music;play a tune;practice my scales;make some music;play some chords
guitar | strum;strum a song
whiteboard;blackboard | draw a diagram;write on;brainstorm;sketch an idea;explain an equation;write notes for everyone
bulletin board | pin a note;post a flyer
lamp;ceiling light;light switch | get some light;light the room;read by;brighten the room;see better;brighten things up | it is too dark;i can't see a thing;it is getting dim in here
window | look outside;get some fresh air;see the view;let in some air;see outside;check the weather;air the room;let in daylight;see the street | it is stuffy in here
curtain;blinds | block the sun;keep out the light;get some privacy;darken the room;shut out the glare | the sun is in my eyes;it is too bright
door | leave;get out;leave the room;go outside;exit;get out of here;let someone in;go out;lock up | someone is knocking
radiator;fireplace | warm up;get warm;warm my hands;heat the room;turn up the heat | i am cold;it is freezing in here;it is chilly
fan;air conditioner | cool down;cool off;get a breeze | it is too hot in here;i am boiling
blanket | cover myself;wrap up in;keep warm in bed;snuggle under
pillow | rest my head on;lay my head on;put under my head;support my back
clock | tell the time;check the time;know the time;see if i am late | what time is it
picture | admire some art;look at some art
plant | water;do some gardening;prune;care for something green
backpack;bag | carry my books;carry my things;take my stuff to school;carry on my back
suitcase | pack for a trip;pack for my holiday;take to the airport;travel with | i have a flight tomorrow
shoes | wear on my feet;put on my feet;go running in
jacket;clothes | wear;put on;get dressed;wear outside
bicycle | ride;ride to work;pedal;go cycling
ladder;step stool | reach the ceiling;climb up;reach something high
stairs | go upstairs;go down a floor
vacuum cleaner;broom | clean the carpet;clean the floor;sweep up the crumbs
tissue box | blow my nose;wipe my nose | i have a runny nose
toilet paper | wipe with
fire extinguisher | put out a fire;fight the flames | something is on fire
counter | chop vegetables;prepare food;make a sandwich
dumbbell;treadmill | work out;exercise;lift;get fit
ball;toy | play with;play catch;amuse the kids
"""


def _lines(text: str, separator: str) -> list[list[str]]:
    return [line.split(separator) for line in text.strip().split("\n")]


SYNONYMS = {name: names for names in _lines(_SAME, ", ") for name in names}
OTHER_LABELS = " ".join(_OTHER_THINGS.split()).split(", ")
# Each has the labels that serve it, the things that one does, and perhaps some complaints.
PURPOSES = [[part.split(";") for part in parts] for parts in _lines(_PURPOSES, " | ")]


def main_name(name: str) -> str:
    return SYNONYMS.get(name, [name])[0]


@cache
def is_called(label: str, name: str) -> bool | None:
    """Whether a name means objects with this label. None where people would disagree."""
    thing, meant = main_name(label), main_name(name)
    if thing == meant or thing.endswith(f" {meant}") or (thing, meant) == ("armchair", "chair"):
        return True
    for first, second in ((thing, meant), (meant, thing)):
        if second in map(main_name, OTHER_NAMES.get(first, ())) or first.endswith(f" {second}"):
            return None
    return None if label.endswith(name) else False

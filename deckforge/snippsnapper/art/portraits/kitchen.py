"""Monsters of the kitchen and the tea table."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import cheeks, eye, eyes, gasp, grin, smile
from deckforge.snippsnapper.art.hats import bow, top_hat
from deckforge.snippsnapper.art.limbs import arm, bat_wing, boot, horn, leg, shine, shoe, toes
from deckforge.snippsnapper.art.outlines import blob, box, fluffy, oval, polygon, spots, star, tube, twin
from deckforge.snippsnapper.art.props import biscuit, fork, maraca, teacup
from deckforge.snippsnapper.art.scenery import backdrop, bubbles, drop, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def wobbly_wilma(s: Sketch) -> None:
    backdrop(s, c.YELLOW, 0)
    s.solid(c.WHITE, oval(50, 88, 42, 7))
    jelly = blob(
        "40,26 52,23 66,27 70,44! 75,50 73,64! 79,72 81,85! 64,89 36,89 19,85! 19,73 25,64! 26,50 34,43!"
    )
    s.solid(c.BERRY, jelly, *arm("27,60 16,57 12,48", 5), *arm("73,58 84,56 88,46", 5))
    s.line(
        "46,29 44,37",
        "58,29 59,37",
        "33,74 32,86",
        "67,75 68,86",
        "50,80 50,87",
        width=0.9,
        colour=c.dark(c.BERRY, 0.45),
    )
    shine(s, c.BERRY, "24,81 24,75 27,70", 2.4)
    shine(s, c.BERRY, "39,36 41,31", 2.4)
    s.solid(c.WHITE, "42,24 45,18! 50,15 56,12! 60,17! 65,23 54,27")
    s.line("57,9 59,4 63,2")
    s.solid(c.RED, oval(56, 11, 3.8))
    eye(s, 42, 51, 7.6, -0.4 - 0.3j, lashes=-1, pupil=0.48)
    eye(s, 59, 49, 7.6, 0.4 + 0.4j, lashes=1, pupil=0.48)
    cheeks(s, 50, 62, 17, c.PINK)
    s.small(c.THROAT, "39,66 43,63.5 48,65.5 53,63 58,65 62,64 61,70 56,72 51,71 45,73 40,71")
    s.small(c.WHITE, box(46, 65, 4, 3.4))
    whoosh(s, "13,66 11,71 13,76 11,81", "87,64 89,69 87,74 89,79", "29,28 26,33 27,38", "75,26 78,31 77,36")


def spaghetti_betty(s: Sketch) -> None:
    backdrop(s, c.GREEN, 26)
    noodle = c.light(c.YELLOW, 0.3)
    s.cord(noodle, "26,58 14,56 10,48 14,42", "72,58 84,60 88,52", width=2.8)
    with s.at(88, 50, 1.1, 4):
        fork(s)
    s.solid(noodle, fluffy(twin("50,22 68,28 76,48 76,66 50,68"), 14, 0.3))
    for _ in s.both_sides():
        s.cord(noodle, "50,22 34,22 22,32 21,42 26,42 24,36 16,34", width=2.4)
        s.cord(noodle, "50,24 36,30 29,44 31,54 24,64", "50,27 42,32 35,34 32,28 38,25", width=2.4)
    s.solid(c.RED, "38,22 44,15 56,15 63,22 61,28 57,26 53,31 49,26 43,28")
    s.solid(c.BROWN, fluffy(oval(51, 12, 6.5), 9, 0.2))
    s.small(c.GREEN, "55,8! 60,3 66,4! 62,9")
    eyes(s, 50, 43, 6, 7.6, -0.7j, lashes=True)
    cheeks(s, 50, 52, 15, noodle)
    grin(s, 50, 53, 8, 9, "gap")
    bowl = twin("50,67 84,66! 76,82 62,89! 64,93! 50,93")
    s.solid(c.BLUE, bowl)
    with s.inside(bowl):
        s.flat(c.WHITE, *spots("26,74,2.4 38,78,2.4 50,75,2.4 62,78,2.4 74,74,2.4 50,84,2.4"))
    s.cord(noodle, "27,62 21,66 17,76 12,82 8,79", "68,62 69,72 73,80 78,86 84,86", "34,62 33,70", width=2.4)


def broccolossus(s: Sketch) -> None:
    backdrop(s, c.ORANGE)
    s.solid(c.RED, "42,56! 62,54! 78,60 96,62! 89,69! 93,79! 82,78! 78,88! 58,80")
    stalk = twin("48,30 66,32! 61,48 61,66 62,79 48,82", 48)
    s.solid(c.LIME, stalk, tube("41,78 37,86", 7), tube("55,78 60,86", 7), tube("36,63 22,62 15,50", 6))
    s.solid(c.LIME, fluffy(oval(14, 47, 4), 5, 0.3))
    s.solid(c.LIME, tube("61,61 72,67 62,73", 5))
    boot(s, 37, 93, c.RED, 0.85)
    boot(s, 60, 93, c.RED, 0.85, flip=True)
    s.solid(c.PINE, fluffy(blob("48,7 70,12 80,27 68,35 48,32 28,35 17,27 26,12"), 13, 0.45))
    s.line("28,22 31,18 36,19", "43,15 48,12 52,15", "59,20 64,18 68,22", "44,26 48,23 52,26", colour=c.MINT)
    s.solid(c.NAVY, twin("48,41! 56,38.6 66,39! 61,49 54,51 48,48.6!", 48), pen=0.7)
    eyes(s, 48, 44.6, 4, 7, -0.2, lid=c.NAVY, slant=8, droop=0.1)
    grin(s, 48, 53.6, 8, 8.4, "fangs", -5)
    s.small(c.YELLOW, star(48, 70, 6.4))


def cakeface_kate(s: Sketch) -> None:
    backdrop(s, c.TEAL)
    for _ in s.both_sides():
        s.cord(c.WHITE, "40,80 39,89", width=2.4)
        shoe(s, 39, 93, c.BERRY)
        s.solid(c.TAN, *arm("22,62 12,58 8,49", 3.6))
    s.solid(c.TAN, box(19, 48, 62, 34, 5))
    s.solid(
        c.PINK, "18,50 24,46 76,46 82,50 81,59 76,57 72,61 67,54 58,55 50,53 42,55 33,54 28,62 24,57 19,58"
    )
    for x, colour, lean in ((38, c.BLUE, -12), (50, c.RED, 0), (62, c.GREEN, 12)):
        with s.at(x, 27, turn=lean):
            s.small(colour, box(-1.6, -12, 3.2, 13))
            s.line("-1,-3 1,-5", "-1,-7 1,-9", colour=c.WHITE)
            drop(s, 0, -16.4, 1.25, colour=c.YELLOW)
    s.solid(c.TAN, box(29, 26, 42, 21, 4))
    s.solid(c.WHITE, "28,28 33,24 67,24 72,28 70,34 66,30 58,31 50,29 42,31 34,30 30,35")
    eye(s, 41, 39, 6, 0.3j + 0.2, lashes=-1)
    s.line("54,40 59,36 64,40", "64,40 66.6,38.4", width=1.4)
    grin(s, 50, 59, 17, 17, "gap")
    cheeks(s, 50, 69, 24, c.TAN)
    s.solid(c.WHITE, fluffy(oval(50, 82, 31, 1.6), 22), pen=0.8)
    for x, y, colour in (
        (16, 30, c.BERRY),
        (22, 18, c.YELLOW),
        (82, 22, c.BLUE),
        (86, 34, c.YELLOW),
        (76, 12, c.RED),
    ):
        s.small(colour, star(x, y, 2.8, turn=x))


def lady_slurpington(s: Sketch) -> None:
    backdrop(s, c.PINK)
    s.cord(c.SKY, "76,48 90,46 92,60 78,74", width=4)
    pot = twin("54,34 74,42 81,62 73,80 54,85", 54)
    s.solid(
        c.SKY, pot, tube("34,68 21,60 19,44 10,40", 12, 5), *leg("45,82 44,90", 4), *leg("63,82 64,90", 4, 1)
    )
    shine(s, c.SKY, "34,52 37,46 41,43")
    drop(s, 8, 51, 1.1, colour=c.TAN)
    drop(s, 9, 63, 1.1, colour=c.TAN)
    with s.at(12, 90, 1.35, flip=True):
        teacup(s)
    with s.at(56, 34, turn=8):
        s.solid(c.BERRY, fluffy(blob("4,-8 8,-20 20,-27 18,-16"), 9, 0.3))
        s.line("5,-8 11,-18 18,-25", width=0.7)
        s.solid(c.PURPLE, twin("0,-12 10,-9 14,0! 0,0", 0), oval(0, -14, 2.8))
        s.solid(c.PURPLE, tube("-21,0 0,1.6 21,0", 3.4))
        s.small(c.WHITE, fluffy(oval(-7, -4, 2.4), 6, 1))
        s.flat(c.ORANGE, oval(-7, -4, 1.5))
    eyes(s, 52, 51, 6, 8, -0.4 + 0.6j, lid=c.LILAC, droop=0.52, lashes=True)
    cheeks(s, 52, 61, 16, c.SKY, 4)
    s.small(c.WHITE, "47,65! 50,66! 48,71!", "54,66! 57,65! 56,71!")
    s.small(c.RED, twin("52,62.6! 54.6,61.4 59,64! 52,67.6", 52))
    s.line("46,64 52,64.8 58,64", width=0.6)
    s.small(c.WHITE, *(oval(54 + x, 79 - x * x / 62, 2.2) for x in range(-20, 21, 5)))


def count_crumbula(s: Sketch) -> None:
    backdrop(s, c.RED, 20)
    for _ in s.both_sides():
        with s.at(36, 56, 1.15, 6):
            bat_wing(s, c.NAVY)
        s.solid(c.LILAC, "33,34! 27,20 28,6! 38,13 45,25!")
        s.flat(c.PINK, "34,28! 31,14! 40,24!")
        s.solid(c.RED, polygon("24,46 50,50 42,62"))
        s.solid(c.LILAC, *leg("45,76 44,84", 3.2))
    s.solid(c.NAVY, oval(50, 66, 14, 14))
    s.flat(c.WHITE, polygon("42,54 58,54 50,76"))
    head = oval(50, 39, 21, 17)
    s.solid(c.LILAC, head)
    with s.inside(head):
        s.flat(c.INK, twin("50,15 74,20! 72,36! 61,26 50,33!"))
    eyes(s, 50, 38, 5.2, 8.6, 0.6 + 0.4j, lid=c.LILAC, slant=16, droop=0.3)
    cheeks(s, 50, 46, 15, c.LILAC, 2.8)
    smile(s, 50, 46.5, 9, "fangs", 0.35)
    with s.at(50, 59, 0.65):
        bow(s, c.RED)
    with s.at(72, 76, 1.35, 10):
        biscuit(s)
    s.solid(c.LILAC, *arm("59,68 65,73", 3.4))
    s.small(c.TAN, *spots("78,84,1.2 72,88,1 82,91,1.3"))


def toasty(s: Sketch) -> None:
    backdrop(s, c.SKY, 34)
    with s.at(74, 56, 0.8, -8, flip=True):
        bat_wing(s, c.YELLOW)
    s.solid(c.YELLOW, polygon("89,72 96,62 98,76"))
    for _ in s.both_sides(62):
        horn(s, "56,20 53,12 55,5", 5.5)
    head = blob("62,15 76,24 75,40 60,48 40,47 33,38 38,30 48,27")
    s.solid(c.RED, head, blob("62,40 74,54 81,76 70,90 50,88 47,70 52,52"), tube("72,84 88,85 94,73", 11, 3))
    belly = oval(58, 72, 9.5, 16)
    s.small(c.CREAM, belly)
    with s.inside(belly):
        s.line(*(f"46,{y} 58,{y + 2} 70,{y}" for y in range(60, 86, 6)), width=0.7, colour=c.TAN)
    s.solid(c.RED, oval(47, 89, 8, 4.5), oval(72, 89, 8, 4.5))
    toes(s, 45, 93.4)
    toes(s, 71, 93.4)
    eyes(s, 61, 27, 5.8, 6.2, -0.7, pupil=0.42)
    s.flat(c.INK, *spots("39,35,1 45,33.6,1"))
    smile(s, 54, 41, 11, "fangs", 0.12, -6)
    s.flat(c.PINK, oval(69, 38, 3.2, 2.2))
    s.cord(c.BROWN, "48,70 16,50", width=1)
    s.solid(c.ORANGE, "8,46 7,34 11,26! 14,32! 19,16! 23,30! 27,27! 28,42 18,54")
    s.flat(c.YELLOW, "11,44 13,36! 16,38! 19,29! 24,42 18,50")
    with s.at(17, 50, turn=32):
        s.solid(c.WHITE, box(-6, -4.6, 12, 9.2, 2.6))
        s.flat(c.BROWN, box(-6, -4.6, 5, 9.2, 2.4))
    s.solid(c.RED, *arm("53,60 42,65", 4.4))


def baby_eggbert(s: Sketch) -> None:
    backdrop(s, c.LILAC)
    s.solid(c.MINT, *leg("41,84 38,90", 6), *leg("59,84 62,90", 6, 1), tube("68,76 82,78 88,70", 8, 2))
    with s.at(17, 52, 0.95, -20):
        maraca(s)
    s.solid(c.MINT, oval(50, 47, 22, 21), *arm("32,60 22,58 18,53", 4.6), *arm("68,60 78,56 81,51", 4.6))
    shell = blob("26,60! 33,68! 41,62! 50,70! 59,62! 67,68! 74,60! 70,79 50,88 30,79")
    s.solid(c.CREAM, shell)
    s.flat(c.TAN, *spots("36,76,2.4 56,80,3 65,74,1.8 45,82,1.4"))
    horn(s, "35,32 29,27 28,21", 5, c.YELLOW)
    with s.at(56, 28, turn=20):
        s.solid(c.CREAM, "-17,3! -12,-11 0,-17 12,-11 17,3! 11,-1! 6,4! 0,-1! -6,4! -11,-1!")
        s.flat(c.TAN, *spots("-4,-9,2.4 6,-7,1.6"))
    eyes(s, 50, 44, 7, 10, -0.1j, pupil=0.72)
    cheeks(s, 50, 54, 16, c.MINT)
    s.solid(c.ORANGE, oval(50, 56, 6.6, 4), pen=0.8)
    s.cord(c.YELLOW, oval(50, 60, 3.2), width=1.1)
    s.small(c.YELLOW, oval(50, 56, 2.2))


def baron_von_burp(s: Sketch) -> None:
    backdrop(s, c.LIME, 40)
    for _ in s.both_sides(46):
        s.solid(c.ORANGE, oval(16, 80, 8, 11, -25), oval(15, 91, 10, 3))
    body = twin("46,38 68,43 79,62 73,84 46,92", 46)
    s.solid(c.ORANGE, body, *spots("33,39,10 59,39,10"))
    with s.inside(body):
        s.small(c.PURPLE, "10,68! 46,72 82,68! 82,96! 10,96!")
        s.small(c.CREAM, twin("46,72 60,71! 46,88!", 46))
    s.flat(c.dark(c.ORANGE, 0.3), *spots("20,54,1.8 24,49,1.2 72,54,1.8"))
    with s.at(46, 73, 0.8):
        bow(s, c.RED)
    with s.at(43, 29, 1.05, -10):
        top_hat(s)
    eye(s, 33, 39, 6, 0.3, lid=c.ORANGE, droop=0.5)
    eye(s, 59, 39, 6.6, 0.3 - 0.3j, pupil=0.4)
    s.cord(c.YELLOW, oval(59, 39, 8), width=1)
    s.line("67,42 72,58 68,70", width=0.6)
    gasp(s, 47, 60, 10, 7.5)
    for _ in s.both_sides(46):
        s.small(c.WHITE, "46,50! 39,48.6 32,52 26,48! 29,56 38,56.4 46,53!")
        s.solid(c.ORANGE, *arm("21,70 24,79 31,81", 4.6))
    bubbles(s, "64,60,2.6 83,48,4.6 85,26,10 70,16,3.2", c.GREEN)


PORTRAITS = (
    wobbly_wilma,
    spaghetti_betty,
    broccolossus,
    cakeface_kate,
    lady_slurpington,
    count_crumbula,
    toasty,
    baby_eggbert,
    baron_von_burp,
)

"""Monsters out of tales and adventures."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import beads, brows, cheeks, eye, eyes, gasp, grin, shut_eyes, smile
from deckforge.snippsnapper.art.hats import bow, crown, pirate_hat, wizard_hat
from deckforge.snippsnapper.art.limbs import arm, boot, horn, leg, shine, toes
from deckforge.snippsnapper.art.outlines import (
    blob,
    box,
    fluffy,
    furry,
    heart,
    oval,
    polygon,
    spots,
    star,
    tube,
    twin,
)
from deckforge.snippsnapper.art.props import duck, spoon, teacup
from deckforge.snippsnapper.art.scenery import backdrop, drop, note, sparkles, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def captain_tanglefoot(s: Sketch) -> None:
    backdrop(s, c.TEAL, 40)
    with s.at(88, 46, turn=6):
        s.solid(c.light(c.GREY), "-1.6,-3! -2,-18 3,-30! 4.6,-16 2,-3!", pen=0.85)
        s.small(c.YELLOW, tube("-5,-3 5,-3", 1.8))
    for path in ("40,62 30,76 16,80 9,72 14,68", "58,62 68,78 82,84 90,77 85,73"):
        s.solid(c.dark(c.CORAL), tube(path, 9, 2.4))
    s.solid(c.BROWN, polygon("56,80 63,80 61,93 58,93"))
    arms = ("36,56 22,60 12,52 13,42 19,43", "62,56 76,62 86,57 88,46", "44,62 42,78 35,90 26,89 27,84")
    s.solid(
        c.CORAL,
        twin("49,22 68,30 71,48 64,66 49,70", 49),
        *(tube(a, 9, 3) for a in arms),
        tube("56,64 59,78", 9),
    )
    s.flat(
        c.CREAM,
        *spots(
            "24,61.6,1.3 18,59,1.2 13.6,54.6,1 74,63,1.3 80,62.6,1.2 85,60,1 43,78,1.3 40.6,84,1.2 36.6,89,1"
        ),
    )
    s.line("30,50 69,32", width=1.2)
    s.solid(c.INK, "35,42! 46,39! 47,46 42,50 36,48", pen=0.5)
    eye(s, 58, 44, 6.4, -0.4, lid=c.CORAL, slant=-14, droop=0.26)
    grin(s, 50, 54, 11, 10, "row", -8)
    s.flat(c.YELLOW, box(53.8, 54, 3, 3.4))
    with s.at(48, 27, 1.3, -7):
        pirate_hat(s)


def little_boo_peep(s: Sketch) -> None:
    backdrop(s, c.PURPLE, 22)
    s.cord(c.TAN, "80,88 82,34 83,22 90,19 93,26", width=2)
    with s.at(82, 38, 0.7, -10):
        bow(s, c.SKY)
    s.solid(c.PINK, fluffy(oval(49, 32, 23, 22), 15))
    sheet = blob("49,17 66,26 70,50 73,76 67,82 60,77 53,83 46,77 38,83 33,76 24,77 29,52 32,26")
    s.solid(c.WHITE, sheet, tube("67,56 80,55", 8, 6))
    beads(s, 49, 38, 3.6, 8.6)
    brows(s, 49, 30.6, 9, -20, 1)
    cheeks(s, 49, 45.4, 13, c.PINK, 3.8)
    gasp(s, 49, 46.6, 2, 2.5)
    with s.at(49, 57, 0.95):
        bow(s, c.PINK)
    s.solid(c.WHITE, tube("31,56 23,52", 7, 5.6), shaded=False)
    s.flat(c.WHITE, oval(33.6, 57, 4.4, 5.4))
    s.line("13,86 13,93", "22,86 22,93", width=1.8)
    s.solid(c.WHITE, fluffy(oval(18, 82, 8, 5), 9))
    s.solid(c.SLATE, oval(11, 77, 4.6, 5), oval(5.6, 75, 2.6, 1.3, 30), pen=0.8)
    eye(s, 11, 76.6, 2.4, 0.6 - 0.4j)
    sparkles(s, "14,26,3.6 10,46,2.4")


def queen_bossyboots(s: Sketch) -> None:
    backdrop(s, c.YELLOW, 42)
    s.solid(c.PURPLE, twin("50,40 68,44 80,72! 50,70"))
    for _ in s.both_sides():
        s.cord(c.LIME, "42,56 38,66", width=3)
        boot(s, 37, 92, c.RED, 2.35)
        s.small(c.YELLOW, star(37, 74, 4))
    with s.at(84, 48, turn=8):
        s.cord(c.YELLOW, "0,6 0,-16", width=1.4)
        s.solid(c.BERRY, heart(0, -20, 5.6), pen=0.85)
    s.solid(c.LIME, *arm("34,47 21,43 14,33", 4), *arm("66,48 76,52 83,48", 4))
    s.solid(c.WHITE, fluffy(oval(50, 52, 19, 5.6), 13))
    s.flat(c.INK, *spots("36,54,0.9 45,57,0.9 55,57,0.9 64,54,0.9"))
    s.solid(c.ORANGE, fluffy(oval(50, 29, 21, 10), 10))
    s.solid(c.LIME, oval(50, 37, 18, 15.6))
    with s.at(52, 22, 1.15, 7):
        crown(s)
    eyes(s, 50, 33, 5, 7, -0.5, lid=c.PURPLE, slant=12, droop=0.4, lashes=True)
    cheeks(s, 50, 41, 13, c.LIME, 2.6)
    gasp(s, 49, 45, 6, 4.6, "fangs")


def sir_wobbleknees(s: Sketch) -> None:
    backdrop(s, c.GREEN)
    with s.at(20, 58, 1.3, -14):
        spoon(s)
    s.solid(
        c.BLUE,
        *leg("40,70 47,80 38,90", 4.6),
        *leg("60,70 53,80 62,90", 4.6, 1),
        *arm("36,56 27,62 21,58", 4),
    )
    s.solid(c.GREY, *spots("46,80,3.4"))
    s.solid(c.GREY, *spots("54,80,3.4"))
    s.solid(c.GREY, twin("50,46 63,50 65,72! 50,74"))
    s.line("36,66 50,68 64,66", width=0.8)
    s.solid(c.RED, fluffy(blob("50,16 52,6 64,4 74,14 62,12"), 9, 0.3))
    for _ in s.both_sides():
        horn(s, "34,26 26,23 25,15", 5.4)
    s.solid(c.GREY, twin("50,14 65,20 68,36 68,51! 50,54"))
    s.solid(c.INK, box(35, 26, 30, 14, 6), pen=0.5)
    eyes(s, 50, 33, 5.2, 6.4, 0.45 - 0.3j, pupil=0.36)
    s.line("42,44 42,49", "47.4,44.6 47.4,50", "52.6,44.6 52.6,50", "58,44 58,49", width=1.3)
    shine(s, c.GREY, "38,22 43,18.6")
    shield = twin("70,53 82,52! 80,68 70,78!", 70)
    s.solid(c.YELLOW, shield)
    with s.at(70, 69):
        duck(s)
    for _ in s.both_sides():
        whoosh(s, "38,77 36,80 38,83", "33,76 31,80 33,84")
    with s.at(86, 27, 0.75, 24):
        bow(s, c.CREAM)
        s.line("0,-2 -2,-7", "0,-2 2,-7", width=0.7)
    drop(s, 75, 42, 1, -40)


def awoo_stu(s: Sketch) -> None:
    backdrop(s, c.BLUE, 32)
    fur, muzzle = c.mix(c.SLATE, c.PURPLE, 0.45), c.light(c.LILAC)
    s.solid(c.YELLOW, oval(19, 18, 13))
    s.flat(c.ORANGE, *spots("14,15,2.4 22,23,3 23,12,1.5"))
    s.solid(fur, furry(blob("68,86 76,72 80,58 90,52! 93,70 84,86"), 13, 2))
    s.solid(fur, "62,28! 72,16 84,15! 82,28 72,38!")
    s.flat(c.PINK, "70,28! 79,20! 75,31!")
    s.solid(fur, furry(twin("55,50 68,58 73,80 68,90 55,90", 55), 20, 1.8))
    s.flat(muzzle, "46,60 54,58 60,62 57,74 52,80! 46,72")
    s.solid(fur, tube("44,70 43,88", 6.6), oval(41, 90, 6, 3.4))
    s.solid(fur, tube("60,73 59,88", 6.6), oval(58, 90, 6, 3.4))
    s.line("38,90 38,93", "42,90 42,93", "56,90 56,93", "60,90 60,93", width=0.7)
    s.solid(c.RED, tube("42,56 55,60 68,54", 3.6), pen=0.8)
    s.small(c.YELLOW, oval(53, 64, 3))
    s.solid(fur, "46,28! 50,14 58,7! 63,18 62,28!")
    horn(s, "64,26 66,17 64,10", 5.4, c.YELLOW)
    s.solid(fur, furry(oval(56, 39, 19, 16, 20), 18, 2.4))
    with s.at(46, 39, turn=22):
        s.solid(muzzle, "7,0 2,-7 -9,-10 -14,-5 -10,6 -2,11")
        s.solid(c.INK, oval(-11, -8, 3.4, 2.6, -20), pen=0.4)
        gasp(s, -4, 2.6, 3.6, 4.6, "fangs")
    with s.at(58, 32, turn=24):
        shut_eyes(s, 0, 0, 3, 6.4, happy=True)
    s.flat(c.PINK, oval(64, 43, 3.6, 2.4, 24))
    note(s, 24, 48, -12)
    note(s, 14, 62, -20)
    sparkles(s, "90,38,3 40,8,2.6")


def grand_korintibus(s: Sketch) -> None:
    backdrop(s, c.MINT, 34)
    s.cord(c.BROWN, "16,92 17,60 15,36", width=2)
    s.solid(c.YELLOW, "20,12! 21,22 16,31 5,33! 12,37 23,32 26,21 22.6,12!")
    s.line("22.4,18 20,30 11,35", width=0.6)
    s.solid(c.SKY, *arm("26,60 18,58", 4.4), *arm("76,60 84,50", 4.4), oval(42, 91, 7, 3), oval(64, 91, 7, 3))
    s.solid(
        c.PURPLE,
        twin("53,42 68,50 78,89! 53,90", 53),
        polygon("40,50 24,55 26,70 38,66"),
        polygon("66,50 78,53 82,67 68,68"),
    )
    s.flat(c.YELLOW, star(36, 82, 3), star(70, 81, 3.6), star(75, 61, 2), star(30, 62, 2))
    s.solid(c.SKY, oval(53, 39, 17, 14), "38,40! 27,33! 38,33!", "68,40! 79,33! 68,33!")
    s.solid(c.WHITE, "36,42! 44,48 53,46 62,48 70,42! 69,58 60,72 56,80 62,86! 50,84 44,72 37,58")
    s.line("45,60 49,70", "60,60 56,70", width=0.7, colour=c.GREY)
    for x, y, gaze in ((43, 37, -0.7 - 0.4j), (63, 37, -0.8 - 0.3j), (53, 34, -0.7 - 0.5j)):
        eye(s, x, y, 4.6, gaze)
    gasp(s, 53, 53.6, 2.6, 3)
    for _ in s.both_sides(53):
        s.small(c.WHITE, "53,45! 46,45.6 38,52! 47,52 53,49!")
    s.solid(c.BLUE, oval(53, 44.4, 4, 3.2), pen=0.8)
    with s.at(54, 26, 1, 3):
        wizard_hat(s)
    sparkles(s, "8,20,3.6 31,10,2.6 90,36,3")


def king_snippsnapper(s: Sketch) -> None:
    backdrop(s, c.RED, 38)
    s.solid(c.GREEN, tube("72,84 88,84 95,70", 12, 2))
    s.solid(c.RED, "58,50! 76,48 84,66 88,88! 60,88!")
    s.solid(c.THROAT, "58,38! 22,32! 30,45 24,58! 58,52!", shaded=False)
    s.flat(c.TONGUE, oval(42, 52, 13, 3.4, -10))
    s.small(
        c.WHITE,
        *(
            polygon(f"{x - 3},{y} {x + 1},{y + 8} {x + 3.4},{y + 1.6}")
            for x, y in ((13, 27), (22, 30), (31, 33), (40, 36))
        ),
    )
    s.small(
        c.WHITE,
        *(
            polygon(f"{x - 3},{y} {x - 1},{y - 7} {x + 3},{y - 1}")
            for x, y in ((17, 61), (26, 58), (35, 55.6))
        ),
    )
    jaws = blob(
        "6,19 12,13 20,18 44,22 60,19 75,27 77,48 76,68 76,86 60,90 47,84 "
        "46,66! 30,68 13,68 11,62! 36,55 55,45! 32,35 8,27"
    )
    s.solid(c.GREEN, jaws, *spots("51,22,8 64,23,8"), *leg("52,84 50,89", 8), *leg("70,84 70,89", 8))
    s.flat(c.INK, oval(13, 18.6, 1.5, 1))
    s.flat(c.PINE, *spots("27,25,1.3 33,27,1.6 38,26,1"))
    s.small(c.light(c.LIME), oval(57, 76, 8, 10))
    s.line("50,73 64,73", "50,79 64,79", width=0.6)
    s.solid(c.WHITE, fluffy(oval(62, 60, 17, 3.4, -14), 12))
    s.flat(c.INK, *spots("52,63,0.9 62,60,0.9 72,57,0.9"))
    s.solid(c.GREEN, *arm("73,68 67,75", 4.6))
    with s.at(62, 16, 0.9, 12):
        crown(s)
    eyes(s, 57.4, 24, 5.4, 6.2, -0.3 + 0.2j)
    s.flat(c.PINK, oval(65, 40, 4.4, 3))
    s.line("54,41.6 57,45 55,49")
    toes(s, 45, 93.6)
    toes(s, 66, 93.6)


def pinchy_malone(s: Sketch) -> None:
    backdrop(s, c.TAN, 38)
    s.solid(c.TAN, "78,22! 74,14! 86,14! 83,22! 94,32 92,44 76,45 71,34")
    s.flat(c.dark(c.TAN, 0.5), star(83, 35, 4.6))
    for _ in s.both_sides():
        for path in ("30,72 15,74! 10,86", "33,76 22,81! 20,92", "39,79 32,85! 32,93"):
            s.cord(c.RED, path, width=2.4)
        s.cord(c.RED, "43,54 41,38", width=3)
    s.cord(c.RED, "28,62 15,58 15,46", "72,62 84,62 86,56", width=3.6)
    s.solid(c.RED, "15,48 5,39 6,26 12,20! 13,32 16,36! 20,31 22,23! 27,32 24,43")
    s.solid(c.RED, "86,58 78,52 78,42! 84,48! 88,40! 94,48 92,55")
    shell = twin("50,50 70,54 78,66 68,79 50,82")
    s.solid(c.RED, shell)
    with s.inside(shell):
        s.small(c.WHITE, "18,68! 50,72 82,68! 82,90! 18,90!")
        s.line("18,71.4 50,75.6 82,71.4", "18,76.4 50,80.6 82,76.4", width=2.2)
    s.solid(c.NAVY, *spots("40,35,9 60,35,9"), box(40, 31, 20, 7))
    eyes(s, 50, 35, 5.6, 10, -0.9, lid=c.RED, slant=8, droop=0.34)
    with s.at(51, 25, turn=-6):
        s.solid(c.SLATE, "-16,0! -10,-8 4,-10 16,-5 16,1!", tube("-22,1 14,1", 2.4))
    cheeks(s, 50, 61, 18, c.RED)
    smile(s, 51, 61, 11, "fang", 0.3, -8)


def zib_from_next_door(s: Sketch) -> None:
    backdrop(s, c.NAVY, 0)
    s.flat(c.light(c.YELLOW, 0.35), "38,70! 62,70! 76,93! 50,97 24,93!")
    with s.at(48, 91, 0.9, -24):
        teacup(s)
    with s.at(50, 60, turn=-7):
        s.solid(c.light(c.SKY), twin("0,-46 22,-36 28,0! 0,0", 0), pen=0.8, shaded=False)
        s.line("-22,-22 -19,-32 -12,-39", width=2, colour=c.WHITE)
        s.line("0,-32 1,-44 6,-51", width=1.3)
        s.solid(c.BERRY, oval(7, -52, 3))
        s.solid(c.LIME, twin("0,-34 17,-27 15,-12 6,-5! 9,2! 0,2", 0), *arm("8,-1 18,-4 22,-11", 3))
        eye(s, 0, -28, 3.4)
        eyes(s, 0, -19.6, 4.4, 7.6)
        s.line(oval(-7.6, -19.6, 5.6), oval(7.6, -19.6, 5.6), width=1.2, colour=c.RED)
        grin(s, 0, -10, 4.4, 4.6)
        s.flat(c.INK, twin("0,-13 5,-12.6 11.6,-14! 7,-9.4 0,-10.6!", 0))
        s.small(c.PINK, twin("0,-19 3.2,-14 0,-11.6", 0))
        s.solid(c.SLATE, oval(0, 10, 16, 6))
        s.solid(c.GREY, twin("0,-2 26,-3! 44,5! 26,11 0,12.6", 0))
        for x, colour in ((-28, c.RED), (-14, c.YELLOW), (0, c.TEAL), (14, c.YELLOW), (28, c.RED)):
            s.small(colour, oval(x, 6.4 - x * x / 400, 2.6))
    sparkles(s, "11,24,4 88,24,3 86,78,3.6 13,80,2.4")


PORTRAITS = (
    captain_tanglefoot,
    little_boo_peep,
    queen_bossyboots,
    sir_wobbleknees,
    awoo_stu,
    grand_korintibus,
    king_snippsnapper,
    pinchy_malone,
    zib_from_next_door,
)

"""Monsters that sing, dance and show off."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import cheeks, eye, eyes, gasp, grin, shut_eyes, smile
from deckforge.snippsnapper.art.hats import bow, crown, viking_helmet
from deckforge.snippsnapper.art.limbs import arm, boot, horn, leg, shoe, stripes
from deckforge.snippsnapper.art.outlines import (
    blob,
    box,
    fluffy,
    furry,
    oval,
    polygon,
    spots,
    star,
    tube,
    twin,
)
from deckforge.snippsnapper.art.props import doughnut, maraca, playing_card, wand
from deckforge.snippsnapper.art.scenery import backdrop, drop, note, sparkles, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def madame_screechini(s: Sketch) -> None:
    backdrop(s, c.PURPLE, 36)
    s.solid(c.TEAL, *arm("66,56 82,54 90,44", 5), *arm("34,56 18,60 9,54", 5))
    gown = twin("50,48 68,54 78,72 84,91! 67,94 50,94")
    s.solid(c.RED, gown)
    s.line("38,70 34,88", "62,70 66,88", "50,74 50,88", width=0.8, colour=c.dark(c.RED, 0.45))
    s.solid(c.CREAM, fluffy(oval(50, 91, 33, 1.4), 20), pen=0.8)
    for _ in s.both_sides():
        s.solid(
            c.YELLOW,
            *(oval(x, y, 4, 4.6) for x, y in ((31, 34), (29, 41), (28, 48), (28, 55))),
            "28,59! 32,68! 23,67!",
        )
        with s.at(28, 60, 0.55):
            bow(s, c.BLUE)
    s.solid(c.TEAL, twin("50,22 66,28 69,46 62,61 50,65"))
    with s.at(50, 25, 1.25):
        viking_helmet(s)
    shut_eyes(s, 50, 33.5, 3.8, 8)
    for _ in s.both_sides():
        s.line("39,35 37.6,37", "42,36 41.6,38.4", width=0.8)
    cheeks(s, 50, 43, 13.6, c.TEAL, 3)
    s.solid(c.BERRY, oval(50, 50.5, 9.6, 11.6), pen=0.7, shaded=False)
    gasp(s, 50, 50.5, 7, 9, "fangs")
    note(s, 84, 28, 14)
    note(s, 11, 39, -14)
    note(s, 16, 22, -6, c.BERRY)


def twinklestomp(s: Sketch) -> None:
    backdrop(s, c.PINK, 20)
    s.line("50,94 43,96! 39,94.6! 33,97", "54,94 62,96.6! 66,95! 71,96", width=0.9)
    s.solid(c.SLATE, tube("60,66 76,70 88,62", 12, 6), tube("48,68 50,80 52,89", 13, 5))
    s.solid(c.PINK, oval(52, 89, 3.6, 5), oval(90, 60, 3.6, 5, 45), pen=0.85)
    s.line("47,79 55,83", "55,78 48,84", "81,63 85,68", colour=c.PINK, width=1.2)
    s.solid(c.PINK, fluffy(oval(48, 64, 31, 6.6, -5), 17))
    body = twin("47,19 60,24 69,42 68,58 47,63", 47)
    s.solid(c.GREY, body, *arm("30,42 15,30 25,12", 7), *arm("66,42 80,40 88,30", 7))
    with s.inside(body):
        s.small(c.BERRY, "20,52! 47,55 74,50! 74,70! 20,70!")
    s.solid(c.light(c.PINK), fluffy(oval(48, 62, 24, 2.4, -5), 16), pen=0.8)
    with s.at(50, 20, 0.62, 10):
        crown(s)
    shut_eyes(s, 47, 31, 3.4, 8)
    cheeks(s, 47, 38, 14, c.GREY)
    s.solid(c.light(c.GREY, 0.3), oval(47, 37, 5, 3.6), pen=0.8)
    s.flat(c.INK, *spots("45.2,37.4,0.8 48.8,37.4,0.8"))
    smile(s, 47, 44.5, 12, "tusks", 0.26)
    sparkles(s, "74,14,4.6 84,20,2.6 14,78,4 22,85,2.4")


def the_great_muddlini(s: Sketch) -> None:
    backdrop(s, c.BLUE, 24)
    s.solid(c.ORANGE, "38,32 32,18 35,4! 44,14 47,30", "54,30 56,16 66,9 80,20! 66,19 62,32")
    s.flat(c.PINK, "40,27 36,17 36.6,10! 42,20")
    with s.at(15, 45, 1, -14):
        wand(s)
    with s.at(84, 48, 1.25, 14):
        playing_card(s)
    s.solid(
        c.ORANGE,
        furry(oval(50, 46, 20, 19), 22, 2),
        *arm("34,56 22,55 16,47", 4),
        *arm("66,56 78,57 83,51", 4),
    )
    eye(s, 42, 40, 6.6, 0.5 - 0.5j)
    eye(s, 58, 41, 5.4, -0.3 + 0.4j, lid=c.ORANGE, droop=0.3)
    smile(s, 50, 54, 6, "buck", 0.2)
    for _ in s.both_sides():
        s.flat(c.INK, "50,48.6! 44,48 38,50 33,46! 36,53 44,53 50,51.6!")
    s.small(c.PINK, oval(50, 48, 2.6, 1.9))
    s.solid(c.NAVY, "32,64! 68,64! 68,78 71,92! 50,94 29,92! 32,78")
    s.small(c.RED, polygon("32,68 68,68 68,74 32,74"))
    s.solid(c.NAVY, tube("21,63 50,66 79,63", 4.6))
    s.flat(c.YELLOW, star(50, 84, 5.4), star(39, 81, 2), star(61, 87, 2))
    sparkles(s, "26,17,3 14,72,3.6 87,76,3")


def rumba_shroom(s: Sketch) -> None:
    backdrop(s, c.LIME)
    for x, y, turn in ((17, 66, -26), (85, 56, 14)):
        with s.at(x, y, 1, turn):
            maraca(s)
    stem = blob("48,36 63,40 66,60 69,76 54,84 38,78 35,60 35,42")
    s.solid(
        c.CREAM,
        stem,
        *arm("38,66 26,71 18,67", 3.6),
        *arm("64,62 77,65 84,58", 3.6),
        *leg("47,80 46,90", 5),
        tube("62,78 72,84 79,81", 5),
        oval(81, 78, 3, 5, 20),
    )
    with s.at(47, 38, turn=-9):
        s.solid(c.TAN, oval(0, 0, 32, 6))
        cap = twin("0,-30 24,-22 37,-3 22,-1 0,-3", 0)
        s.solid(c.RED, cap)
        with s.inside(cap):
            s.flat(
                c.WHITE,
                *spots("-2,-19,6 -20,-12,4.6 18,-13,5 13,-28,3.6 -17,-26,3.6 32,-6,3.4 -33,-5,2.6 5,-7,2"),
            )
    shut_eyes(s, 50, 52, 3.4, 7.4, happy=True)
    cheeks(s, 50, 57, 11.4, c.CREAM, 2.8)
    grin(s, 51, 58, 7.6, 9.6, "sharp", -5)
    s.solid(c.TEAL, fluffy(oval(53, 76, 18, 2.6, -8), 12), pen=0.8)
    whoosh(s, "3,60 3,55 5,51", "94,37 97,41 97,46", "30,82 27,85", "33,86 31,89")


def disco_doris(s: Sketch) -> None:
    backdrop(s, c.PURPLE)
    s.line("15,2 15,12", width=0.8)
    ball = oval(15, 20, 8.6)
    s.solid(c.light(c.SKY), ball)
    with s.inside(ball):
        s.line(oval(15, 20, 3.6, 8.6), "5,17 15,18 25,17", "5,22.6 15,23.6 25,22.6", width=0.55)
    s.solid(
        c.BERRY,
        furry(oval(52, 33, 22, 21), 24, 3.4),
        *arm("68,38 80,28 84,14", 4.6),
        tube("34,44 21,53 35,60", 4.6),
    )
    flares = blob("37,56! 65,56! 67,72 80,89! 58,90! 52,68! 46,90! 22,89! 35,72")
    shoe(s, 33, 95, c.WHITE, 1.2)
    shoe(s, 70, 95, c.WHITE, 1.2, flip=True)
    s.solid(c.YELLOW, flares)
    with s.inside(flares):
        s.line("20,82 82,82", width=3, colour=c.TEAL)
        s.line("20,86 82,86", width=3, colour=c.ORANGE)
    s.solid(c.TEAL, box(36, 53, 30, 5, 1.6), pen=0.85)
    s.small(c.WHITE, box(48, 52, 6, 7))
    s.solid(c.YELLOW, star(42, 28, 11, waist=0.6, turn=-8), star(62, 28, 11, waist=0.6, turn=8), pen=0.8)
    s.flat(c.INK, star(42, 28, 7.4, waist=0.62, turn=-8), star(62, 28, 7.4, waist=0.62, turn=8))
    s.line("40,29 43,26", "60,29 63,26", colour=c.WHITE)
    grin(s, 52, 40, 10, 9, "fangs", -4)
    sparkles(s, "9,38,3 28,10,3 88,52,4 14,66,3")


def mighty_mo(s: Sketch) -> None:
    backdrop(s, c.SKY, 22)
    s.cord(c.GREY, "4,20 50,13 96,20", width=1.8)
    for x in (13, 87):
        with s.at(x, 20, 1.05):
            doughnut(s)
    for _ in s.both_sides():
        horn(s, "44,30 39,27 39,21", 4.6)
        s.solid(c.PURPLE, *leg("45,78 42,84 43,90", 3.6))
    torso = twin("50,26 62,30 66,44 73,52 66,68 58,80 50,82")
    arms = [tube("30,52 18,45", 13), tube("16,43 23,30 30,19", 10, 6), oval(26, 45, 8), oval(30, 16, 4.6)]
    for _ in s.both_sides():
        s.solid(c.PURPLE, *arms)
        s.line("28,13 28.4,16", "31.4,12.6 31.8,15.6", width=0.7)
    s.solid(c.PURPLE, torso)
    vest = blob("33,52! 39,52! 50,61 61,52! 67,52! 66,68 58,80 50,82 42,80 34,68")
    s.solid(c.WHITE, vest, pen=0.8)
    stripes(s, c.RED, vest, 6)
    s.solid(c.YELLOW, box(37, 73, 26, 4.4), oval(50, 75, 4), pen=0.8)
    eye(s, 50, 37, 7, -0.3j, iris=c.TEAL, pupil=0.62)
    cheeks(s, 50, 45, 11.6, c.PURPLE, 2.8)
    grin(s, 50, 47.6, 7.6, 6.4, "gap")
    drop(s, 80, 64, 1, -30)


def topsy(s: Sketch) -> None:
    backdrop(s, c.CORAL, 34)
    for x, colour, path, turn in (
        (24, c.BLUE, "42,34 34,24 26,16", 140),
        (70, c.RED, "58,34 62,22 70,14", 205),
    ):
        stocking = tube(path, 5)
        s.solid(c.WHITE, stocking)
        stripes(s, colour, stocking, 5)
        shoe(s, x + (x > 50) * 1.6, 11, colour, 1.15, turn, flip=x < 50)
    s.solid(c.YELLOW, tube("66,42 82,44 88,34 82,30", 5, 2))
    s.solid(c.TEAL, "43,76! 41,88! 47,83! 50,91! 53,83! 59,88! 57,76!")
    body = twin("50,27 66,34 74,56 67,74 50,80")
    s.solid(c.YELLOW, body, *arm("30,62 21,74 22,87", 5), *arm("70,62 79,74 78,87", 5))
    with s.inside(body):
        s.small(c.GREEN, "20,20! 80,20! 80,42! 50,39 20,42!")
        s.flat(c.WHITE, *spots("42,33,1.6 50,31,1.6 58,34,1.6"))
    with s.at(50, 60, turn=180):
        eyes(s, 0, -6, 6.4, 8, 0.2j)
        cheeks(s, 0, 3, 16, c.YELLOW)
        grin(s, 0, 4, 11, 11, "fangs")
    whoosh(s, "10,30 12,22", "15,34 17,28")


def longlegs_larry(s: Sketch) -> None:
    backdrop(s, c.SKY, 40)
    for path in ("45,32 33,56 22,80", "55,32 70,51 70,80"):
        stilt = tube(path, 4)
        s.solid(c.YELLOW, stilt)
        stripes(s, c.PINE, stilt, 7)
    for x, y, turn, flip in ((21, 88, 8, False), (70, 88, 0, True)):
        with s.at(x, y, 1, turn, flip):
            boot(s, 0, 0, c.RED, 0.95)
            s.solid(c.YELLOW, *spots("-6.4,3.4,2.2 1.6,3.4,2.2"), pen=0.8)
    for _ in s.both_sides():
        horn(s, "42,13 37,9 37,3", 4.6)
    s.solid(
        c.MINT,
        furry(oval(50, 23, 17, 13.6), 22, 2),
        *arm("35,25 24,23 18,15", 3),
        *arm("65,25 75,27 82,21", 3),
    )
    eyes(s, 50, 19.6, 5.4, 6, 0.95j)
    cheeks(s, 50, 27.6, 11.6, c.MINT, 2.4)
    grin(s, 50, 28, 6, 6, "buck")
    s.solid(c.WHITE, fluffy(oval(17, 42, 9, 3), 7), fluffy(oval(85, 41, 6.6, 2.6), 6), pen=0.8)
    s.small(c.CREAM, polygon("42,93 42,85 52,85 52,93"))
    s.small(c.BLUE, polygon("40,85 47,78 54,85"))
    s.flat(c.INK, box(45.6, 88, 2.8, 5, 0.6))


def boingo(s: Sketch) -> None:
    backdrop(s, c.YELLOW, 16)
    whoosh(s, "30,72 27,82", "36,70 34,77")
    sparkles(s, "22,88,3.6 74,88,3 14,58,2.6", c.WHITE)
    with s.at(56, 38, turn=13):
        for y in (38, 32, 26, 20):
            s.cord(c.GREY, oval(0, y, 8, 3.4, -12), width=1.5)
        shoe(s, 2, 50, c.RED, 1.5)
        for _ in s.both_sides(0):
            s.line("-7,-18 -10,-24! -14,-22! -16,-28", width=1.2)
            s.solid(c.BERRY, oval(-17, -29, 3))
        s.solid(c.GREEN, oval(0, 0, 22, 19), *arm("-19,2 -30,-1 -35,-10", 4), *arm("19,2 29,-2 32,-12", 4))
        s.flat(c.light(c.GREEN, 0.4), *spots("-15,-8,2 15,-9,2.4 18,-3,1.4"))
        for x, y, gaze in ((-10, -6, -0.6j), (10, -6, 0.6j), (0, -11, 0.5)):
            eye(s, x, y, 5.2, gaze)
        grin(s, 0, 3, 13, 12, "gap")
        s.small(c.TONGUE, "1,11! 9,10! 12,18 8,22 3,18")
    whoosh(s, "66,72 64,82", "72,68 70,76")


PORTRAITS = (
    madame_screechini,
    twinklestomp,
    the_great_muddlini,
    rumba_shroom,
    disco_doris,
    mighty_mo,
    topsy,
    longlegs_larry,
    boingo,
)

"""Monsters from down the road."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import beads, brows, cheeks, eye, eyes, gasp, grin, smile
from deckforge.snippsnapper.art.hats import bow
from deckforge.snippsnapper.art.limbs import arm, horn, leg, stripes
from deckforge.snippsnapper.art.outlines import (
    blob,
    box,
    fluffy,
    furry,
    heart,
    oval,
    polygon,
    spots,
    tube,
    twin,
)
from deckforge.snippsnapper.art.props import flower
from deckforge.snippsnapper.art.scenery import backdrop, bubbles, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def granny_gnashers(s: Sketch) -> None:
    backdrop(s, c.CORAL, 34)
    s.cord(c.BROWN, "16,93 16,66 13,61 8,63 8,67", width=2)
    for _ in s.both_sides():
        s.cord(c.MINT, "43,82 43,90", width=2.6)
        s.solid(c.PINK, oval(40, 91, 7, 2.8))
        s.small(c.WHITE, fluffy(oval(37, 88, 1.8), 6))
    s.solid(c.MINT, *arm("34,64 24,69 18,66", 4), *arm("66,64 77,68 82,65", 4))
    s.line("77,76 79,67 85,67 87,76", width=1.2)
    s.solid(c.RED, "74,75! 90,75! 92,87! 72,87!")
    s.small(c.YELLOW, oval(82, 78, 1.5))
    dress = twin("50,54 64,60 70,84! 50,86")
    s.solid(c.PURPLE, dress)
    s.flat(
        c.WHITE,
        *(fluffy(oval(x, y, 1.1), 5, 1.1) for x, y in ((38, 79), (50, 80), (62, 79), (43, 72), (57, 72))),
    )
    s.cord(c.TAN, "36,6 64,16", width=1)
    s.solid(c.light(c.LILAC), oval(50, 12, 8.6, 7.6))
    s.solid(c.light(c.LILAC), fluffy(oval(50, 30, 22, 12), 11))
    s.solid(c.MINT, twin("50,25 66,30 75,48 68,62 50,67"))
    s.solid(c.light(c.LILAC), "30,34! 36,22 50,19 64,22 70,34! 58,30 50,24! 42,30")
    for _ in s.both_sides():
        s.solid(c.BERRY, oval(41, 38, 7.4, 6.6), "36,33! 29,30! 35,41!", pen=0.7, shaded=False)
    eyes(s, 50, 38, 4.6, 9, 0.1j)
    mouth = blob("50,49 66,46! 62,58 50,62.6 38,58 34,46!")
    s.solid(c.WHITE, mouth, shaded=False)
    with s.inside(mouth):
        s.line(mouth, width=3, colour=c.TONGUE)
        s.line("34,50! 39,55! 43,52.4! 47.6,57.4! 52,53! 56,57! 60.6,52! 64,54!", width=0.8)
    cheeks(s, 50, 47, 20, c.MINT, 2.6)


def tiny_terror(s: Sketch) -> None:
    backdrop(s, c.ORANGE, 38)
    # His shadow is as big as he feels.
    shadow = c.mix(c.light(c.ORANGE), c.PURPLE, 0.42)
    horns = (tube("44,26 34,17 35,4", 9, 0.6), tube("68,26 78,17 77,4", 9, 0.6))
    s.flat(
        shadow,
        furry(twin("56,19 75,27 80,54 70,76 56,80", 56), 26),
        *horns,
        *leg("48,76 46,90", 8),
        *leg("64,76 66,90", 8, 1),
    )
    s.flat(shadow, *arm("36,54 20,46 15,32", 8), *arm("76,54 88,46 90,34", 7))
    s.flat(c.light(c.ORANGE, 0.76), "40,33! 52,39! 45,43", "72,33! 60,39! 67,43")
    s.flat(
        c.light(c.ORANGE, 0.76),
        polygon("40,48 46,53 51,49 56,54 61,49 66,53 72,48 68,61 62,57 56,63 50,57 44,61"),
    )
    with s.at(33, 77, 1.2):
        for _ in s.both_sides(0):
            horn(s, "-5,-8 -9,-11 -8.6,-16", 3.4)
            s.solid(c.YELLOW, *arm("-9,2 -14,-1 -16,-5", 2.4), oval(-5, 12, 4, 2), pen=0.85)
        s.solid(c.YELLOW, furry(oval(0, 1, 11, 10), 16, 1.6))
        beads(s, 0, -1, 2, 4.6)
        brows(s, 0, -4.6, 4.4, 24, 1.1)
        cheeks(s, 0, 3, 7.6, c.YELLOW, 1.8)
        gasp(s, 0, 5, 3, 3, "fangs")
    with s.at(84, 91, 0.8, 8):
        flower(s)


def professor_peepers(s: Sketch) -> None:
    backdrop(s, c.LIME, 34)
    stalks = (
        ("38,52 22,46 12,40", 12, 38, 6, 0.6j, c.GREEN),
        ("62,52 78,48 88,42", 88, 40, 5.6, -0.7, c.BROWN),
        ("42,48 32,34 24,20", 24, 18, 7, -0.6 - 0.3j, c.BLUE),
        ("58,48 70,36 75,22", 76, 20, 6.6, 0.6 - 0.4j, c.ORANGE),
        ("50,46 47,36 50,24", 50, 23, 8, 0.2j, c.TEAL),
    )
    body = twin("50,42 66,50 72,72 80,90! 64,92 50,91")
    s.solid(c.BERRY, body, *(tube(path, 5.6, 3.4) for path, *_ in stalks))
    for _, x, y, r, gaze, iris in stalks:
        s.solid(c.BERRY, oval(x, y, r + 1.2, r * 1.1 + 1.2), shaded=False)
        eye(s, x, y, r, gaze, iris=iris, pupil=0.62)
    with s.at(50, 13, turn=-8):
        s.solid(c.NAVY, box(-7, -4, 14, 6))
        s.solid(c.NAVY, polygon("-15,-5 0,-9.6 15,-5 0,-1"))
        s.line("0,-5.6 13,-4! 13.6,3", colour=c.YELLOW, width=1.2)
    with s.inside(body):
        for _ in s.both_sides():
            s.small(c.WHITE, polygon("20,68 40,68 49,80 49,96 16,96"))
            s.small(c.WHITE, polygon("34,68 41,67 48,79 39,77"))
        s.flat(c.INK, *spots("54,84,0.9 54,88.6,0.9"))
    with s.at(50, 70, 0.8):
        bow(s, c.YELLOW)
    cheeks(s, 50, 56, 13, c.PINK, 2.8)
    grin(s, 50, 53, 9, 10, "buck")
    s.cord(c.BROWN, "76,80 82,70", width=2)
    s.solid(c.GREY, oval(86, 63, 8))
    bubbles(s, "86,63,5.8")
    s.solid(c.BERRY, oval(77, 78, 3.6))


def yep_and_nope(s: Sketch) -> None:
    backdrop(s, c.SKY, 32)
    s.solid(c.ORANGE, *leg("39,82 38,90", 7), *arm("32,64 18,66 11,58", 4.6), tube("42,60 32,44", 10))
    s.solid(c.BLUE, *leg("61,82 62,90", 7, 1), tube("58,60 69,44", 10), tube("68,62 82,69 70,77", 4.6))
    horn(s, "22,20 16,14 17,6", 5.4)
    horn(s, "35,18 39,12 37,5", 5.4)
    s.solid(c.ORANGE, oval(28, 32, 19, 17, -12))
    s.solid(c.NAVY, "62,24! 64,12! 70,18! 75,9! 78,18! 86,14! 84,26!")
    s.solid(c.BLUE, blob("72,20 87,24 91,42 84,52 60,50 55,36 59,24"))
    jumper = twin("50,56 66,57 72,72 68,85! 50,86")
    s.solid(c.CREAM, jumper)
    stripes(s, c.RED, jumper, 8)
    with s.at(28, 32, turn=-12):
        eyes(s, 0, -5, 5, 6, 0.5)
        cheeks(s, 0, 3, 13, c.ORANGE, 2.8)
        grin(s, 0, 3, 9.6, 10, "buck")
    with s.at(73, 36, turn=7):
        eyes(s, 0, -3, 5, 6.4, -0.8 + 0.3j, lid=c.BLUE, droop=0.48, slant=10)
        smile(s, 0, 10.6, 9, "tusks", -0.3)


def rusty_bleep(s: Sketch) -> None:
    backdrop(s, c.BERRY, 32)
    s.line("50,17 50,13! 54,11! 47,8! 51,6", width=1.2)
    s.solid(c.RED, oval(51, 5, 2.8))
    s.cord(c.GREY, "34,56 20,60 16,50", "66,56 78,64 84,58", width=3.4)
    s.line("27,57 27.6,61", "21,58 19,61.6", "72,59 70,63", "78,62 78,66", width=0.7)
    with s.at(85, 54, 1.2, 8):
        flower(s)
    s.cord(c.YELLOW, "10,42 11,48 19,48 21,41", "80,53 83,58 90,55", width=2.4)
    s.solid(c.SLATE, box(44, 42, 12, 40))
    s.solid(c.NAVY, box(26, 81, 48, 12, 6))
    s.small(c.GREY, *spots("33,87,3.4 44.4,87,3.4 55.6,87,3.4 67,87,3.4"))
    s.solid(c.TEAL, box(33, 50, 34, 27, 3))
    s.small(c.CREAM, box(38, 55, 16, 14, 2))
    s.flat(c.RED, heart(46, 62, 5))
    s.small(c.YELLOW, *spots("60.6,57,2 60.6,64,2"))
    s.solid(c.YELLOW, box(23, 25, 54, 10, 2))
    head = box(28, 16, 44, 30, 5)
    s.solid(c.TEAL, head)
    with s.inside(head):
        s.flat(c.TAN, fluffy(oval(70, 17, 7, 5), 7, 0.3), *spots("30,44,4 62,22,1"))
    s.solid(c.YELLOW, *spots("41,27,7.4 59,28,5.6"), pen=0.8, shaded=False)
    eye(s, 41, 27, 5, 0.3)
    eye(s, 59, 28, 3.4, -0.3)
    s.small(c.WHITE, "39,37! 61,37! 58,42.6! 42,42.6!")
    s.line("45,37 45,42.6", "50,37 50,42.6", "55,37 55,42.6", width=0.7)


def ah_choo_lulu(s: Sketch) -> None:
    backdrop(s, c.TEAL)
    s.solid(c.WHITE, "78,54! 80,42 90,36! 92,44 97,50! 90,54 88,62!", pen=0.85)
    s.flat(c.RED, *spots("85,46,1.2 90,49,1.2 85,54,1.2"))
    for _ in s.both_sides(58):
        s.solid(c.PINK, tube("50,32 45,22 46,15", 4, 3), oval(46, 13, 4.6, 2.6))
    s.solid(
        c.PINK,
        furry(twin("58,27 75,36 80,64 74,84 58,87", 58), 28, 2),
        *leg("50,83 49,90", 7),
        *leg("67,83 68,90", 7, 1),
    )
    s.solid(c.PINK, *arm("74,68 82,65 82,58", 4.6))
    s.solid(c.BLUE, tube("38,67 56,72 72,68", 6), polygon("44,70 52,71 50,85 41,83"))
    s.line("48,68 47,74", "56,69 56,75", "64,68 65,74", "42,79 50,80.6", colour=c.WHITE, width=1.6)
    s.solid(c.PINK, "56,45! 44,48 33,46 26,34! 13,44! 22,54 38,60 57,55!")
    s.solid(c.RED, oval(19, 38, 10.6, 5.4, -40))
    s.flat(c.THROAT, oval(16, 40.4, 2.6, 1.8, -40), oval(21.6, 35.6, 2.6, 1.8, -40))
    s.flat(c.PINK, oval(57, 50, 3, 6))
    s.line("37,50 35,56", "43,51 42,57", width=0.7)
    s.line("46,36 52,40! 46,42", "68,36 61,40! 68,43", width=1.4)
    s.flat(c.BERRY, oval(71, 49, 3.6, 2.4))
    gasp(s, 62, 59, 4.6, 5, "buck")
    whoosh(s, "12,32 6,26", "18,27 15,19", "8,39 2,37")
    s.cord(c.YELLOW, "5,9 10,8 10.6,12 7,13.6! 11,15.6 10,19.6 5,19", width=1.6)
    s.cord(c.LIME, "22,10! 29,11! 23,21", width=1.6)


def postie_flapdoodle(s: Sketch) -> None:
    backdrop(s, c.RED, 20)
    for _ in s.both_sides():
        s.solid(c.BLUE, "34,38! 20,30 6,16! 4,26 10,33! 4,34! 8,41 15,43! 11,47! 19,51 34,52!")
        s.line("12,32 24,40", "16,43 25,45", width=0.7)
        s.cord(c.ORANGE, "44,58 43,70", width=1.6)
    s.solid(c.SKY, furry(oval(50, 40, 19, 20), 22, 1.8))
    eyes(s, 50, 34, 6.4, 7, 0.2j, pupil=0.42)
    s.solid(c.ORANGE, twin("50,48 57,47! 50,57"))
    s.solid(c.YELLOW, twin("50,40 57,42 61,46! 50,51!"))
    s.small(c.WHITE, polygon("54,49 57.6,47.6 56.6,52"))
    with s.at(51, 22, turn=8):
        s.solid(c.RED, "-12,0! -15,-10! 0,-13 15,-10! 12,0!")
        s.solid(c.NAVY, "-13,-1! 13,-1! 4,3 -17,3!", pen=0.8)
        s.small(c.YELLOW, oval(0, -6.6, 2.6))
    with s.at(50, 79, turn=-5):
        s.solid(c.TAN, "-15,-9! 9,-9! 9,-5 12,-4! 12,0 15,0! 15,9! -15,9!")
        s.line("-2,-9 -2,9", "-15,2 15,2", colour=c.RED, width=1.4)
        s.small(c.WHITE, box(-12.6, -6.4, 7, 5, 0.4))
    for _ in s.both_sides():
        s.cord(c.ORANGE, "40,72 43,68! 46,72", width=1.4)
    for x, y, turn in ((16, 68, -20), (84, 70, 24)):
        with s.at(x, y, turn=turn):
            s.small(c.WHITE, box(-6, -4, 12, 8, 0.6))
            s.line("-6,-4 0,1! 6,-4", width=0.7)


def nightlight_nigel(s: Sketch) -> None:
    backdrop(s, c.NAVY, 0)
    s.flat(c.light(c.YELLOW, 0.5), oval(17, 28, 15))
    s.line("50,34 46,14 32,6 19,10 17,17", width=1.7)
    s.solid(c.YELLOW, twin("17,20 20,21! 24,29 17,36", 17))
    s.small(c.GREY, box(13.6, 17, 6.8, 4.4))
    s.line("15.6,23 15,29 17,27.6! 19,29 18.4,23", width=0.6)
    s.solid(
        c.TEAL, "78,60! 87,48 97,44! 93,60 97,76! 87,72", "56,34! 63,24! 67,31! 75,28! 75,36! 82,37! 76,48!"
    )
    body = blob("52,32 72,40 83,60 72,80 48,87 26,80 18,62 28,41")
    s.solid(c.NAVY, body)
    s.flat(c.SKY, *spots("68,48,1.8 74,54,1.3 66,55,1"))
    eyes(s, 44, 49, 7, 8.4, -0.5 - 0.6j, pupil=0.6)
    s.solid(c.THROAT, "20,64! 40,66 60,62! 52,76 36,80 24,74", shaded=False)
    s.small(
        c.WHITE,
        *(
            polygon(f"{x - 2.6},{y} {x - 1},{y - 9} {x + 2.6},{y + 0.6}")
            for x, y in ((26, 74), (35, 78), (44, 77), (53, 73))
        ),
    )
    s.solid(c.BLUE, tube("18,70 28,79 44,80 60,68", 4.4), pen=0.85)
    s.solid(c.TEAL, "65,68! 77,68 76,76 69,81!")
    s.flat(c.PINK, oval(61, 59, 3.4, 2.2))
    bubbles(s, "9,56,2.6 86,24,3.6 80,14,2.2 84,86,2.4")


def echo_echo(s: Sketch) -> None:
    backdrop(s, c.GREEN, 22)
    s.solid(c.TAN, tube("58,84 72,86 78,76", 3, 2), fluffy(oval(79, 73, 3, 4), 6, 0.3))
    for _ in s.both_sides():
        s.solid(c.TAN, "40,44! 34,24 18,12 5,20 4,42 14,60 36,62!")
        s.flat(c.PINK, "35,47! 29,29 18,19 10,24 10,41 17,54 33,56!")
        s.line("30,50 21,46 17,36 21,31", "31,45 26,41 25,37", width=0.9, colour=c.BERRY)
    s.cord(c.YELLOW, oval(13, 62, 3.4), width=1.1)
    s.solid(c.TAN, oval(50, 76, 12, 13), *leg("45,84 44,90", 4.6), *leg("55,84 56,90", 4.6, 1))
    s.flat(c.CREAM, oval(50, 79, 7, 7))
    s.solid(c.BERRY, "44,41! 42,30! 48,35! 51,26! 53,35! 59,31! 56,41!")
    s.solid(c.TAN, oval(50, 54, 18, 16))
    eyes(s, 50, 51, 5.6, 7, 0.6, pupil=0.64)
    gasp(s, 50, 63, 3.6, 4, "buck")
    cheeks(s, 50, 60, 12, c.TAN, 2.6)
    for _ in s.both_sides():
        s.solid(c.TAN, *arm("40,75 33,72 32,66", 3.2))
    whoosh(s, "45,20 50,18.4 55,20", "42,15 50,12.4 58,15", "39,10 50,6.4 61,10")


PORTRAITS = (
    granny_gnashers,
    tiny_terror,
    professor_peepers,
    yep_and_nope,
    rusty_bleep,
    ah_choo_lulu,
    postie_flapdoodle,
    nightlight_nigel,
    echo_echo,
)

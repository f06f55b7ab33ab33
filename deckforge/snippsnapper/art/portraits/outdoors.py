"""Monsters of the garden, the mountains and the weather."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import beads, brows, cheeks, eye, eyes, grin, smile
from deckforge.snippsnapper.art.hats import bow
from deckforge.snippsnapper.art.limbs import arm, boot, horn, shine, shoe, toes, tufts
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
from deckforge.snippsnapper.art.props import duck, ice_cream, sock, teacup, umbrella
from deckforge.snippsnapper.art.scenery import backdrop, drop, sparkles, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def drizzle_dot(s: Sketch) -> None:
    backdrop(s, c.BLUE, 0)
    s.small(c.SKY, "20,92 36,88 62,88 82,91 70,96 34,96")
    s.line("42,60 41,82", "57,60 58,82", width=2)
    boot(s, 41, 92, c.YELLOW)
    boot(s, 58, 92, c.YELLOW, flip=True)
    with s.at(77, 34, 1.25, -14):
        umbrella(s)
    s.line("74,50 80,44 77,35", "20,54 11,56 8,62", width=2)
    cloud = c.light(c.GREY, 0.35)
    s.solid(cloud, fluffy(blob("44,26 62,33 73,50 64,62 44,63 22,61 15,49 26,36"), 9, 0.42))
    s.small(cloud, *spots("77,35,2.6 8,63,2.6"))
    beads(s, 45, 46, 3.6, 10)
    brows(s, 45, 38.5, 10, -20)
    cheeks(s, 45, 53, 17, cloud, 4)
    smile(s, 45, 53, 4.4, "fang")
    for x, y in ((19, 74), (29, 72), (25, 83), (50, 75), (70, 72), (79, 68), (76, 81)):
        drop(s, x, y, 1.1, colour=c.BLUE)


def turbo_slurp(s: Sketch) -> None:
    backdrop(s, c.ORANGE, 42)
    s.solid(
        c.LIME,
        "5,90! 30,82 58,78 64,60 76,51 89,58 89,74 80,90 60,92",
        tube("71,56 66,36", 4),
        tube("82,56 84,36", 4),
    )
    s.solid(c.BLUE, oval(39, 64, 23))
    s.line("40,64 43,67 39,71 33,65 39,57 50,64 42,78 27,70 28,55 42,49 57,56", width=1.3)
    with s.at(38, 36, turn=-8):
        s.solid(c.ORANGE, "-16,-4! -24,-7 -34,-5! -29,-1! -36,3! -25,6 -16,4!")
        s.flat(c.YELLOW, "-16,-2.4! -28,0! -16,2.6!")
        s.solid(c.YELLOW, polygon("-19,-12 -6,-5 -6,5 -19,10 -15,0"))
        s.solid(c.RED, "-16,-5! 6,-6.4 20,0! 6,6.4 -16,5!")
        s.small(c.WHITE, oval(5, 0, 3))
        s.small(c.BROWN, box(-5, -6.6, 4, 15))
    s.cord(c.BROWN, "66,32 84,32", width=2)
    for x in (66, 84):
        s.solid(c.ORANGE, oval(x, 31, 7, 7.6))
        eye(s, x, 31, 4.8, 0.8, lid=c.LIME, droop=0.28, slant=14 if x < 70 else -14)
    grin(s, 78, 63, 8.5, 9.6, "buck", -10)
    s.solid(c.RED, tube("63,75 73,80 85,79", 3.4), "63,75! 52,76! 56,82!", pen=0.8)
    whoosh(s, "3,60 12,60", "1,68 11,68", "5,76 14,76")


def cuddles_mcprickle(s: Sketch) -> None:
    backdrop(s, c.PINK, 24)
    for _ in s.both_sides():
        s.line(
            "33,28 29,26", "38,19 35,16", "31,38 27,38", "11,44 7,45", "12,33 9,30", "20,36 24,34", width=0.9
        )
        s.line("16,56 13,59", "25,62 24,66", width=0.9)
    s.solid(
        c.GREEN,
        twin("50,15 65,23 68,48 65,74 50,76"),
        tube("36,58 20,53 15,36", 10),
        tube("64,58 80,53 85,36", 10),
    )
    s.line(
        "43,20 41,27",
        "57,20 59,27",
        "41,61 42,71",
        "50,63 50,71",
        "59,61 58,71",
        "15,38 18,49",
        "85,38 82,49",
        colour=c.PINE,
    )
    s.solid(c.BERRY, fluffy(oval(58, 14, 4), 6, 1.1), pen=0.8)
    s.small(c.YELLOW, oval(58, 14, 2.4))
    beads(s, 50, 37, 3.8, 8.4)
    brows(s, 50, 29.6, 8.6, -16, 1.1)
    cheeks(s, 50, 45, 12.5, c.GREEN, 3)
    grin(s, 50, 45, 7, 9, "fangs")
    s.solid(c.CORAL, polygon("31,76 69,76 65,93 35,93"))
    s.solid(c.CORAL, box(28, 71, 44, 7, 2))
    s.flat(c.WHITE, heart(50, 86, 4.6))
    s.small(c.RED, heart(20, 19, 5), heart(82, 18, 4), heart(84, 74, 3.4))


def mount_grumble(s: Sketch) -> None:
    backdrop(s, c.YELLOW, 44)
    s.solid(c.WHITE, fluffy(oval(24, 19, 8, 4), 6), fluffy(oval(79, 24, 6, 3), 5))
    s.solid(c.ORANGE, "42,32! 33,13! 44,19! 50,3! 56,18! 68,10! 59,32!")
    s.flat(c.YELLOW, "46,32! 43,24! 48,25! 50,15! 53,25! 59,21! 55,32!")
    s.solid(c.BROWN, "38,30! 62,30! 72,56 84,78 93,92! 50,94 7,92! 16,78 28,56")
    s.solid(c.RED, "37,29 50,28 63,29 67,43 63,45 59,38 55,42 50,37 45,40 41,38 37,48 33,45")
    eyes(s, 50, 57, 6, 8.4, 0.2j, lid=c.BROWN, slant=22, droop=0.3, pupil=0.42)
    brows(s, 50, 50.6, 8.4, 22, 3)
    cheeks(s, 50, 66, 18, c.RED, 4)
    teeth = blob("38,70 50,67.6 62,70 63,77 50,76 37,77")
    s.solid(c.WHITE, teeth, shaded=False)
    with s.inside(teeth):
        s.line("36,73.6 50,72 64,73.6", *(f"{x},66 {x},80" for x in (42, 47.4, 52.6, 58)), width=0.6)
    s.solid(
        c.BROWN, tube("26,64 13,66 11,56", 5), tube("74,64 87,66 89,56", 5), *spots("11,53,4.6 89,53,4.6")
    )
    s.solid(c.GREEN, fluffy(oval(22, 91, 8, 2.6), 7), fluffy(oval(78, 91, 6, 2.4), 6))
    s.line("32,84 36,82! 39,85", "62,86 66,83! 69,85", width=0.7)


def old_mossnose(s: Sketch) -> None:
    backdrop(s, c.LIME, 38)
    s.cord(c.GREY, "74,86 88,85 91,74", width=2)
    s.solid(c.PINE, "91,76 87,70 92,62! 96,70")
    s.solid(c.BROWN, box(53, 22, 4, 12))
    s.solid(c.PINE, twin("55,3! 62,12! 59,12! 66,23! 55,24", 55))
    for _ in s.both_sides():
        s.solid(c.GREY, "30,42! 18,37 10,38! 16,50 29,54!")
        s.flat(c.PINK, "26,45! 16,41.6! 20,48 26,50!")
    s.solid(c.GREY, twin("50,30 68,36 75,58 79,82 50,91"))
    s.solid(c.GREEN, fluffy(twin("50,62 70,56 70,74 50,89"), 13, 0.35))
    s.solid(c.GREEN, fluffy(twin("50,28 66,32 72,41 50,37"), 12, 0.4))
    s.small(c.CREAM, box(35, 26, 2.6, 6))
    s.small(c.RED, twin("36,21 41.6,26.6! 36,27", 36))
    s.flat(c.WHITE, *spots("34.4,24.4,0.9 38,24,0.8"))
    eyes(s, 50, 47, 5, 9.6, 0.7 - 0.1j, lid=c.GREY, droop=0.3, slant=-8)
    smile(s, 50, 70, 16, "tusks", 0.34)
    s.solid(c.mix(c.GREY, c.PINK, 0.55), twin("50,46 54,50 60,60 57,67 50,69"))
    s.solid(c.GREEN, fluffy(oval(54, 57, 2.6, 1.6, 40), 5, 0.4), pen=0.6)
    s.flat(c.SLATE, *spots("46,63,1.1 44,59.6,0.7"))
    with s.at(83, 37, 0.9):
        duck(s)
    s.solid(c.GREY, oval(30, 89, 11, 5), oval(70, 89, 11, 5))
    toes(s, 27, 93.6, 3.4)
    toes(s, 73, 93.6, 3.4)


def digger_doug(s: Sketch) -> None:
    backdrop(s, c.SKY, 0)
    with s.at(84, 62, turn=12):
        s.cord(c.TAN, "0,24 0,-22", width=2)
        s.solid(c.GREY, twin("0,-40! 6,-33 6.6,-22! 0,-22", 0))
    s.solid(c.SLATE, twin("47,24 64,32 69,56 70,82 47,84", 47), tube("66,62 81,64", 7))
    s.solid(c.PINK, *arm("80,64 84,63", 6))
    s.flat(c.light(c.SLATE), oval(47, 76, 12, 11))
    with s.at(46, 32, turn=-6):
        s.solid(c.YELLOW, twin("0,-17 14,-12 19,0! 0,0", 0))
        s.solid(c.YELLOW, tube("-22,1 0,0 22,1", 3))
        s.solid(c.RED, oval(0, -9, 5.6))
        s.small(c.WHITE, oval(0, -9, 3.4))
        whoosh(s, "0,-21 0,-26", "-8,-20 -11,-24", "8,-20 11,-24")
    s.small(c.WHITE, *spots("39,43,5.4 55,42,5.4"))
    beads(s, 47, 42.6, 1.7, 6.6)
    smile(s, 47, 56, 9, "buck", 0.3)
    for _ in s.both_sides(47):
        s.line("38,51 21,47", "38,53 20,55", width=0.6)
    s.solid(c.PINK, oval(47, 51, 7, 5))
    shine(s, c.PINK, "43.6,50 46,48.6")
    s.solid(c.BROWN, fluffy(blob("8,92! 22,80 48,79 76,80 92,92! 50,93"), 17, 0.3))
    s.solid(c.PINK, *arm("28,72 28,77", 8))
    s.flat(c.dark(c.BROWN, 0.45), *spots("42,87,1.4 56,85,1 70,88,1.6 18,89,1"))
    s.small(c.BROWN, *spots("13,68,2.4 9,58,1.6 17,62,1.2"))


def whirly_shirley(s: Sketch) -> None:
    backdrop(s, c.TEAL, 18)
    s.solid(c.LILAC, *arm("28,44 16,46 10,39", 3.6), *arm("72,44 84,49 90,43", 3.6))
    s.solid(c.WHITE, fluffy(oval(52, 91, 12, 2.4), 9))
    rings = ((52, 87, 4, 3), (57, 80, 8, 4.6), (57, 72, 12, 5.4), (52, 63, 17, 6.4))
    for (x, y, half, thick), colour in zip(rings, (c.LILAC, c.PURPLE) * 2, strict=True):
        s.solid(colour, oval(x, y, half, thick, -8))
    s.solid(c.LILAC, oval(49, 51, 22, 9, -6), oval(49, 39, 28, 10, -6))
    s.solid(c.PURPLE, oval(50, 24, 34, 7.6, -6), tube("22,28 11,25 9,18 14,16", 5, 1.6))
    s.solid(c.LILAC, oval(54, 16, 23, 5, -6), tube("70,15 84,13 87,7 82,5", 4.6, 1.4))
    s.line("28,27 44,28 62,25", "44,16 56,16.4 66,14", colour=c.WHITE)
    s.line("26,47 32,48.6", "67,46 73,43.6", width=0.8)
    for x in (41, 58):
        s.solid(c.WHITE, oval(x, 38, 7), pen=0.85, shaded=False)
        with s.at(x, 38):
            s.line("0,0 1.4,-1 0,-2.4 -2.4,0 0,2.8 3.8,0 0,-4.6 -4.6,-1.6", width=1.1)
    grin(s, 50, 48, 10, 9, "gap", -6)
    with s.at(21, 60, 0.8, 30):
        sock(s)
    with s.at(83, 74, 1, -30):
        teacup(s)
    with s.at(35, 14, 0.95, -20):
        bow(s, c.YELLOW)
    whoosh(s, "33,69 37,75 43,78", "37,81 43,85", "72,64 77,59")


def brrrnard(s: Sketch) -> None:
    backdrop(s, c.BLUE, 34)
    for _ in s.both_sides(47):
        horn(s, "34,20 24,17 22,8", 7, c.SKY)
        s.solid(c.SKY, oval(33, 90, 10, 4.4))
        toes(s, 31, 94, 3.2)
    body = furry(twin("47,12 63,19 70,42 75,68 67,85 47,85", 47), 34)
    s.solid(
        c.WHITE, body, furry(tube("26,50 15,62 13,76", 10), 14, 2), furry(tube("68,56 78,60 84,54", 9), 10, 2)
    )
    s.solid(c.SKY, twin("47,25! 56,22 63,32 59,45 47,48", 47), pen=0.8, shaded=False)
    s.solid(c.INK, twin("47,29 61,27.6! 59,35 51,35 47,31!", 47), pen=0.5)
    s.line("37,33 40,30", "53,33 56,30", colour=c.WHITE, width=0.9)
    smile(s, 47, 41, 9, "tusks", 0.3)
    shorts = twin("47,69 73,67! 71,85! 50,86! 47,81!", 47)
    s.solid(c.ORANGE, shorts)
    for x, y in ((29, 75), (39, 80), (47, 74), (57, 80), (66, 74)):
        s.flat(c.WHITE, fluffy(oval(x, y, 1.3), 5, 1.1))
    tufts(s, c.SKY, "39,56 55,56 47,61")
    with s.at(86, 49, 1.25, 6):
        ice_cream(s)
    s.solid(c.SKY, oval(85, 52, 4.2, 3.6))
    sparkles(s, "9,40,3.6 88,80,3.6", c.WHITE)


def lacey_manylegs(s: Sketch) -> None:
    backdrop(s, c.MINT, 44)
    segments = ((88, 68, 7.5), (77, 62, 9), (63, 63, 10), (50, 69, 10), (36, 68, 10.5))
    for (x, y, r), laced in zip(segments, (c.BLUE, c.YELLOW, c.PURPLE, c.GREEN, c.RED), strict=True):
        foot = 36 + (x - 36) * 1.06
        s.line(f"{x},{y} {foot + 1},{y + r + 4} {foot},88", width=1.8)
        shoe(s, foot, 93, laced, 0.95)
        s.line(f"{x},{y - r} {x + 1},{y - r - 4}", f"{x + 3},{y - r} {x + 5},{y - r - 3}", width=0.8)
        s.solid(c.CORAL if x % 2 else c.YELLOW, oval(x, y, r))
        s.flat(c.WHITE, oval(x + 2, y - 3, 2))
    s.line("32,88 26,82 22,85 27,88 18,92 8,90 4,93", width=0.9, colour=c.RED)
    s.line("22,56 12,60! 9,70", width=1.8)
    shoe(s, 11, 75, c.TEAL, 0.9, 20)
    s.solid(c.CORAL, oval(28, 54, 10.5))
    s.line("24,20 20,10 14,8 13,12", "36,20 41,10 47,9 47,13", width=1.4)
    s.solid(c.YELLOW, oval(30, 34, 19, 16.5))
    with s.at(41, 19, 0.8, 25):
        bow(s, c.TEAL)
    eyes(s, 29, 31, 5.4, 7, 0.5 + 0.6j, lashes=True)
    cheeks(s, 29, 40, 13, c.YELLOW, 3)
    grin(s, 29, 40, 6.4, 7, "buck")
    drop(s, 56, 28, 1.1, -50)
    drop(s, 57, 37, 0.8, -80)


PORTRAITS = (
    drizzle_dot,
    turbo_slurp,
    cuddles_mcprickle,
    mount_grumble,
    old_mossnose,
    digger_doug,
    whirly_shirley,
    brrrnard,
    lacey_manylegs,
)

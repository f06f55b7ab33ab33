"""Monsters that live about the house."""

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import cheeks, eye, eyes, gasp, shut_eyes, smile
from deckforge.snippsnapper.art.hats import nightcap
from deckforge.snippsnapper.art.limbs import arm, leg, shoe, stripes, toes, tufts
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
from deckforge.snippsnapper.art.props import duck, sock
from deckforge.snippsnapper.art.scenery import backdrop, bubbles, sparkles, whoosh
from deckforge.snippsnapper.art.sketch import Sketch


def odd_sock_otto(s: Sketch) -> None:
    backdrop(s, c.YELLOW)
    s.solid(c.TEAL, tube("62,82 78,82 87,72 85,61", 11, 4))
    with s.at(83, 66, 0.8, 165):
        sock(s, c.PURPLE)
    for _ in s.both_sides(47):
        s.solid(c.TEAL, tube("38,26 33,17 27,13", 4))
    with s.at(32, 17, 0.8, 112, flip=True):
        sock(s, c.ORANGE)
    with s.at(62, 17, 0.8, -112):
        sock(s, c.BLUE)
    body = twin("47,20 64,27 67,48 73,72 65,86 47,88", 47)
    s.solid(c.TEAL, body, *leg("37,82 36,89", 8), *leg("57,82 58,89", 8, 1), *arm("28,56 18,56 13,46"))
    s.flat(c.light(c.TEAL), oval(47, 74, 15, 11))
    s.flat(c.dark(c.TEAL, 0.3), *spots("66,64,2 63,58,1.3 27,70,1.8 30,63,1.2"))
    toes(s, 31, 93.5)
    toes(s, 63, 93.5)
    eye(s, 39, 34, 7.5, 0.5 + 0.3j)
    eye(s, 55, 35.5, 5.5, -0.5 + 0.4j)
    cheeks(s, 47, 45, 15, c.TEAL)
    with s.at(52, 52, 1.3, -8):
        sock(s)
    s.flat(c.TEAL, "44,46! 60,45! 59,49.4! 52,52.6 45,53!")
    smile(s, 47, 48, 13, bend=0.36)
    s.small(c.WHITE, "37,50.6! 42,52.2! 38.6,56!")


def underbed_fred(s: Sketch) -> None:
    backdrop(s, c.BLUE, 44)
    with s.at(50, 34, turn=-9):
        s.solid(c.BROWN, box(-41, -18, 5, 34, 2), box(36, -8, 5, 24, 2), *spots("-38.5,-20,3.6 38.5,-10,3.6"))
    s.solid(c.PURPLE, furry(twin("50,36 70,44 80,68 80,89 50,91"), 30))
    for _ in s.both_sides():
        s.solid(c.PURPLE, oval(34, 89, 9, 4.5))
        toes(s, 33, 93.5, 3.6)
    with s.at(50, 34, turn=-9):
        s.solid(c.WHITE, box(-36, -4, 72, 9, 3))
        s.solid(c.WHITE, "-35,-13! -26,-12 -17,-14! -17,-4! -34,-4!")
        quilt = blob("-18,-7! 0,-10 18,-8 34,-7 36,10! 22,8 8,10 -6,8 -18,9!")
        s.solid(c.RED, quilt)
        with s.inside(quilt):
            s.flat(c.CREAM, *(star(x, y, 2.8) for x, y in ((-6, -3), (4, 4), (13, -3), (23, 3), (30, -2))))
        s.solid(c.WHITE, tube("-17,-7 -17,8", 4))
    s.solid(c.PURPLE, *arm("24,68 15,60 19,48"), *arm("77,66 86,56 82,42"))
    s.flat(c.PURPLE, oval(27, 69, 5), oval(73, 67, 5))
    eyes(s, 50, 59, 7.5, 9, -0.85j, pupil=0.45)
    cheeks(s, 50, 70, 18, c.PURPLE)
    s.line("39,76 43,73.5 47,76 51,73.5 55,76 60,74", width=1.3)
    s.small(c.WHITE, "41,74.6! 45,74.6! 43,79!", "49,74.6! 53,74.6! 51,79!")
    tufts(s, c.PURPLE, "30,77 69,78")


def bathtub_bess(s: Sketch) -> None:
    backdrop(s, c.SKY, 36)
    s.solid(c.ORANGE, "84,44! 80,34 84,31! 88,38! 95,34! 96,40 89,45!")
    s.solid(c.GREEN, tube("76,68 85,58 86,44", 9, 4))
    s.solid(c.ORANGE, star(46, 34, 11, 7, 0.65), star(45, 49, 10, 7, 0.65), star(63, 60, 14, 8, 0.72))
    head = blob("36,13 48,19 48,32 36,38 18,39 10,31 15,23 26,20")
    s.solid(c.GREEN, head, tube("40,28 41,46 36,68", 13, 17), oval(63, 64, 11, 12))
    s.line("35,44 38,44.6", "34,49 37.6,50", "32.6,54 36.6,55", width=0.8, colour=c.PINE)
    s.solid(c.PINK, fluffy(oval(38, 13, 11, 6, 14), 9, 0.25))
    s.flat(c.WHITE, *spots("33,10,1.4 40,9,1.4 44,14,1.4 37,14,1.2"))
    eyes(s, 34, 23, 4.6, 4.8, -0.3 + 0.3j, lid=c.GREEN, droop=0.3)
    s.flat(c.INK, *spots("15,27,0.9 20,26,0.9"))
    smile(s, 27, 32.5, 12, "fangs", 0.2, -6)
    s.solid(c.WHITE, fluffy(oval(50, 66, 34, 4.5), 17))
    for _ in s.both_sides():
        s.solid(c.YELLOW, tube("28,84 25,90 21,92", 5, 3.5))
    s.solid(c.WHITE, twin("50,70 88,70! 82,83 68,88 50,88"))
    s.solid(c.SKY, tube("11,69 89,69", 4))
    with s.at(64, 50, 1.05, 6):
        duck(s)
    bubbles(s, "16,53,4 23,47,2.2 63,24,4.5 73,29,2.6 72,16,2")


def loo_roll_lou(s: Sketch) -> None:
    backdrop(s, c.TEAL, 36)
    s.cord(c.WHITE, "56,76 66,78 64,88 72,91 84,91", width=4)
    s.solid(c.WHITE, box(77, 76, 16, 16, 2))
    s.solid(c.WHITE, oval(85, 76, 8, 3.4), shaded=False)
    s.small(c.BROWN, oval(85, 76, 3, 1.2))
    s.solid(c.MINT, *arm("34,60 14,54"))
    head = box(24, 12, 44, 38, 15)
    body = [
        box(35, 48, 25, 31, 8),
        *leg("42,74 33,82 27,86", 8),
        *leg("53,74 54,89", 8),
        tube("38,59 20,56", 7),
    ]
    s.solid(c.CREAM, *body)
    with s.inside(*body):
        s.line(
            "34,56 62,60",
            "34,68 62,62",
            "34,68 62,73",
            "34,74 42,84",
            "46,80 60,77",
            "46,84 60,86",
            width=0.7,
        )
        s.line("28,80 34,88", "26,50 24,62", "30,50 32,64", width=0.7)
    s.solid(c.MINT, *arm("44,67 26,68"))
    s.solid(c.CREAM, tube("53,62 46,67 33,68", 7))
    s.line("43,64 45,71", "38,64.4 36,71.6", width=0.7)
    s.solid(c.WHITE, "64,18! 73,10 83,14! 80,19! 73,17 67,24!", pen=0.8)
    s.solid(c.CREAM, head)
    with s.inside(head):
        s.small(c.MINT, "20,24! 72,30! 72,41! 20,47!")
        s.line("26,21 64,12", "38,18.5 70,24", "40,45 66,50", width=0.7)
    eye(s, 37, 31, 7, -0.4 + 0.1j)
    eye(s, 53, 33, 4.6, -0.5)
    smile(s, 46, 39.5, 5, "fang", 0.3)
    cheeks(s, 45, 40, 16, c.MINT, 2.6)


def snoozle(s: Sketch) -> None:
    backdrop(s, c.PURPLE, 44)
    s.solid(c.WHITE, "4,74! 22,76 44,73! 43,83 45,93! 24,92 3,94! 6,84")
    s.solid(c.BLUE, furry(blob("32,46 52,44 72,46 88,62 90,84 70,90 40,86 18,78 16,58"), 34, 2.6))
    s.flat(c.light(c.BLUE), oval(68, 74, 15, 12))
    s.line("67,72 69,74 71,72", width=0.8)
    tufts(s, c.BLUE, "64,52 78,58 53,56")
    s.solid(c.BLUE, oval(87, 84, 6, 9, 20), oval(72, 88, 9, 5), *arm("52,72 49,83 40,87", 6))
    s.flat(c.PINK, oval(87, 86, 2.8, 3.6, 20), *spots("86,79,1.1 89,79,1.1 91,81,1"))
    with s.at(31, 47, 1.15, -14, flip=True):
        nightcap(s)
    with s.at(33, 62, turn=-10):
        shut_eyes(s, 0, -2, 4, 8)
        cheeks(s, 0, 4.5, 12, c.BLUE)
        gasp(s, 0, 9, 4.4, 5, "fangs")
    for x, y, size in ((55, 33, 0.7), (66, 24, 1), (80, 16, 1.35)):
        with s.at(x, y, size, 10):
            s.cord(c.YELLOW, "-3.5,-4! 3.5,-4! -3.5,4! 3.5,4!", width=1.7)


def tardy_tock(s: Sketch) -> None:
    backdrop(s, c.MINT)
    s.line("42,72 30,80! 20,74", "58,72 68,78! 68,89", width=2.4)
    shoe(s, 14, 73, c.BLUE, 1.2, 100, flip=True)
    shoe(s, 68, 93, c.BLUE, 1.2, flip=True)
    s.solid(c.RED, *arm("28,54 16,54 10,45", 3.2), *arm("74,54 86,58 91,50", 3.2))
    with s.at(51, 49, turn=9):
        for _ in s.both_sides(0):
            with s.at(-17, -25, turn=-34):
                s.solid(c.YELLOW, twin("0,-9 8,-6 11,2! 0,2", 0), oval(0, -10, 2))
                whoosh(s, "-14,-4 -12,-9 -8,-13", "-18,-6 -15,-12")
        s.cord(c.GREY, "0,-26 0,-33", "-3,-34 3,-34")
        s.solid(c.RED, oval(0, 0, 27))
        s.solid(c.CREAM, oval(0, 0, 21), shaded=False)
        for hour in range(12):
            with s.at(0, 0, turn=30 * hour):
                s.line("0,-20 0,-18", width=0.9)
        eyes(s, 0, -8, 5.8, 7, 0.2, pupil=0.36)
        gasp(s, 0, 10.5, 7, 6, "sharp")
        s.line("-11,3! 0,0.6! 14,2!", width=1.6)
        s.flat(c.INK, polygon("-14,3.8 -10.6,0.4 -9.6,5"), polygon("17,2.4 13,-0.4 12.6,4.2"))
        s.small(c.RED, oval(0, 0.6, 1.8))


def chester_chomp(s: Sketch) -> None:
    backdrop(s, c.TEAL, 40)
    s.solid(c.BROWN, *leg("28,84 27,90", 6), *leg("70,84 71,90", 6, 1))
    s.solid(c.THROAT, polygon("19,44 81,33 80,66 20,66"), shaded=False)
    s.small(c.YELLOW, *spots("30,61,4 70,60,4 63,58,4 37,59,4"))
    s.small(c.YELLOW, *spots("67,63,4 33,64,3.6"))
    s.small(c.WHITE, *(polygon(f"{x - 3.6},65 {x},56 {x + 3.6},65") for x in (23, 77)))
    s.solid(c.BROWN, polygon("17,64 83,64 80,86 20,86"))
    s.line("19,72 81,72", "20,79 80,79", width=0.7)
    for _ in s.both_sides():
        s.small(c.YELLOW, polygon("24,64 30,64 31,86 26,86"))
        s.flat(c.INK, *spots("27.4,69,0.8 28.2,81,0.8"))
    s.solid(c.TONGUE, "42,58 52,54 59,60 61,74 53,82 44,76")
    s.line("51,59 52.6,72", width=0.8)
    with s.at(50, 39, turn=-10):
        s.small(c.WHITE, *(polygon(f"{x - 4.2},0 {x},9 {x + 4.2},0") for x in range(-27, 28, 9)))
        s.solid(c.BROWN, twin("0,-24 24,-22 33,-12 34,0! 0,0", 0))
        for _ in s.both_sides(0):
            s.small(c.YELLOW, "-25,-21.6! -19,-23! -21,-12 -21,0! -27,0! -27,-12")
        s.solid(c.YELLOW, tube("-34,0 34,0", 2.6), pen=0.8)
        eyes(s, 0, -12, 6.6, 8.6, 0.4 + 0.5j, lid=c.TAN, slant=14, droop=0.36)
    s.small(c.YELLOW, oval(90, 91, 4.4, 2), oval(9, 89, 3.6))
    sparkles(s, "10,58,4.5 90,50,4 88,72,2.6")


def knit_wit(s: Sketch) -> None:
    backdrop(s, c.PINK, 0)
    s.line("50,2 50,20", width=0.8)
    for _ in s.both_sides():
        for path in ("34,32 22,16! 10,20", "31,38 14,30! 6,40", "32,44 16,46! 11,58"):
            s.cord(c.SLATE, path, width=2.2)
        s.small(c.YELLOW, *spots("9,20.5,2.8 5.5,41,2.8 10.6,59,2.8"))
    s.solid(c.SLATE, furry(oval(50, 38, 21, 18), 26, 2.2))
    eyes(s, 50, 37, 6, 7, 0.7j)
    eyes(s, 50, 27, 2.8, 13, 0.7j)
    eyes(s, 50, 25, 2.4, 3.6, 0.7j)
    cheeks(s, 50, 45, 14, c.GREY)
    smile(s, 50, 46.5, 6.5, "fangs")
    s.line("60,84 68,92 78,88", width=1, colour=c.BERRY)
    scarf = blob("39,65! 61,65! 60,78 61,91! 40,91! 40,78")
    s.line(*(f"{x},91 {x},96" for x in range(42, 61, 4)), width=1.2, colour=c.BERRY)
    s.solid(c.BERRY, scarf)
    with s.inside(scarf):
        s.line(
            *(f"38,{y}! 44,{y + 3}! 50,{y}! 56,{y + 3}! 62,{y}!" for y in (70, 77, 84)),
            width=2.2,
            colour=c.CREAM,
        )
    for _ in s.both_sides():
        s.cord(c.TAN, "26,69 62,61", width=1)
        s.cord(c.SLATE, "36,51 27,57! 32,66", width=2.2)
        s.small(c.YELLOW, oval(32.5, 67, 2.8))
    s.solid(c.BERRY, oval(83, 84, 8))
    s.line("77,80 84,83 88,90", "80,77 87,80 90.6,86", "76,87 81,82", "79,90.6 84,84", width=0.6)


def shush(s: Sketch) -> None:
    backdrop(s, c.SKY, 36)
    s.solid(c.BLUE, box(16, 83, 68, 10, 2))
    s.small(c.CREAM, box(22, 85.4, 62, 5.2))
    s.solid(c.RED, box(22, 73, 58, 10, 2))
    s.line("28,74 28,82", "74,74 74,82", "42,78 60,78", colour=c.YELLOW, width=1.4)
    worm = tube("50,36 62,48 64,62 72,68 82,64 86,56", 17, 7)
    s.solid(c.LIME, worm)
    stripes(s, c.GREEN, worm, 7, 10)
    s.solid(c.LIME, oval(46, 26, 18, 15.5))
    s.line("42,11 40,5 36,4", "50,11 53,5 57,5")
    s.small(c.RED, *spots("35,4.4,1.8 58,5.4,1.8"))
    eyes(s, 44, 23, 6.4, 8, -0.4 + 0.6j, pupil=0.5)
    s.line(oval(36, 23, 7.4), oval(52, 23, 7.4), "59.4,22 63,20", width=1.6, colour=c.NAVY)
    cheeks(s, 45, 33.5, 11, c.LIME, 2.8)
    smile(s, 44, 34, 5, "buck", 0.25)
    with s.at(32, 60, turn=-8):
        s.solid(c.WHITE, "-14,-12! -6,-13 0,-9! 6,-13 14,-12! 0,6!", pen=0.7)
        s.solid(c.PURPLE, "-17,-10! 0,-7! 8,-8.4! 9,-4.6 12,-4! 14,-0.6 17,-1! 17,8! 0,11! -17,8!")
        s.line("0,-7 0,11", width=0.8)
        s.line("-13,-3 -5,-1.6", "-13,1 -7,2", colour=c.YELLOW)
    s.solid(c.LIME, *arm("57,58 53,64 47,65", 3.4))
    s.small(c.WHITE, polygon("76,36 80,34 81,39"), polygon("82,40 86,41 83,44"), polygon("73,26 76,24 76,28"))


PORTRAITS = (
    odd_sock_otto,
    underbed_fred,
    bathtub_bess,
    loo_roll_lou,
    snoozle,
    tardy_tock,
    chester_chomp,
    knit_wit,
    shush,
)

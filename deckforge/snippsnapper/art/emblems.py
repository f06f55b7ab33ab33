"""The pictures on the playing cards, the power card and the two backs."""

from collections.abc import Sequence

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import cheeks, eye, eyes, gasp, grin, smile
from deckforge.snippsnapper.art.limbs import horn, leg, toes
from deckforge.snippsnapper.art.outlines import blob, box, fluffy, furry, oval, polygon, star, tube, twin
from deckforge.snippsnapper.art.scenery import sparkles
from deckforge.snippsnapper.art.sketch import Sketch

MOODS = 4
BELLY = 63  # the y at which a mascot carries its number

_MASCOT_EYES = {  # x, y, radius
    1: ((50, 25, 7.6),),
    2: ((43, 26, 5.8), (57, 26, 5.8)),
    3: ((36, 15, 5), (64, 15, 5), (50, 10, 5.4)),
    4: ((34.6, 29, 3.8), (65.4, 29, 3.8), (44.4, 25.4, 5), (55.6, 25.4, 5)),
    5: ((34, 32.4, 3.2), (66, 32.4, 3.2), (40.4, 27, 4), (59.6, 27, 4), (50, 24.6, 5)),
}


def mascot(dots: int, skin: str, mood: int) -> Sketch:
    """A colour's own monster. It has an eye for each dot, and a shape that tells it apart in grey."""
    s = Sketch()
    trunk = twin("50,20 66,26 74,46 75.6,69 68,83 50,86")
    limbs = [*leg("41,80 41,91", 7.6), *leg("59,80 59,91", 7.6, 1)]
    if dots == 1:
        for _ in s.both_sides():
            horn(s, "39,26 32,18 34,8", 7.5)
    elif dots == 2:
        trunk = star(50, 51, 34, 15, 0.85)
        limbs.append(oval(50, 74, 17, 12))
    elif dots == 3:
        trunk = twin("50,27 67,30 76,46 76,70 68,83 50,86")
        limbs += [tube(f"{50 + (x - 50) * 0.7},32 {x},{y}", 4.6) for x, y, _ in _MASCOT_EYES[3]]
    elif dots == 4:
        trunk = fluffy(twin("50,21 66,27 72.6,46 73.6,68 66,81 50,84"), 13, 0.36)
        for _ in s.both_sides():
            s.line("45,19 43,12 38,9", width=1.4)
            s.solid(skin, oval(37, 8.6, 2.8))
    else:
        trunk = furry(twin("50,21 66,26 72,46 73.6,68 66,80 50,83"), 30, 2.8)
        for _ in s.both_sides():
            s.solid(skin, "33,28! 30,17 33,7! 41,13 45,22!")
            s.flat(c.PINK, "35,22! 34.4,12.6! 41,20!")
    s.solid(skin, trunk, *limbs)
    toes(s, 37.4, 95.4)
    toes(s, 62.6, 95.4)
    for x, y, radius in _MASCOT_EYES[dots]:
        eye(s, x, y, radius, (0.7j, -0.7, 0.1j, 0.6 - 0.4j)[mood])
    if mood == 3:
        gasp(s, 50, 37.8, 4, 3.4, "buck")
    else:
        grin(s, 50, 35, (9, 7, 10)[mood], 6.4, ("fangs", "buck", "sharp")[mood], (0, -5, 0)[mood])
    return s


def power_star(skin: str, rays: Sequence[str]) -> Sketch:
    """A star in a hero's mask, on a wheel of every colour."""
    s = Sketch()
    with s.at(50, 49, 0.95):
        wheel = fluffy(oval(0, 0, 31.5), 20, 0.36)
        s.solid(c.WHITE, wheel, shaded=False)
        with s.inside(wheel):
            for number, colour in enumerate(rays):
                with s.at(0, 0, turn=72 * number):
                    s.small(colour, polygon("0,0 0,-50 47.6,-15.5"))
        s.solid(c.WHITE, star(0, 0, 37.5, waist=0.6), pen=0.8, shaded=False)
        s.solid(skin, star(0, 0, 32, waist=0.6))
        s.solid(c.INK, twin("0,-7.4! 8,-10 18,-9.4! 14,0 7,2.6 0,-0.4!", 0), pen=0.4)
        eyes(s, 0, -4, 4.6, 7.6)
        cheeks(s, 0, 6, 13, skin, 2.8)
        grin(s, 0, 5, 8.6, 9.6, "fangs")
    sparkles(s, "38,9,4 63,9,3 56,2.6,2", skin)
    return s


def bolt(colour: str) -> Sketch:
    s = Sketch()
    s.flat(colour, polygon("47,4 73,4 57,38 75,38 34,97 45,54 26,54"))
    return s


def big_mouth(skin: str, confetti: Sequence[str]) -> Sketch:
    """The back of the playing cards. The game's name goes in the mouth."""
    s = Sketch()
    for _ in s.both_sides():
        horn(s, "35,26 25,17 27,5", 8)
    limbs = [*leg("39,74 38,83", 7), *leg("61,74 62,83", 7, 1)]
    s.solid(skin, furry(twin("50,18 72,25 81,50 73,73 50,79"), 32, 2.4), *limbs)
    toes(s, 34.6, 87.2)
    toes(s, 65.4, 87.2)
    eye(s, 41, 25, 8, 0.4 + 0.5j)
    eye(s, 58.6, 26.6, 6.4, -0.4 + 0.5j)
    mouth = twin("50,38 72,37 77,46 72,65 50,73")
    s.solid(c.WHITE, mouth, shaded=False)
    with s.inside(mouth):
        s.small(c.TONGUE, oval(45, 75, 9, 6), oval(55, 75, 9, 6))
        s.small(c.CREAM, *(polygon(f"{x - 4},36 {x},43 {x + 4},36") for x in range(30, 71, 8)))
    places = ((50, 7, 3.4), (17, 24, 2.8), (83, 22, 3.2), (18, 77, 3.4), (82, 79, 2.8))
    for (x, y, radius), colour in zip(places, confetti, strict=True):
        s.small(colour, star(x, y, radius, turn=x * 3))
    return s


def door_ajar(wood: str) -> Sketch:
    """The back of the monster cards: somebody is in there, and nothing tells who."""
    s = Sketch()
    s.solid(c.LIME, tube("70,80 79,81 83,74 81,66", 6, 2))
    s.solid(c.CREAM, twin("50,12 68,18 76,38 76,84! 50,84"))
    for angle in range(-90, 91, 30):
        with s.at(50, 38, turn=angle):
            s.line("0,-20 0,-26", width=0.7)
    s.line("24,53 30,53", "24,68 30,68", "70,53 76,53", "70,68 76,68", width=0.7)
    s.solid(c.NAVY, twin("50,17 64.6,22 71,38 71,84! 50,84"), shaded=False)
    eye(s, 38, 42, 4.8, -0.5)
    eye(s, 46.6, 41, 5.6, -0.6)
    smile(s, 42, 51, 7, "fangs")
    door = blob("50,14! 64,20 71,38 71,84! 50,89!")
    s.solid(wood, door)
    with s.inside(door):
        s.line("57,14 57,90", "64,14 64,90", width=0.7)
    s.small(c.GREY, box(61, 34, 11, 3.4), box(61, 72, 11, 3.4))
    s.small(c.YELLOW, oval(56, 56, 2.8))
    for y in (63, 67, 71):
        s.solid(c.LIME, tube(f"48.6,{y} 54,{y + 0.6}", 3), pen=0.8)
    s.solid(c.LIME, oval(40, 85, 8, 4))
    toes(s, 38, 88.8, 3)
    sparkles(s, "17.6,30,3.4 83,20,3 16,64,2.4")
    return s

"""Things to wear on the head. Each sits with the middle of its brim on 0,0."""

from collections.abc import Callable

from deckforge.snippsnapper.art.colours import BERRY, BLUE, GREY, INK, NAVY, PURPLE, RED, TEAL, WHITE, YELLOW
from deckforge.snippsnapper.art.limbs import horn
from deckforge.snippsnapper.art.outlines import blob, box, fluffy, oval, polygon, spots, star, tube, twin
from deckforge.snippsnapper.art.sketch import Sketch


def crown(s: Sketch) -> None:
    s.solid(
        YELLOW, twin("0,-14! 4.5,-6.5! 11,-12! 8.5,0! 0,1", 0), *spots("0,-14,1.6 11,-12,1.5 -11,-12,1.5")
    )
    s.small(RED, oval(0, -3.2, 1.6, 2))
    s.flat(TEAL, *spots("-5.5,-3,1.2 5.5,-3,1.2"))


def top_hat(s: Sketch) -> None:
    s.solid(NAVY, "-8.5,-16! 0,-17 8.5,-16! 7,0! -7,0!")
    s.small(RED, polygon("-7.4,-5 7.4,-5 7,-1 -7,-1"))
    s.solid(NAVY, tube("-12,-1.2 0,0.4 12,-1.2", 2.2))


def party_hat(s: Sketch) -> None:
    cone = blob("0,-17! 7.5,0! 0,1.6 -7.5,0!")
    s.solid(YELLOW, cone)
    with s.inside(cone):
        s.line("-8,-1 8,-6", "-8,-7 8,-12", width=2.4, colour=BERRY)
    s.small(TEAL, fluffy(oval(0, -17, 2), 6))


def pirate_hat(s: Sketch) -> None:
    s.solid(NAVY, twin("0,-16 10,-12.5 15,-7 23,-6! 17,1 0,-0.5", 0))
    s.line("-20,-4 -16,-1 0,-2.6 16,-1 20,-4", width=0.9, colour=YELLOW)
    s.line("-5,-11 5,-5.5", "5,-11 -5,-5.5", width=1.2, colour=WHITE)
    s.solid(WHITE, oval(0, -10, 3.2, 2.8), box(-1.8, -9, 3.6, 3.2), pen=0.4)
    s.flat(INK, *spots("-1.2,-10,0.8 1.2,-10,0.8"))


def wizard_hat(s: Sketch) -> None:
    s.solid(PURPLE, "-10,0! -6,-12 0,-22 9,-24 17,-17! 9,-18 6,-15 10,0!")
    s.flat(YELLOW, star(-1, -7, 3.2), star(2, -16, 2), star(5.5, -4.5, 1.5))
    s.solid(PURPLE, tube("-17,2 0,0 17,2", 3))
    s.small(YELLOW, star(18, -15, 2.8))


def nightcap(s: Sketch) -> None:
    cap = blob("-11,0! -6,-11 6,-15 18,-10 24,3! 16,-4 11,-4 11,0!")
    s.solid(WHITE, cap)
    with s.inside(cap):
        s.line("-12,-5 12,-4", "-6,-13 13,-5", "10,-16 14,-4", "22,-9 16,-2", width=2.6, colour=BLUE)
    s.solid(WHITE, tube("-11,1 0,-0.5 11,1", 4))
    s.solid(YELLOW, fluffy(oval(24, 5, 2.8), 7))


def chef_hat(s: Sketch) -> None:
    s.solid(WHITE, fluffy(oval(0, -11, 10, 4.5), 6))
    s.solid(WHITE, box(-7.5, -6, 15, 6.5))


def viking_helmet(s: Sketch) -> None:
    for _ in s.both_sides(0):
        horn(s, "-9,-4 -17,-7 -18,-16", 5.5)
    s.solid(GREY, twin("0,-11 8.5,-7.5 12,0! 0,0", 0))
    s.solid(YELLOW, tube("-12,0.6 0,-0.4 12,0.6", 3))
    s.flat(INK, *spots("-8,0.1,0.6 -3,-0.3,0.6 3,-0.3,0.6 8,0.1,0.6"))


def bow(s: Sketch, colour: str = BERRY) -> None:
    s.solid(colour, twin("0,-1! 6,-4.6 8.5,0 6,4 0,1!", 0), pen=0.85)
    s.small(colour, oval(0, 0, 1.8))


HATS: dict[str, Callable[[Sketch], None]] = {
    "crown": crown,
    "top-hat": top_hat,
    "party-hat": party_hat,
    "pirate-hat": pirate_hat,
    "wizard-hat": wizard_hat,
    "nightcap": nightcap,
    "chef-hat": chef_hat,
    "helmet": viking_helmet,
    "bow": bow,
}

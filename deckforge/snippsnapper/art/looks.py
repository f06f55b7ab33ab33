"""Chooses a monster's picture from the words of its `look` cell and from its name."""

import hashlib
import re
from difflib import get_close_matches

from deckforge.snippsnapper.art.assembled import PARTS, assemble
from deckforge.snippsnapper.art.portraits import PORTRAITS
from deckforge.snippsnapper.art.sketch import Sketch

_PART_OF = {word: part for part, words in PARTS.items() for word in words}

# A look, and the beginnings of the English and Norwegian words in a name that suggest it.
_HINTS = {
    "crown": "king queen prince konge dronning prins",
    "top-hat": "lord baron mister mayor herr",
    "pirate-hat": "captain pirate kaptein sjørøver",
    "wizard-hat wand": "wizard witch magic trollmann heks",
    "chef-hat spoon": "chef cook baker kokk",
    "helmet": "viking knight ridder",
    "party-hat balloon": "party birthday bursdag",
    "sleepy nightcap": "sleep snor snooz dream søvn snork trøtt",
    "cross": "grump angry cranky sint gretten",
    "sweet heart": "baby cuddl love søt kose",
    "glasses": "professor doctor granny grandpa doktor bestemor bestefar",
    "furry": "fur hairy shaggy fuzz pels hår lodne",
    "woolly": "fluff wool cloud ull",
    "furry tusks tail": "troll ogre",
    "wings horns": "dragon drage",
    "wings fangs": "vampir vampyr flaggermus",
    "tentacles": "octo squid kraken blekksprut",
    "green smooth": "slim snot goo snørr",
    "square smooth antennae": "robot",
    "antennae three-eyes": "alien space romvesen",
    "one-eye": "cyclop kyklop",
    "white": "ghost snow spøkelse snø",
    "spikes": "spik prickl pigg",
    "spots": "spot dotty prikk",
    "stripes": "strip tiger zebra",
    "long-ears buck-teeth": "bunny rabbit kanin",
    "toothy fork": "hungry munch gobbl chomp sulten",
    "roar": "loud shout scream brøl",
    "umbrella": "rain regn",
    "lollipop": "candy sugar godteri",
    "biscuit": "cookie kjeks",
    "sock": "sokk stink",
    "red": "fire rød",
    "blue": "blå",
    "green": "grønn",
    "yellow": "gul",
    "pink": "rosa",
    "purple": "lilla",
}


def sketch_of(name: str, look: str = "") -> Sketch:
    """The same name and look always give the same picture."""
    sketch = Sketch()
    portrait = PORTRAITS.get("-".join(_words(look or name)))
    if portrait:
        portrait(sketch)
    else:
        assemble(sketch, parts_of(name, look))
    return sketch


def parts_of(name: str, look: str = "") -> dict[str, str]:
    """The look's words count most, then what the name suggests; the name's hash picks the rest."""
    dice = hashlib.sha256(name.casefold().encode()).digest()
    parts = {part: words[roll % len(words)] for (part, words), roll in zip(PARTS.items(), dice, strict=False)}
    named = _words(name.replace("-", " "))
    # The longest match has the last word: "snørr" is not "snø".
    matches = sorted(
        (len(stem), hint)
        for hint, stems in _HINTS.items()
        for stem in stems.split()
        if any(word.startswith(stem) for word in named)
    )
    hinted = [word for _, hint in matches for word in hint.split()]
    return parts | {_PART_OF[word]: word for word in (*hinted, *named, *_words(look)) if word in _PART_OF}


def look_problem(look: str) -> str:
    """Why the words cannot be drawn, or nothing."""
    words = _words(look)
    if "-".join(words) in PORTRAITS:
        return ""
    chosen: dict[str, str] = {}
    for word in words:
        if word in PORTRAITS:
            return f'"{word}" is a finished portrait, and takes no other words.'
        if word not in _PART_OF:
            close = get_close_matches(word, [*_PART_OF, *PORTRAITS], n=1)
            hint = f'Did you mean "{close[0]}"?' if close else 'Write words such as "green furry horns".'
            return f'"{word}" is not a look. {hint}'
        if (earlier := chosen.setdefault(_PART_OF[word], word)) != word:
            return f'"{earlier}" and "{word}" both choose the {_PART_OF[word]}. Keep one.'
    return ""


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text.casefold())

"""A video's title, such as "Artist - Title (Official Video) [HD]", becomes artist and title."""

import re
from typing import NamedTuple


class VideoTitle(NamedTuple):
    artist: str
    title: str
    doubt: str = ""  # why this is only a guess


def split_video_title(title: str, channel: str = "") -> VideoTitle:
    artist, dash, rest = re.sub(
        r"\s*[(\[][^()\[\]]*\b(?:Official|Video)\b[^()\[\]]*[)\]]", "", title
    ).partition(" - ")
    return VideoTitle(artist, rest) if dash else VideoTitle(channel, artist, "the title names no artist")

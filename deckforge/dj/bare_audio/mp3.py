"""MP3: the frames, without the tags before, between and after them."""

from functools import lru_cache

# In kbit/s, by the header's index; layer III only.
_MPEG1_BITRATES = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG2_BITRATES = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_SAMPLE_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
# A picture holds bytes that look like one frame's header, but not like a chain of them.
_SHORTEST_RUN = 5


def after_id3(content: bytes, position: int) -> int:
    """Where the ID3v2 tags that start at the position end."""
    while content.startswith(b"ID3", position) and position + 10 <= len(content):
        size = 0
        for byte in content[position + 6 : position + 10]:
            size = size << 7 | byte & 0x7F
        footer = 10 if content[position + 5] & 0x10 else 0
        position += 10 + size + footer
    return position


def bare_mp3(content: bytes) -> bytes:
    runs = []
    position = 0
    while (start := content.find(b"\xff", after_id3(content, position))) >= 0:
        frames, last, position = 0, start, start
        while length := _frame_length(content[position : position + 3]):
            frames, last, position = frames + 1, position, position + length
        if frames >= _SHORTEST_RUN:
            # The last frame goes too: if it was cut short, a tag lies where its sound should be.
            runs.append(content[start:last])
        else:
            position = start + 1
    if not runs:
        raise ValueError("no MPEG frames")
    return b"".join(runs)


@lru_cache(maxsize=1024)
def _frame_length(header: bytes) -> int:
    """0 if no layer III frame starts with these three bytes."""
    if len(header) < 3 or header[0] != 0xFF or header[1] & 0xE6 != 0xE2:
        return 0
    version, rate = header[1] >> 3 & 3, header[2] >> 2 & 3
    bitrate = (_MPEG1_BITRATES if version == 3 else _MPEG2_BITRATES)[header[2] >> 4]
    if version == 1 or rate == 3 or not bitrate:
        return 0
    bytes_per_kilobit = 144_000 if version == 3 else 72_000
    return bytes_per_kilobit * bitrate // _SAMPLE_RATES[version][rate] + (header[2] >> 1 & 1)

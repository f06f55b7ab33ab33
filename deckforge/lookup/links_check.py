"""Asks each card's service whether its link still plays the song."""

from collections.abc import Sequence

from deckforge.findings import Finding, Severity
from deckforge.lookup.links_asking import Asker, UnansweredError
from deckforge.plain_text import one_line
from deckforge.plural import count
from deckforge.progress import Progress, no_progress
from deckforge.services.likeness import Likeness, likeness
from deckforge.songs.links import SERVICE_NAMES, Link, link_problem, parse_link
from deckforge.songs.song import Song

_RULE = "H3"
_TASK = "Checking links"
_REPLACE = "Put the right link in the url column, or empty the cell and build again to have one looked up."
_LISTEN = f"Listen to it. If it is wrong: {_REPLACE[0].lower()}{_REPLACE[1:]}"
_VERDICTS = {
    Likeness.OTHER_SONG: ("link-other-song", Severity.ERROR, "plays another song", _REPLACE),
    Likeness.UNCLEAR: ("link-doubtful", Severity.WARNING, "may play another song", _LISTEN),
    Likeness.OTHER_ARTIST: ("link-doubtful", Severity.WARNING, "may play another artist's version", _LISTEN),
    Likeness.IMITATION: ("link-doubtful", Severity.WARNING, "seems to play karaoke or a cover", _LISTEN),
}


def check_links(songs: Sequence[Song], *, progress: Progress = no_progress) -> list[Finding]:
    """Never from the cache. Skips links that `link_problem` objects to: the deck's own checks name those."""
    linked = [(song, link) for song in songs if not link_problem(song.url) and (link := parse_link(song.url))]
    asked = [(song, link) for song, link in linked if link.service != "other"]
    findings: list[Finding] = []
    missed = 0
    with Asker(None) as asker:
        for done, (song, link) in enumerate(asked, 1):
            try:
                findings += _check(song, link, asker)
            except UnansweredError:
                missed += 1
            progress(_TASK, done, len(asked))
    if errors := list(asker.failures.values()):
        problem = f"{count(missed, 'link')} went unchecked: {' and '.join(error.cause for error in errors)}."
        findings.append(_unchecked(problem, errors[0].trouble.advice))
    if own := len(linked) - len(asked):
        problem = f"{count(own, 'link')} went unchecked: deckforge asks only the streaming services it knows."
        findings.append(_unchecked(problem, "Try those cards with a phone."))
    return findings


def _check(song: Song, written: Link, asker: Asker) -> list[Finding]:
    def finding(name: str, severity: Severity, problem: str, advice: str) -> list[Finding]:
        where = ", ".join(filter(None, (song.origin, song.code and f"card {song.code}"))) or song.name
        return [
            Finding(name, severity, where, _RULE, one_line(f"The link of {song.name} {problem}."), advice)
        ]

    service = SERVICE_NAMES[written.service]
    link = asker.expand(written)
    if link and link.kind != "track":
        return finding("link-other-song", Severity.ERROR, f"leads to {link.url}, which is no song", _REPLACE)
    track = link and asker.track(link)
    if not track:
        return finding("link-gone", Severity.ERROR, f"is gone from {service}, or private", _REPLACE)
    if song.title and (verdict := _VERDICTS.get(likeness(song, track))):
        name, severity, what, advice = verdict
        plays = track.video_text or f"{track.artist} – {track.title}"
        return finding(name, severity, f'{what}: {service} has "{plays}"', advice)
    if not track.playable:
        return finding("link-gone", Severity.ERROR, f"cannot be played on {service} from here", _REPLACE)
    return []


def _unchecked(problem: str, advice: str) -> Finding:
    return Finding("link-unchecked", Severity.WARNING, "the deck", _RULE, problem, advice)

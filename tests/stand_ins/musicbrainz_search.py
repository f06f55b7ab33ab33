"""Evaluates a Lucene query over hits, the way MusicBrainz's index does. Shares no code with the product."""

import re
import threading
import unicodedata
from collections import Counter, defaultdict

from luqum import tree
from luqum.parser import parser

_PARSER_LOCK = threading.Lock()
_EXACT_FIELDS = {"arid", "rid", "rgid", "isrc", "status", "primarytype", "secondarytype", "video"}


class BadQueryError(ValueError):
    pass


def words(text):
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"\w+", re.sub("['’]", "", plain)) or plain.split()


def _artist_fields(hit):
    credits = hit.get("artist-credit", [])
    artists = [each.get("artist", {}) for each in credits]
    return {
        "artist": ["".join(each.get("name", "") + each.get("joinphrase", "") for each in credits)],
        "artistname": [artist.get("name") for artist in artists],
        "creditname": [each.get("name") for each in credits],
        "arid": [artist.get("id") for artist in artists],
        "comment": [hit.get("disambiguation")],
        "status": [release.get("status") for release in hit.get("releases", [])],
    }


def _group_fields(groups):
    return {
        "rgid": [group.get("id") for group in groups],
        "primarytype": [group.get("primary-type") for group in groups],
        "secondarytype": [kind for group in groups for kind in group.get("secondary-types", [])],
    }


def recording_fields(hit):
    """Status and types are pooled over all of a recording's releases."""
    groups = [release.get("release-group", {}) for release in hit.get("releases", [])]
    own = {"recording": [hit.get("title")], "rid": [hit["id"]], "isrc": hit.get("isrcs", [])}
    return own | {"video": [str(bool(hit.get("video")))]} | _artist_fields(hit) | _group_fields(groups)


def group_fields(hit):
    return {"releasegroup": [hit.get("title")]} | _artist_fields(hit) | _group_fields([hit])


class Index:
    def __init__(self, hits, fields_of):
        self.hits = list(hits)
        self._fields = set(fields_of({"id": ""}))
        self._postings = defaultdict(set)
        self._texts = defaultdict(list)
        for number, hit in enumerate(self.hits):
            for name, values in fields_of(hit).items():
                for value in filter(None, set(values)):
                    terms = self._terms(name, value)
                    self._texts[name, number].append(f" {' '.join(terms)} ")
                    for term in terms:
                        self._postings[name, term].add(number)

    def search(self, query, *, loses=None):
        """Scores by hit number. A hurried engine skips the alternatives that hold the text `loses`."""
        try:
            with _PARSER_LOCK:
                root = parser.parse(query)
        except Exception as error:
            raise BadQueryError(str(error)) from error
        if loses and isinstance(root, tree.OrOperation):
            kept = [each for each in root.children if loses not in str(each)]
            root = tree.OrOperation(*(kept or root.children))
        return self._scores(root, None, None)

    def _terms(self, name, text):
        return [text.lower()] if name in _EXACT_FIELDS else words(text)

    def _scores(self, node, name, among):
        if isinstance(node, tree.SearchField):
            if node.name not in self._fields | {"firstreleasedate"}:
                raise BadQueryError(f"unknown field {node.name}")
            return self._scores(node.expr, node.name, among)
        if isinstance(node, tree.BaseGroup):
            return self._scores(node.expr, name, among)
        if isinstance(node, tree.AndOperation):
            return self._all(node.children, name, among)
        if isinstance(node, tree.OrOperation | tree.UnknownOperation):
            return sum((self._scores(child, name, among) for child in node.children), Counter())
        if isinstance(node, tree.Range) and name == "firstreleasedate":
            return self._dated(node.low.value, node.high.value, among)
        if isinstance(node, tree.Phrase | tree.Word) and name:
            text = node.value[1:-1] if isinstance(node, tree.Phrase) else node.value
            return self._phrase(name, re.sub(r"\\(.)", r"\1", text))
        raise BadQueryError(f"not understood: {node}")

    def _all(self, children, name, among):
        scores = None
        negatives = [child for child in children if isinstance(child, tree.Prohibit | tree.Not)]
        for child in children:
            if not isinstance(child, tree.Prohibit | tree.Not):
                more = self._scores(child, name, among if scores is None else scores)
                scores = more if scores is None else {n: s + more[n] for n, s in scores.items() if n in more}
        for child in negatives:
            unwanted = self._scores(child.a, name, scores)
            scores = {number: score for number, score in (scores or {}).items() if number not in unwanted}
        return Counter(scores)

    def _phrase(self, name, text):
        terms = self._terms(name, text)
        postings = sorted((self._postings.get((name, term), set()) for term in terms), key=len)
        found = set.intersection(*postings) if postings else set()
        if len(terms) > 1:
            phrase = f" {' '.join(terms)} "
            found = {number for number in found if any(phrase in text for text in self._texts[name, number])}
        return Counter(found)

    def _dated(self, low, high, among):
        """A partial date is a span, and matches when it overlaps the range."""
        numbers = range(len(self.hits)) if among is None else among
        dates = ((number, self.hits[number].get("first-release-date")) for number in numbers)
        return Counter(
            number
            for number, date in dates
            if date and (low == "*" or f"{date}~" >= low) and (high == "*" or date <= f"{high}~")
        )

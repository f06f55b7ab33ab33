"""iTunes search and look-up."""

from tests.stand_ins.catalogue import Reply

STORES = ("us", "gb", "de", "no")


def answer(catalogue, request):
    country = request.query.get("country", "us")
    if country not in STORES:
        return Reply({"errorMessage": "Invalid value(s) for key(s): [country]"}, status=400)
    if request.path == "/search":
        found = catalogue.search("apple", request.query["term"])[: int(request.query.get("limit", 50))]
    else:
        found = list(filter(None, [catalogue.find("apple", "number", request.query["id"])]))
    return Reply({"resultCount": len(found), "results": [_entry(each, country) for each in found]})


def _entry(found, country):
    slug = found.title.lower().replace(" ", "-")
    return {
        "wrapperType": "track",
        "kind": "song",
        "trackId": found.number,
        "artistName": " & ".join(found.artists),
        "trackName": found.title,
        "collectionName": found.album,
        "trackViewUrl": f"https://music.apple.com/{country}/album/{slug}/9?i={found.number}&uo=4",
        "releaseDate": f"{found.date}T12:00:00Z",
        "isStreamable": found.playable,
    }

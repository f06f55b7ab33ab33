"""Spotify's embed page: JSON inside HTML, 100 songs at most, status 200 for a wrong id."""

import json

from tests.stand_ins.catalogue import Reply

TOKEN = "stand-in-access-token"


def page(data):
    script = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    html = f'<!DOCTYPE html><body><script id="__NEXT_DATA__" type="application/json">{script}</script>'
    return Reply(html, headers={"Content-Type": "text/html"})


def entity_page(entity):
    state = {"data": {"entity": entity}, "settings": {"session": {"accessToken": TOKEN}}}
    return page({"props": {"pageProps": {"state": state}}})


def answer(catalogue, request):
    match request.path.strip("/").split("/"):
        case ["embed", "track", key] if found := catalogue.find("spotify", "spotify_id", key):
            artists = [{"name": name} for name in found.artists]
            date = {"isoString": f"{found.date}T00:00:00Z"}
            return entity_page(
                {**_entry(found), "name": found.title, "artists": artists, "releaseDate": date}
            )
        case ["embed", "playlist" | "album", key]:
            playlist = catalogue.playlists.get(int(key))
            if playlist and not playlist.private:
                entries = [
                    {**_entry(found), "subtitle": ",\xa0".join(found.artists)}
                    for found in playlist.recordings[:100]
                ]
                return entity_page({"name": playlist.name, "releaseDate": None, "trackList": entries})
    return page({"props": {"pageProps": {"status": 404, "title": "Page not found"}}})


def _entry(found):
    uri = f"spotify:{'episode' if found.episode else 'track'}:{found.spotify_id}"
    return {
        "uri": uri if "spotify" in found.on else "spotify:local:An+Artist::A+Title:200",
        "title": found.title,
        "isPlayable": found.playable,
    }

"""Deezer's API: errors with status 200, pages with `next`, signed preview addresses."""

from tests.stand_ins.catalogue import Reply

CLIP_HOST = "cdnt-preview.dzcdn.net"


def error(code, kind="Exception"):
    return Reply({"error": {"type": kind, "message": "an error", "code": code}})


def answer(catalogue, request):
    match request.path.strip("/").split("/"):
        case ["search"]:
            words = request.query["q"]
            return _page([] if 'artist:"' in words else catalogue.search("deezer", words), request)
        case ["track", key]:
            attribute = "isrc" if key.startswith("isrc:") else "number"
            if found := catalogue.find("deezer", attribute, key.removeprefix("isrc:")):
                credits_ = [{"name": name, "type": "artist", "role": "Main"} for name in found.artists]
                return Reply({**_entry(found), "release_date": found.date, "contributors": credits_})
        case ["playlist" | "album", number, *tracks] if playlist := catalogue.playlists.get(int(number)):
            if playlist.private:
                return error(200, "OAuthException")
            if tracks:
                return _page(playlist.recordings, request)
            inside = {"data": [_entry(found) for found in playlist.recordings[:400]]}
            total = len(playlist.recordings) + playlist.hidden
            return Reply(
                {"id": playlist.number, "title": playlist.name, "nb_tracks": total, "tracks": inside}
            )
    return error(800, "DataException")


def clip(catalogue, request):
    found = catalogue.find("deezer", "number", request.path.rpartition("/")[2].removesuffix(".mp3"))
    if not found or "hdnea" not in request.query:
        return Reply(status=403)
    return Reply(found.clip, headers={"Content-Type": "audio/mpeg"})


def _page(recordings, request):
    start, size = int(request.query.get("index", 0)), min(int(request.query.get("limit", 25)), 100)
    page = {"data": [_entry(found) for found in recordings[start : start + size]], "total": len(recordings)}
    if start + size < len(recordings):
        page["next"] = f"https://api.deezer.com{request.path}?limit={size}&index={start + size}"
    return Reply(page)


def _entry(found):
    if found.episode:
        return {"id": found.number, "title": found.title, "type": "episode"}
    preview = f"https://{CLIP_HOST}/api/1/1/{found.number}.mp3?hdnea=exp=1~hmac=0"
    return {
        "id": found.number,
        "readable": found.playable,
        "title": found.title,
        "isrc": found.isrc,
        "link": found.deezer_url,
        "preview": preview if found.playable and found.clip else "",
        "artist": {"id": 1, "name": found.artists[0], "type": "artist"},
        "album": {"id": 1, "title": found.album, "type": "album"},
        "type": "track",
    }

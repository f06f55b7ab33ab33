"""YouTube Music's inner API, as much of it as ytmusicapi reads, and YouTube's oEmbed."""

from tests.stand_ins.catalogue import Reply

PAGE = 100
DOT = {"text": " • "}


def answer(catalogue, request):
    match request.path:
        case "/youtubei/v1/browse":
            return Reply(_browse(catalogue, request.body))
        case "/youtubei/v1/search":
            return Reply(_search(catalogue, request.body["query"]))
        case "/youtubei/v1/player":
            return Reply(_player(catalogue.find("youtube", "video_id", request.body["video_id"])))
    return Reply('<script>ytcfg.set({"VISITOR_DATA": "a-visitor"});</script>')


def oembed(catalogue, request):
    found = catalogue.find("youtube", "video_id", request.query["url"].partition("v=")[2])
    if not found:
        return Reply("Not Found", status=404)
    if found.private or not found.embeddable:
        return Reply("Refused", status=403 if found.private else 401)
    return Reply({"title": found.title, "author_name": _channel(found), "type": "video"})


def _channel(found):
    return found.artist if found.video else f"{found.artists[0]} - Topic"


def _player(found):
    if not found:
        return {"playabilityStatus": {"status": "ERROR", "reason": "Video unavailable"}}
    if found.private:
        return {"playabilityStatus": {"status": "LOGIN_REQUIRED", "reason": "This video is private"}}
    details = {"videoId": found.video_id, "title": found.title, "author": _channel(found)}
    return {"playabilityStatus": {"status": "OK"}, "videoDetails": details}


def _browse(catalogue, body):
    number, _, start = body.get("continuation", body.get("browseId")).removeprefix("VLPL").partition(":")
    playlist = catalogue.playlists.get(int(number))
    if not playlist or playlist.private:
        return {"responseContext": {}}
    end = int(start or 0) + PAGE
    items = [_playlist_item(found) for found in playlist.recordings[end - PAGE : end]]
    if end < len(playlist.recordings):
        command = {"continuationCommand": {"token": f"{number}:{end}"}}
        items.append({"continuationItemRenderer": {"continuationEndpoint": command}})
    if start:
        return {
            "onResponseReceivedActions": [{"appendContinuationItemsAction": {"continuationItems": items}}]
        }
    count = {"text": f"{len(playlist.recordings) + playlist.hidden:,} tracks"}
    header = {
        "title": {"runs": [{"text": playlist.name}]},
        "subtitle": {"runs": [{"text": "Playlist"}, DOT, {"text": "2026"}]},
        "secondSubtitle": {"runs": [count, DOT, {"text": "6+ hours"}]},
    }
    columns = {
        "tabs": [{"tabRenderer": {"content": _section({"musicResponsiveHeaderRenderer": header})}}],
        "secondaryContents": _section({"musicPlaylistShelfRenderer": {"contents": items} if items else {}}),
    }
    return {"contents": {"twoColumnBrowseResultsRenderer": columns}}


def _search(catalogue, words):
    items = [
        _item(found, [[*_artists(found), DOT, _page_link(found.album, "ALBUM"), DOT, {"text": "3:00"}]])
        for found in catalogue.search("youtube", words)[:20]
        if not found.video
    ]
    shelf = {"musicShelfRenderer": {"title": {"runs": [{"text": "Songs"}]}, "contents": items}}
    nothing = {"itemSectionRenderer": {"contents": [{"messageRenderer": {}}]}}
    tab = {"tabRenderer": {"content": _section(shelf if items else nothing)}}
    return {"contents": {"tabbedSearchResultsRenderer": {"tabs": [tab]}}}


def _playlist_item(found):
    return _item(found, [_artists(found)] + ([] if found.video else [[_page_link(found.album, "ALBUM")]]))


def _item(found, other_columns):
    kind = "PODCAST_EPISODE" if found.episode else found.video or "ATV"
    config = {"watchEndpointMusicConfig": {"musicVideoType": f"MUSIC_VIDEO_TYPE_{kind}"}}
    watch = {"watchEndpoint": {"videoId": found.video_id, "watchEndpointMusicSupportedConfigs": config}}
    columns = [[{"text": found.title, "navigationEndpoint": watch}], *other_columns]
    item = {
        "flexColumns": [
            {"musicResponsiveListItemFlexColumnRenderer": {"text": {"runs": runs}}} for runs in columns
        ]
    }
    if found.playable:
        button = {"content": {"musicPlayButtonRenderer": {"playNavigationEndpoint": watch}}}
        item["overlay"] = {"musicItemThumbnailOverlayRenderer": button}
        item["menu"] = {
            "menuRenderer": {"items": [{"menuNavigationItemRenderer": {"navigationEndpoint": watch}}]}
        }
    else:
        item["musicItemRendererDisplayPolicy"] = "MUSIC_ITEM_RENDERER_DISPLAY_POLICY_GREY_OUT"
    return {"musicResponsiveListItemRenderer": item}


def _artists(found):
    kind = "USER_CHANNEL" if found.video == "UGC" else "ARTIST"
    return [run for name in found.artists for run in ({"text": " & "}, _page_link(name, kind))][1:]


def _page_link(text, kind):
    config = {"browseEndpointContextMusicConfig": {"pageType": f"MUSIC_PAGE_TYPE_{kind}"}}
    target = {
        "browseId": "MPREb_1" if kind == "ALBUM" else "UC1",
        "browseEndpointContextSupportedConfigs": config,
    }
    return {"text": text, "navigationEndpoint": {"browseEndpoint": target}}


def _section(content):
    return {"sectionListRenderer": {"contents": [content]}}

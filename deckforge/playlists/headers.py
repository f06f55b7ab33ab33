"""The words that people and programs put above a playlist's columns."""

import re
import unicodedata
from functools import lru_cache

# For each role, the headers from the surest to the least sure. A file may have several, such as "Track"
# (a number) beside "Title"; the surest wins. Each string holds equally sure ones, separated by commas.
_HEADERS = {
    "artist": (
        "artist, artists, artist name, artist names, track artist, song artist, artist name 1, artist 1,"
        "artist band, band artist, main artist, performer, interpret, interpreten, interpretin, künstler,"
        "kuenstler, künstlerin, künstler in, künstler innen, künstlername, artiest, artiesten, artiestnaam,"
        "naam van artiest, uitvoerende, artiste, artistes, nom de l'artiste, interprète, artista, artistas,"
        "nombre del artista, nombre de artista, nome dell'artista, nome do artista, artister, artistnavn,"
        "artistnamn, artistens namn, utøver, kunstner, esittäjä, artisti, wykonawca, artysta, sanatçı,"
        "sanatçı adı, исполнитель, καλλιτέχνης, Όνομα/τα καλλιτέχνη, أسماء الفنانين, アーティスト,"
        "アーティスト名, 歌手, 艺人, 아티스트, 가수",
        "band, singer, group, gruppe, groep, groupe, grupo, sänger, sanger, zanger, chanteur, cantante, act,"
        "by, creator, author",
        "album artist",
    ),
    "title": (
        "title, titles, track name, track title, song title, song name, song, songs, titel, titelname,"
        "songtitel, liedtitel, lied, liedje, tittel, sangtittel, låttittel, låtnavn, låt, sang, låttitel,"
        "låtens namn,"
        "nummernaam, titre, nom du titre, titre de la chanson, chanson, título, canción,"
        "título de la canción,"
        "nombre de la canción, titolo, canzone, nome della traccia, nome da faixa, música, kappale, tytuł,"
        "utwór, parça adı, şarkı, название, песня, τίτλος, Όνομα κομματιού, اسم الأغنية, トラック名, 曲名,"
        "タイトル, 歌名, 제목",
        "name, navn, namn, naam, nom, nombre, nome, nimi, nazwa, 名前",
        "track, tracks, morceau, piste, pista, tema, brano, faixa, spor, stück, nummer, single, recording",
    ),
    "year": (
        "original year, original release year, original release date, original date, first released,"
        "originaljahr",
        "year, release year, year released, year of release, song year, jahr, erscheinungsjahr, år, årstall,"
        "aar, årstal, årtal, utgivelsesår, utgitt år, udgivelsesår, utgivningsår, jaar, jaartal, releasejaar,"
        "jaar van uitgave, veröffentlichungsjahr, année, année de sortie, año, año de lanzamiento,"
        "año de publicación, anno, vuosi, rok, rok wydania, yıl, год, έτος, 年, yr",
    ),
    # The user's word in a typed list, the album's in an export.
    "date": (
        "release date, released, release, utgitt, utgivelsesdato, erscheinungsdatum, erschienen,"
        "veröffentlichungsdatum, veröffentlicht, veröffentlichung, releasedatum, uitgebracht, date de sortie,"
        "sortie, fecha de lanzamiento, lanzamiento",
        "date, dato, datum, fecha",
    ),
    "album_year": (
        "album release date, album date, album year, album release year, Veröffentlichungsdatum des Albums,"
        "Fecha de lanzamiento del álbum, Date de sortie de l'album, Data di rilascio dell'album,"
        "Releasedatum van het album, Data de lançamento do álbum, Albumets releasedatum, Albüm Çıkış Tarihi,"
        "Ημερομηνία κυκλοφορίας άλμπουμ, تاريخ إصدار الألبوم, アルバム発売日",
    ),
    "url": (
        "url, link, uri, track url, track link, song url, song link, lenke, lenk, länk, lien, enlace,"
        "vínculo, koppeling, verknüpfung, linkki, ссылка, hyperlink",
        "spotify, spotify url, spotify link, spotify uri, spotify track url, deezer, deezer url,"
        "deezer link, youtube, youtube url, youtube link,"
        "video url, video link, apple music, apple url",
    ),
    # Exportify's own word, in each of its languages.
    "track_uri": (
        "track uri, URI de la canción, URI du titre, URI della traccia, Nummer URI, URI da faixa, Låtens URI,"
        "Parça URI, URI κομματιού, رابط الأغنية (URI), トラックURI",
    ),
    "spotify_id": ("spotify id, spotify track id",),
    "deezer_id": ("deezer id",),
    "youtube_id": ("video id, youtube id, id de la vidéo, id vidéo, id de vídeo, id del vídeo",),
    "track_id": ("track id",),
    "platform": ("platform",),
    "isrc": ("isrc, isrc code, track isrc",),
    "recording": ("recording mbid, mbid, musicbrainz id, musicbrainz recording id, musicbrainz track id",),
    "video_title": ("video title, youtube title",),
    "channel": ("channel, channel name, channel title, uploader, kanal",),
    "playlist": ("playlist name",),
    "type": ("type",),
    "location": (
        "location, ort, speicherort, plassering, sted, locatie, emplacement, ubicación, file, path",
    ),
    "composer": ("composer, komponist, componist, compositeur, compositor, compositore, kompositör",),
    # Columns that only a program writes.
    "export": (
        "duration ms, track duration ms, popularity, added at, added by, added date, date added, bit rate,"
        "sample rate, disc number",
    ),
}


def fold_header(text: str) -> str:
    """The header without case, accents, spaces, punctuation or a plural ending in brackets."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, re.sub(r"\((?:e?[snr]|en)\)", "", text)))


_MEANINGS = {
    fold_header(header): (role, rank)
    for role, ranks in _HEADERS.items()
    for rank, headers in enumerate(ranks)
    for header in headers.split(",")
}


@lru_cache(maxsize=1024)
def meaning(header: str) -> tuple[str, int] | None:
    """A header's role and rank (0 is the surest), or None if it says nothing to us."""
    if len(header) > 80:
        return None
    if found := _MEANINGS.get(fold_header(header)):
        return found
    if re.fullmatch(r"artist(?:name)?\d+", fold_header(header)):
        return "more_artists", 0  # "Artist Name 2"
    # "Year (optional)", "Titel / Title"
    plain = re.sub(r"\s*\((?!album)[^()]*\)\s*$|\s*/.*", "", header, flags=re.I)
    if found := _MEANINGS.get(fold_header(plain)):
        return found[0], found[1] + 3
    return None

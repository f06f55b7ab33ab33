"""What a PDF page really holds, as PDFium reads it. Nothing here knows how the page was made."""

import ctypes
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from deckforge.printing.read_back_geometry import Box, Point

Handle = Any  # a pointer into PDFium, good while its page is open
_LONGEST_TEXT = 4096  # bytes of one run of text
_DEEPEST_FORM = 15
_WHITE = 0xFFFFFFFF


@dataclass(eq=False)
class Ink:
    """One run of text, one path or one picture. Its details are read when they are asked for."""

    handle: Handle
    kind: int
    box: Box  # never too small
    to_page: pdfium.PdfMatrix  # from the space of the form that holds it
    form: "Ink | None"
    text: str = ""

    @property
    def is_text(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_TEXT)

    @property
    def is_path(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_PATH)

    @cached_property
    def matrix(self) -> pdfium.PdfMatrix:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return pdfium.PdfMatrix.from_raw(own).multiply(self.to_page)

    @property
    def angle(self) -> int:
        """In degrees against the clock; 0 is upright."""
        return round(math.degrees(math.atan2(self.matrix.b, self.matrix.a))) % 360

    @property
    def origin(self) -> Point:
        """Of text: the left end of its baseline."""
        return self.matrix.e, self.matrix.f

    @property
    def segments(self) -> int:
        return max(0, int(raw.FPDFPath_CountSegments(self.handle)))

    @property
    def points(self) -> list[Point]:
        segments = (raw.FPDFPath_GetPathSegment(self.handle, at) for at in range(self.segments))
        return [self.matrix.on_point(*_floats(raw.FPDFPathSegment_GetPoint, each, 2)) for each in segments]

    @property
    def fill(self) -> str | None:
        """The colour of text or of a filled path."""
        if self.is_path and not self._draw_mode[0]:
            return None
        parts = [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetFillColor(self.handle, *parts)
        return "#" + bytes(part.value & 0xFF for part in parts[:3]).hex().upper()

    @property
    def line_width(self) -> float | None:
        """None unless it is a stroked path."""
        return _floats(raw.FPDFPageObj_GetStrokeWidth, self.handle, 1)[0] if self._draw_mode[1] else None

    @property
    def is_dashed(self) -> bool:
        return bool(raw.FPDFPageObj_GetDashCount(self.handle) > 0)

    @property
    def unembedded_font(self) -> str:
        font = raw.FPDFTextObj_GetFont(self.handle)
        if raw.FPDFFont_GetIsEmbedded(font) == 1:
            return ""
        name = ctypes.create_string_buffer(256)
        raw.FPDFFont_GetBaseFontName(font, name, len(name))
        return name.value.decode(errors="replace") or "without a name"

    @property
    def visible_box(self) -> Box | None:
        """Closer than `box` but slower: the ink itself, less what is clipped away."""
        box: Box | None = self.box
        if (width := self.line_width) is not None and (points := self.points):
            # PDFium's box leaves room for a mitre at every bend, however sharp.
            box = Box.around(points).grown(width / 2 * math.hypot(self.matrix.a, self.matrix.b))
        holder: Ink | None = self
        while holder:
            for clip in holder._clips():
                box = box and box.overlap(clip)
            holder = holder.form
        return box

    @property
    def _draw_mode(self) -> tuple[bool, bool]:
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(self.handle, fill, stroke)
        return bool(fill.value), bool(stroke.value)

    def _clips(self) -> Iterator[Box]:
        clip = raw.FPDFPageObj_GetClipPath(self.handle)
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            count = raw.FPDFClipPath_CountPathSegments(clip, path)
            segments = (raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count))
            points = [_floats(raw.FPDFPathSegment_GetPoint, each, 2) for each in segments]
            if points:
                yield Box.around(self.to_page.on_point(*point) for point in points)


class Page:
    def __init__(self, pdf: pdfium.PdfDocument, index: int, file_name: str) -> None:
        self.name = f"{file_name}, page {index + 1}"
        self._page = pdf[index]
        shown = Box(*self._page.get_bbox())
        self.box = Box(0, 0, shown.width, shown.height)
        self.is_turned = self._page.get_rotation() != 0
        trim = self._page.get_trimbox(fallback_ok=False)
        self.trim = Box(*trim).moved(-shown.left, -shown.bottom) if trim else None
        self._text_page = self._page.get_textpage()
        handles = (
            raw.FPDFPage_GetObject(self._page, at) for at in range(raw.FPDFPage_CountObjects(self._page))
        )
        self._last_span = 0
        self.inks = list(self._inks(handles, pdfium.PdfMatrix(e=-shown.left, f=-shown.bottom), None, 0))
        self._text_page.close()

    def close(self) -> None:
        self._page.close()

    def picture(self, box: Box, dpi: float, *, upside_down: bool = False) -> Image.Image:
        """The box as it prints. Pixels start at its corner, so equal cards give equal pictures."""
        scale = dpi / 72
        width, height = (max(1, int(round(side * scale, 1))) for side in (box.width, box.height))
        above = self.box.top - box.top
        matrix = raw.FS_MATRIX(scale, 0, 0, scale, -box.left * scale, -above * scale)
        if upside_down:
            matrix = raw.FS_MATRIX(-scale, 0, 0, -scale, box.right * scale, (above + box.height) * scale)
        bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx, rev_byteorder=True)
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, _WHITE)
        flags = raw.FPDF_REVERSE_BYTE_ORDER | raw.FPDF_PRINTING | raw.FPDF_ANNOT
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), flags
        )
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        return picture

    def _inks(
        self, handles: Iterator[Handle], to_page: pdfium.PdfMatrix, form: Ink | None, depth: int
    ) -> Iterator[Ink]:
        for handle in handles:
            bounds = _floats(raw.FPDFPageObj_GetBounds, handle, 4)
            ink = Ink(handle, raw.FPDFPageObj_GetType(handle), Box(*to_page.on_rect(*bounds)), to_page, form)
            if ink.kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                count = raw.FPDFFormObj_CountObjects(handle)
                inner = [raw.FPDFFormObj_GetObject(handle, at) for at in range(count)]
                yield from self._inks(iter(inner), ink.matrix, ink, depth + 1)
            elif math.isfinite(sum(ink.box)):
                if ink.is_text:
                    ink.text = self._text_of(handle)
                yield ink

    def _text_of(self, handle: Handle) -> str:
        buffer = ctypes.create_string_buffer(_LONGEST_TEXT)
        for at in range(raw.FPDFPageObj_CountMarks(handle)):
            mark, length = raw.FPDFPageObj_GetMark(handle, at), ctypes.c_ulong()
            as_bytes = ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ubyte))
            if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", as_bytes, len(buffer), length):
                # Shaped glyphs share one span that spells their text; the first glyph stands for it.
                span, self._last_span = self._last_span, ctypes.addressof(mark.contents)
                is_first = span != self._last_span
                return buffer.raw[: length.value].decode("utf-16", errors="replace") if is_first else ""
        as_words = ctypes.cast(buffer, raw.FPDF_WIDESTRING)
        size = raw.FPDFTextObj_GetText(handle, self._text_page, as_words, len(buffer))
        return buffer.raw[:size].decode("utf-16-le", errors="replace").rstrip("\0")


def print_wishes(pdf: pdfium.PdfDocument) -> tuple[bool, str]:
    """Whether the PDF lets the viewer scale it, and its duplex setting ("" if it has none)."""
    duplex = ctypes.create_string_buffer(64)
    raw.FPDF_VIEWERREF_GetName(pdf, b"Duplex", duplex, len(duplex))
    return bool(raw.FPDF_VIEWERREF_GetPrintScaling(pdf)), duplex.value.decode(errors="replace")


def _floats(getter: Callable[..., int], handle: Handle, count: int) -> list[float]:
    values = [ctypes.c_float() for _ in range(count)]
    getter(handle, *values)
    return [value.value for value in values]

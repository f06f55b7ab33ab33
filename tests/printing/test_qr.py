import io

import pypdfium2
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFilter

from deckforge.printing.document import new_canvas
from deckforge.printing.qr import draw_qr, encode, qr_rows
from deckforge.printing.setup import MM
from tests.printed_deck import link


@given(st.lists(st.text("abé\0", min_size=1, max_size=4) | st.text(min_size=1, max_size=150), max_size=12))
def test_the_shortcut_gives_exactly_what_qrcode_gives(texts):
    assert ["".join(qr_rows(text)) for text in texts] == [encode(text) for text in texts]


def test_a_large_deck_needs_few_encodings(monkeypatch):
    links, encoded = [link(n) for n in range(400)], []
    monkeypatch.setattr("deckforge.printing.qr.encode", lambda text: encoded.append(text) or encode(text))
    codes = ["".join(qr_rows(text)) for text in links]
    assert len(encoded) <= 22 * 7 + 1
    assert codes[-40:] == [encode(text) for text in links[-40:]]


def test_codes_decode_blurred_and_at_low_resolution():
    links, buffer = [link(n) for n in range(60)], io.BytesIO()
    canvas = new_canvas(buffer, (48 * MM, 48 * MM), "")
    for text in links:
        draw_qr(canvas, text, 0, 0, 48 * MM, "#000000")
        canvas.showPage()
    canvas.save()
    for text, page in zip(links, pypdfium2.PdfDocument(buffer.getvalue()), strict=True):
        picture = page.render(scale=100 / 72).to_pil().filter(ImageFilter.GaussianBlur(1.2))
        assert [code.text for code in zxingcpp.read_barcodes(picture)] == [text]

"""The cells of an Excel workbook, as text."""

import datetime
import io
import warnings
import zipfile

from deckforge.errors import DeckforgeError
from deckforge.input_files import MAX_BYTES, too_large

MAX_COLUMNS = 256


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and b"xl/workbook" in content


def read_sheets(content: bytes, name: str, max_rows: int) -> dict[str, list[tuple[int, list[str]]]]:
    """Each visible sheet's non-empty rows with their numbers; reading stops one row past `max_rows`."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise too_large(name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets: dict[str, list[tuple[int, list[str]]]] = {}
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    continue
                sheet.reset_dimensions()  # some programs state a wrong size
                rows = sheets[sheet.title] = []
                for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                    cells = [_text(value) for value in values[:MAX_COLUMNS]]
                    if any(cells):
                        rows.append((number, cells))
                    if len(rows) > max_rows:
                        break
            return sheets
    except DeckforgeError:
        raise
    except Exception as error:  # a damaged workbook fails in any of openpyxl's, zipfile's or XML's ways
        raise DeckforgeError(
            f"{name} is a damaged workbook. Open it in a spreadsheet and save it again, as .xlsx or CSV."
        ) from error


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value).strip()

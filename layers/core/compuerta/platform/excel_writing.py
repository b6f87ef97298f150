"""Tables as an Excel workbook (ECMA-376), in which text is never a formula.

Written directly, since the general libraries take five times as long and a page waits for it.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from html import escape
from typing import NamedTuple

_WIDEST = 45
_LONGEST_TEXT = 32_767
_DAY_ZERO = date(1899, 12, 30)
_DAY = timedelta(days=1)
# What XML cannot hold is written `_x0001_`, so text of that very shape is escaped too.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_HEADING, _DATE, _DURATION = 1, 2, 3  # places in `cellXfs`
_STYLES = f"""<styleSheet {_MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/>
<numFmt numFmtId="165" formatCode="[m]:ss.00"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>
<xf xfId="0" numFmtId="164" applyNumberFormat="1"/>
<xf xfId="0" numFmtId="165" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""


class Sheet(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[object]]  # of text, numbers, booleans, dates, durations and None


def workbook(sheets: Sequence[Sheet]) -> bytes:
    """Each sheet has a frozen header with filters."""
    paths = [f"worksheets/sheet{number}.xml" for number in range(1, len(sheets) + 1)]
    parts = [*(("worksheet", path) for path in paths), ("styles", "styles.xml")]
    tabs = "".join(
        f'<sheet name="{escape(sheet.name)}" sheetId="{n}" r:id="rId{n}"/>'
        for n, sheet in enumerate(sheets, start=1)
    )
    files = {
        "[Content_Types].xml": _content_types([("sheet.main", "workbook.xml"), *parts]),
        "_rels/.rels": _relationships([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{tabs}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _relationships(parts),
        "xl/styles.xml": _STYLES,
    } | {f"xl/{path}": _worksheet(sheet) for path, sheet in zip(paths, sheets, strict=True)}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, xml in files.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
    return file.getvalue()


def _content_types(parts: list[tuple[str, str]]) -> str:
    listed = (
        f'<Override PartName="/xl/{path}" ContentType="{_TYPE}.{kind}+xml"/>'
        for kind, path in parts
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{"".join(listed)}</Types>'
    )


def _relationships(parts: list[tuple[str, str]]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{n}" Type="{_RELATIONS}/{kind}" Target="{path}"/>'
        for n, (kind, path) in enumerate(parts, start=1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'


def _worksheet(sheet: Sheet) -> str:
    rows, letters = list(sheet.rows), [_letters(n) for n in range(len(sheet.header))]
    content = lru_cache(maxsize=None, typed=True)(_content)  # most values repeat
    titles = (
        f'<c r="{x}1" s="{_HEADING}"{content(t)}'
        for x, t in zip(letters, sheet.header, strict=True)
    )
    lines = [f'<row r="1">{"".join(titles)}</row>']
    for number, row in enumerate(rows, start=2):
        at = f'{number}"'
        cells = [
            f'<c r="{letter}{at}{content(value)}'
            for letter, value in zip(letters, row, strict=True)
            if value is not None and value != ""
        ]
        lines.append(f'<row r="{at}>{"".join(cells)}</row>')
    columns = "".join(
        f'<col min="{n}" max="{n}" width="{_width(title, values)}" customWidth="1"/>'
        for n, (title, *values) in enumerate(zip(sheet.header, *rows, strict=True), start=1)
    )
    area = f"A1:{letters[-1]}{len(lines)}"
    return (
        f'<worksheet {_MAIN}><dimension ref="{area}"/><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        f"</sheetView></sheetViews><cols>{columns}</cols>"
        f'<sheetData>{"".join(lines)}</sheetData><autoFilter ref="{area}"/></worksheet>'
    )


def _content(value: object) -> str:
    """A cell's element, from after its address."""
    match value:
        case bool():
            return f' t="b"><v>{value:d}</v></c>'
        case int() | float():
            return f"><v>{value}</v></c>"
        case timedelta():
            return f' s="{_DURATION}"><v>{value / _DAY}</v></c>'
        case date():
            return f' s="{_DATE}"><v>{(value - _DAY_ZERO).days}</v></c>'
    text = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", str(value)[:_LONGEST_TEXT])
    space = ' xml:space="preserve"' if text != text.strip() else ""
    return f' t="inlineStr"><is><t{space}>{escape(text, quote=False)}</t></is></c>'


def _width(title: str, values: list[object]) -> int:
    """With room for the filter's button, and for a date."""
    texts = [len(value) for value in set(values) if isinstance(value, str)]
    return min(max(len(title) + 2, 9, *texts) + 2, _WIDEST)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

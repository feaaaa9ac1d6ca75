"""ODS and XLS workbooks, which openpyxl cannot write."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

XLS = Path(__file__).with_name("list.xls").read_bytes()
"""Side, Unit, Type and Men from cell B2, over three units. France is merged down the first two."""

_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def cell(value, attributes=""):
    if value is None:
        return "<table:covered-table-cell/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind} {attributes}>{text}</table:table-cell>"


def row(*values, first="", attributes=""):
    """`first` is XML to go before the values' cells."""
    return f"<table:table-row {attributes}>{first}{''.join(map(cell, values))}</table:table-row>"


def ods(*rows):
    table = f'<table:table table:name="Units">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_NAMESPACES}>{body}</office:document-content>",
        }
    )


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()

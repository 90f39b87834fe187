"""A Word file as Markdown, with tracked changes taken as accepted."""

from io import BytesIO
from zipfile import ZipFile

import docx
import mammoth

from wiki.conversion import html
from wiki.conversion.markup import escaped
from wiki.page import DocumentError

MAX_XML_BYTES = 30_000_000
MAX_UNPACKED_BYTES = 200_000_000
# Word wraps a file with a password in the container of its older format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_STYLES = "\n".join(
    ["p[style-name='Title'] => h1:fresh"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
    + [f"p[style-name^='List {kind}'] => {tag} > li:fresh" for kind, tag in (("Bullet", "ul"), ("Number", "ol"))]
)


def to_markdown(content: bytes) -> str:
    if content.startswith(_OLD_CONTAINER):
        raise DocumentError("it has a password, or is in Word's old format; save it as .docx without a password")
    parts = ZipFile(BytesIO(content)).infolist()
    xml_bytes = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    if xml_bytes > MAX_XML_BYTES or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise DocumentError("it is too large once unpacked; split it")
    body = mammoth.convert_to_html(
        BytesIO(content), style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda _: []
    )
    text = html.to_markdown(f"<body>{body.value}</body>").strip()
    # The page's header often holds the document's id or says that it is a draft.
    header = docx.Document(BytesIO(content)).sections[0].header
    notices = [escaped(paragraph.text.strip()) for paragraph in header.paragraphs if paragraph.text.strip()]
    first, _, rest = text.partition("\n\n")
    return "\n\n".join([first, *notices, rest] if first.startswith("#") else [*notices, text]) if text else ""

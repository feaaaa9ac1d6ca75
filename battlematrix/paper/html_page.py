"""A web page in one file: its styles and pictures are inside it, and it fetches nothing."""

import base64
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL.Image import Image

from battlematrix.content.picture_encoding import encode
from battlematrix.drawing.colour_mixing import ink_on
from battlematrix.paper.credit import CREDIT


class PagePictures:
    """Each picture is stored once, as a class of the style sheet, however often it is shown."""

    def __init__(self) -> None:
        self.classes: dict[str, str] = {}
        """By the picture's data, in base64."""

    def add(self, picture: Image) -> str:
        """Returns the class that shows the picture."""
        data = base64.b64encode(encode(picture, "WEBP", quality=80, method=1)).decode()
        return self.classes.setdefault(data, f"picture{len(self.classes)}")


def render(template: str, title: str, gallery: PagePictures, **facts: Any) -> bytes:
    """`template` extends `page.html`."""
    page = _templates().get_template(template).render(title=title, gallery=gallery, credit=CREDIT, **facts)
    return page.encode(errors="replace")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("battlematrix.paper"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["ink_on"] = ink_on
    return templates

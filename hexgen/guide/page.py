"""Filling a template from web/, to make one HTML file that needs no other."""

from base64 import b64encode
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from hexgen.draw.fonts import FONT_FOLDER
from hexgen.guide.web_font import BOLD, REGULAR, web_font

_WEB = files("hexgen.guide") / "web"


def filled(template: str, **values: object) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    helpers = {"inline": _inline, "fonts": _fonts, "modules": _modules}
    return environment.from_string(_asset(template)).render(helpers, **values)


def embedded(data: bytes, kind: str = "image/png") -> Markup:
    return Markup(f"data:{kind};base64,{b64encode(data).decode()}")


def _asset(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _inline(*names: str) -> Markup:
    return Markup("\n".join(map(_asset, names)))


def _modules() -> dict[str, dict[str, str]]:
    """An import map that holds every script, so that they import one another with no server."""
    names = sorted(file.name for file in _WEB.iterdir() if file.name.endswith(".js"))
    return {
        "imports": {f"hexgen/{n}": embedded(_asset(n).encode(), "text/javascript") for n in names}
    }


@cache
def _fonts() -> Markup:
    """The typeface of the maps. The browser finds any other letter in a font of its own."""
    faces = [
        f'@font-face {{ font-family: "Guide"; font-weight: {REGULAR} {BOLD}; '
        f"font-style: {'italic' if 'Italic' in path.name else 'normal'}; "
        f'src: url("{embedded(web_font(path), "font/woff")}"); }}'
        for path in sorted(FONT_FOLDER.glob("*.ttf"))
    ]
    return Markup("\n".join(faces))

"""Filling a template from web/, to make one HTML file that needs no other."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files

from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from hexgen.draw.fonts import FONT_FOLDER
from hexgen.guide.web_font import BOLD, REGULAR, web_font

_IMPORT = re.compile(r'"hexgen/([a-z-]+\.js)"')


def filled(template: str, package: str = "", /, **values: object) -> str:
    """Another `package` may add a web/ folder of its own."""
    return _environment(package).get_template(template).render(values)


def embedded(data: bytes, kind: str = "image/png") -> Markup:
    return Markup(f"data:{kind};base64,{b64encode(data).decode()}")


@cache
def _environment(package: str) -> Environment:
    folders = (files(name) / "web" for name in ("hexgen.guide", package) if name)
    assets = {f.name: f.read_text(encoding="utf-8") for web in folders for f in web.iterdir()}

    def inline(*names: str) -> Markup:
        return Markup("\n".join(assets[name] for name in names))

    def modules(*first: str) -> dict[str, dict[str, str]]:
        """An import map that holds these scripts and all that they import."""
        names = list(first)
        for name in names:
            names += [found for found in _IMPORT.findall(assets[name]) if found not in names]
        scripts = {name: embedded(assets[name].encode(), "text/javascript") for name in names}
        return {"imports": {f"hexgen/{name}": scripts[name] for name in sorted(names)}}

    environment = Environment(
        loader=DictLoader(assets), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals |= {"inline": inline, "fonts": _fonts, "modules": modules}
    return environment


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

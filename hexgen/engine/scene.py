"""Filling one entry's text for one place, casting its roles as the text calls for them."""

from hexgen.engine.base_scene import BaseScene
from hexgen.engine.casting import cast_role
from hexgen.engine.roles import Miscast
from hexgen.world.text import Text


class Scene(BaseScene):
    def role(self, name: str, field: str) -> Text:
        if name not in self.roles:
            self.roles[name] = cast_role(self, self.cast.get(name, name))
        role = self.roles[name]
        if field not in role:
            raise Miscast(f"<{name}.{field}>")
        return role[field]

"""The guide as journal entries, whose pages link to each other and to their scenes and tables."""

from collections.abc import Mapping

from hexgen.export.foundry.documents import STATS, Document, Documents
from hexgen.export.foundry.markup import Markup, link
from hexgen.export.foundry.pages import JournalEntry, Page, Pages
from hexgen.export.foundry.tables import Rollable
from hexgen.guide.tree import Block, Picture, Roll, Table


class Journal:
    """`scenes` gives a scene's key by the file of the referee's map of it, and `rollables` each
    section's roll tables."""

    def __init__(
        self,
        documents: Documents,
        pages: Pages,
        scenes: Mapping[str, str],
        rollables: Mapping[str, list[Rollable]],
    ) -> None:
        self._documents, self._pages, self._markup = documents, pages, Markup(pages)
        self._scenes, self._rollables = scenes, rollables
        every = [one for some in rollables.values() for one in some]
        self._by_table = {one.under.id: one for one in every if one.under.id}

    def entries(self) -> list[Document]:
        held: dict[JournalEntry, list[Page]] = {}
        for page in self._pages.all.values():
            held.setdefault(page.entry, []).append(page)
        return [
            self._documents.new("JournalEntry", entry.key, entry.name, entry.folder)
            | {"pages": [self._page(page, place) for place, page in enumerate(pages, 1)]}
            for entry, pages in held.items()
        ]

    def _page(self, page: Page, place: int) -> Document:
        section = page.section
        own = self._rollables.get(section.id, [])
        content = "".join(self._block(block, own) for block in section.blocks)
        return {
            "_id": self._pages.ids(section.id)[1],
            "name": section.title,
            "type": "text",
            "title": {"show": True, "level": page.depth},
            "text": {"format": 1, "content": content},
            "sort": place,
            "_stats": STATS,
        }

    def _block(self, block: Block, own: list[Rollable]) -> str:
        if isinstance(block, Picture) and block.file in self._scenes:
            scene = self._documents.uuid("Scene", self._scenes[block.file])
            return f"<p>{link(scene, block.caption)}</p>"
        if isinstance(block, Roll):
            rolled = [self._by_table.get(table) for table in block.streets or [block.table]]
            return self._links([one for one in rolled if one and one not in own])
        above = [one for one in own if one.under is block] if isinstance(block, Table) else []
        return self._links(above) + self._markup.block(block)

    def _links(self, rollables: list[Rollable]) -> str:
        links = [
            link(self._documents.uuid("RollTable", one.key), one.season or one.topic)
            for one in rollables
        ]
        return f"<p><em>Roll:</em> {' '.join(links)}</p>" if links else ""

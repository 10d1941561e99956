from codebreaker.kinds.shared import Shared
from cogs.ui.boards.base import Renderer


class SharedRenderer(Renderer[Shared]):
    def opening(self) -> str:
        return self.words("opening-shared" if self.match.place.has_others else "opening-solo")

    def tags(self) -> list[str]:
        return super().tags() + ([] if self.match.is_ranked else ["tag-unranked"])

"""The games as the database has them. Reading them all after each step would be slow."""

from tests.process.recount import read_boards, read_unranked

SLOW = ("group_challenge", "slow_duel")


class Games:
    def __init__(self):
        self.by_id = {}
        """Each game's boards."""
        self.changed = []
        """The boards of the games that the last step changed."""
        self.unranked = set()
        """The ids of racers' boards whose player was unranked or erased as the race ended."""
        self.formerly = {}
        """The id that each erased starter had."""
        self.untold = set()
        """The ids of the games whose channel is still owed a post."""
        self._versions, self._own_boards = {}, {}

    @property
    def boards(self):
        return [board for boards in self.by_id.values() for board in boards]

    @property
    def open(self):
        return [boards for boards in self.by_id.values() if not boards[0]["ending"]]

    def own_board(self, game_id, person_id):
        """Theirs in a slow game, if they have begun it."""
        return self._own_boards.get((game_id, person_id))

    async def read(self, database):
        versions = dict(map(tuple, await database.report("SELECT id, version FROM matches")))
        stale = {match_id for match_id, _ in versions.items() ^ self._versions.items()}
        self._versions = versions
        running = {boards[0]["id"] for boards in self.open if boards[0]["kind"] == "race"}
        self.changed = await read_boards(database, stale) if stale else []
        owed = "SELECT match_id FROM outbox WHERE due_at IS NOT NULL AND recipient_id = 0"
        self.untold = {match_id for (match_id,) in await database.report(owed)}
        for board in (b for b in self.changed if b["starter_id"] < 0 and b["id"] in self.by_id):
            self.formerly.setdefault(board["starter_id"], self.by_id[board["id"]][0]["starter_id"])
        for match_id in stale:
            self.by_id.pop(match_id, None)
        for board in self.changed:
            self.by_id.setdefault(board["id"], []).append(board)
        self._own_boards = {
            (b["parent_id"], b["guesser_id"]): b for b in self.boards if b["kind"] == "own_board"
        }
        if ended := running - {boards[0]["id"] for boards in self.open}:
            unranked = await read_unranked(database)
            for board in (board for board in self.boards if board["parent_id"] in ended):
                if board["guesser_id"] < 0 or (board["server_id"], board["guesser_id"]) in unranked:
                    self.unranked.add(board["id"])

"""A Dots and Boxes player in a few lines of Python, in a match against two built-in bots. It needs the module."""

import kibitzer


def boxes(position: kibitzer.Position, player: int) -> int:
    return position.score().players[player - 1].total


def grabber(position: kibitzer.Position) -> str:
    """Takes a box where it can, and else draws the first free line."""
    me = position.turn

    def boxes_after(move: str) -> int:
        after = position.copy()
        after.play(move)
        return boxes(after, me)

    return max(position.legal_moves(), key=boxes_after)


if __name__ == "__main__":
    print(kibitzer.match("dots", [grabber, "random", "greedy"], players=2, size="3x3", games=60, seed=1).report)

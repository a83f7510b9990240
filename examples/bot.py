"""A bot for dots. Play it with: dots play --players "Asha,bot:python3 bot.py" """

import random
import sys


def sides(x: int, y: int) -> set[str]:
    """The four lines round the box whose bottom left dot is in column x and row y."""
    left, right = "abcdefgh"[x], "abcdefgh"[x + 1]
    across = {f"{left}{row}-{right}{row}" for row in (y + 1, y + 2)}
    return across | {f"{column}{y + 1}-{column}{y + 2}" for column in (left, right)}


def choose(size: str, drawn: set[str]) -> str:
    """Claims a box if it can, or else avoids drawing a third side."""
    columns, rows = map(int, size.split("x"))
    boxes = [sides(x, y) - drawn for x in range(columns) for y in range(rows)]
    claiming = {line for box in boxes if len(box) == 1 for line in box}
    giving = {line for box in boxes if len(box) == 2 for line in box}
    safe = {line for box in boxes for line in box} - giving
    return random.choice(sorted(claiming or safe or giving))


for request in sys.stdin:
    if request.startswith("isready"):
        print("readyok", flush=True)  # Without the flush, dots never sees an answer.
    elif request.startswith("position"):
        _, size, _, *moves = request.split()
    elif request.startswith("go"):
        print("bestmove", choose(size, set(moves)), flush=True)

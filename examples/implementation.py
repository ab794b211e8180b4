"""Korak's three games in plain Python. Try: korak check --with "python3 implementation.py" """

import json
import math
import random
import sys
from collections import deque

EN = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}
SL = {"S": (0, -1), "J": (0, 1), "V": (1, 0), "Z": (-1, 0)}
OFF = -1


def read_arrows(path):
    """The width, the height, and the cell that each cell leads to, in reading order."""
    with open(path, encoding="utf-8") as file:
        text = file.read()
    compass = SL if any(letter in text for letter in "JVZ") else EN
    rows = [line.split() for line in text.splitlines()]
    width, height = len(rows[0]), len(rows)
    successor = []
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            (dx, dy), distance = compass[cell[0]], int(cell[1:])
            to_x, to_y = x + dx * distance, y + dy * distance
            successor.append(to_y * width + to_x if 0 <= to_x < width and 0 <= to_y < height else OFF)
    return width, height, successor


def analyze(request):
    width, height, successor = read_arrows(request["file"])
    moves_to_exit = {OFF: 0}  # infinite for a piece that never leaves
    cycles, returning = [], []
    for cell in range(len(successor)):
        path = {}  # each new cell, with its place on the path
        while cell not in moves_to_exit and cell not in path:
            path[cell] = len(path)
            cell = successor[cell]
        if cell in path:
            cycles.append(len(path) - path[cell])
            returning += list(path)[path[cell] :]
        moves = moves_to_exit.get(cell, math.inf)
        for visited in reversed(path):
            moves += 1
            moves_to_exit[visited] = moves
    lists = {}
    if request.get("lists"):
        kinds = {
            "safeCells": (cell for cell, target in enumerate(successor) if target != OFF),
            "cyclicCells": (cell for cell, moves in moves_to_exit.items() if moves == math.inf),
            "returningCells": returning,
        }
        lists = {key: [[cell % width, cell // width] for cell in cells] for key, cells in kinds.items()}
    return {
        "width": width,
        "height": height,
        "cells": len(successor),
        "safe": sum(cell != OFF for cell in successor),
        "cyclic": sum(moves == math.inf for moves in moves_to_exit.values()),
        "returning": sum(cycles),
        "cycles": len(cycles),
        "longestCycle": max(cycles, default=0),
        "longestExit": max(moves for moves in moves_to_exit.values() if moves != math.inf),
        "lcm": str(math.lcm(*cycles)),
        **lists,
    }


def eliminate(request):
    width, _, successor = read_arrows(request["file"])
    cells = {player: y * width + x for player, (x, y) in enumerate(request["starts"])}
    # After as many rounds as there are cells everyone is on a cycle, and one more settles the game.
    for _ in range(len(successor) + 1):
        for player in list(cells):
            if player not in cells or len(cells) == 1:
                continue
            target = successor[cells[player]]
            cells = {other: cell for other, cell in cells.items() if cell != target}
            cells[player] = target
            if target == OFF:
                del cells[player]
    survivors = sorted(cells)
    return {"survivors": survivors, "winner": survivors[0] if len(survivors) == 1 else None}


def read_race(path):
    with open(path, encoding="utf-8") as file:
        board = json.load(file)
    return [board["fields"].get(str(number), {}) for number in range(board["size"])]


def advance(fields, at, roll, hand):
    """Plays a roll: changes the hand, and returns the player's new field."""
    if at + roll >= len(fields):
        return at
    at += roll
    while True:
        field = fields[at]
        for card in field.get("gain", ()):
            hand[card] = hand.get(card, 0) + 1
        need = field.get("need", ())
        for card in need:
            if hand.get(card, 0) < need.count(card):
                return 0
        for card in need:
            hand[card] -= 1
            if hand[card] == 0:
                del hand[card]
        if "arrow" not in field:
            return at
        at = field["arrow"]


def play(request):
    fields = read_race(request["file"])
    places = [0] * request["players"]
    hands = [{} for _ in places]
    winner = None
    for turn, roll in enumerate(request["rolls"]):
        seat = turn % len(places)
        places[seat] = advance(fields, places[seat], roll, hands[seat])
        if winner is None and places[seat] == len(fields) - 1:
            winner = seat
    return {"fields": places, "cards": hands, "winner": winner}


def simulate(request):
    fields = read_race(request["file"])
    rolls = 0
    for _ in range(request["games"]):
        at, hand = 0, {}
        while at != len(fields) - 1:
            at = advance(fields, at, random.randint(1, 6), hand)
            rolls += 1
    return {"mean": rolls / request["games"]}


def shortest(request):
    fields = read_race(request["file"])
    queue = deque([(0, {}, [])])
    seen = set()
    while queue:
        origin, held, rolls = queue.popleft()
        for roll in range(1, 7):
            hand = dict(held)
            at = advance(fields, origin, roll, hand)
            if at == len(fields) - 1:
                return {"status": "found", "rolls": [*rolls, roll]}
            state = (at, frozenset(hand.items()))
            if state not in seen:
                seen.add(state)
                queue.append((at, hand, [*rolls, roll]))
    return {"status": "unreachable", "rolls": None}


def kangaroo(request):
    x = y = 0
    for move in request["moves"]:
        (dx, dy), distance = EN[move[0]], int(move[1:])
        x, y = x + dx * distance, y - dy * distance
    ways_back = [("S", y), ("N", -y), ("W", x), ("E", -x)]
    home = [f"{letter}{distance}" for letter, distance in ways_back if distance > 0]
    return {"x": x, "y": y, "distance": math.hypot(x, y), "home": home}


TASKS = {
    "arrows.analyze": analyze,
    "arrows.play": eliminate,
    "race.play": play,
    "race.simulate": simulate,
    "race.shortest": shortest,
    "kangaroo": kangaroo,
}

for line in sys.stdin:
    request = json.loads(line)
    task = TASKS.get(request["task"])
    print(json.dumps(task(request) if task else {"unsupported": True}), flush=True)

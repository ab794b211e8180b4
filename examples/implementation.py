"""Korak's three games in plain Python. Try: korak check --with "python3 implementation.py" """

import json
import math
import random
import sys
from collections import Counter, deque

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
    cycles = []
    for cell in range(len(successor)):
        path = {}  # each new cell, with its place on the path
        while cell not in moves_to_exit and cell not in path:
            path[cell] = len(path)
            cell = successor[cell]
        if cell in path:
            cycles.append(len(path) - path[cell])
        moves = moves_to_exit.get(cell, math.inf)
        for visited in reversed(path):
            moves += 1
            moves_to_exit[visited] = moves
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
    """The field and the hand after a roll. A hand is a sorted tuple of cards."""
    if at + roll >= len(fields):
        return at, hand
    at += roll
    while True:
        field = fields[at]
        if "gain" in field:
            hand = tuple(sorted([*hand, *field["gain"]]))
        if "need" in field:
            left = list(hand)
            for card in field["need"]:
                if card not in left:
                    return 0, hand
                left.remove(card)
            hand = tuple(left)
        if "arrow" not in field:
            return at, hand
        at = field["arrow"]


def play(request):
    fields = read_race(request["file"])
    players = [(0, ())] * request["players"]
    winner = None
    for turn, roll in enumerate(request["rolls"]):
        seat = turn % len(players)
        at, hand = players[seat]
        players[seat] = advance(fields, at, roll, hand)
        if winner is None and players[seat][0] == len(fields) - 1:
            winner = seat
    return {
        "fields": [at for at, _ in players],
        "cards": [Counter(hand) for _, hand in players],
        "winner": winner,
    }


def simulate(request):
    fields = read_race(request["file"])
    rolls = 0
    for _ in range(request["games"]):
        at, hand = 0, ()
        while at != len(fields) - 1:
            at, hand = advance(fields, at, random.randint(1, 6), hand)
            rolls += 1
    return {"mean": rolls / request["games"]}


def shortest(request):
    fields = read_race(request["file"])
    queue = deque([(0, (), [])])
    seen = {(0, ())}
    while queue:
        at, hand, rolls = queue.popleft()
        for roll in range(1, 7):
            state = advance(fields, at, roll, hand)
            if state[0] == len(fields) - 1:
                return {"status": "found", "rolls": [*rolls, roll]}
            if state not in seen:
                seen.add(state)
                queue.append((*state, [*rolls, roll]))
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

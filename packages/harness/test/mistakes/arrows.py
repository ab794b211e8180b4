# Mistakes that students make. Each section is added to examples/exercise.py, and must then fail the name in its title.
# What stands above the first section is added to all.


def walk(p, x, y, most):
    cells = []
    while na_plosci(p, x, y) and len(cells) < most:
        cells.append((x, y))
        x, y = premakni(p, x, y)
    return cells


def cells(p):
    return [(x, y) for y in range(visina(p)) for x in range(sirina(p))]


def cycles(p):
    return [len(cycle) for cycle in {frozenset(pot(p, *cell)) for cell in vrnljiva(p)}]


def lcm(lengths):
    result = 1
    for length in lengths:
        result *= length // math.gcd(result, length)
    return result


def play(p, starts, go_on, order=sorted):
    at, rounds = dict(enumerate(starts)), 0
    while len(at) > 1 and rounds <= 2 * polj(p) and go_on(rounds, at):
        rounds += 1
        for player in order(at):
            if player in at and len(at) > 1:
                to = premakni(p, *at.pop(player))
                at = {other: cell for other, cell in at.items() if cell != to}
                if na_plosci(p, *to):
                    at[player] = to
    return set(at)


## visina: gives the width
def visina(p): return len(p[0])
## visina: counts equal rows once
def visina(p): return len(set(map(tuple, p)))
## sirina: gives the height
def sirina(p): return len(p)
## sirina: reads the second row
def sirina(p): return len(p[1])
## sirina: counts characters
def sirina(p): return len("".join(p[0])) // 2
## sirina: takes the longer side
def sirina(p): return max(len(p), len(p[0]))
## polj: takes the board for a square
def polj(p): return len(p) ** 2
## polj: adds the sides
def polj(p): return len(p) + len(p[0])
## na_plosci: allows negative places
def na_plosci(p, x, y): return x < sirina(p) and y < visina(p)
## na_plosci: allows a negative y
def na_plosci(p, x, y): return 0 <= x < sirina(p) and y < visina(p)
## na_plosci: allows one column too many
def na_plosci(p, x, y): return 0 <= x <= sirina(p) and 0 <= y < visina(p)
## na_plosci: swaps the sides
def na_plosci(p, x, y): return 0 <= x < visina(p) and 0 <= y < sirina(p)
## na_plosci: looks only just past the edges
def na_plosci(p, x, y): return x not in (-1, sirina(p)) and y not in (-1, visina(p))
## na_plosci: tests the sign of a product
def na_plosci(p, x, y): return x * y >= 0 and x + y >= 0 and x < sirina(p) and y < visina(p) or x == y == -1
## na_plosci: relies on IndexError
def na_plosci(p, x, y):
    try: return bool(p[y][x])
    except IndexError: return False
## preberi: reads one digit
def preberi(p, x, y): return p[y][x][0], int(p[y][x][1])
## preberi: reads three digits
def preberi(p, x, y): return p[y][x][0], int(p[y][x][1:4])
## preberi: reads the last digit
def preberi(p, x, y): return p[y][x][0], int(p[y][x][-1])
## preberi: leaves the distance as text
def preberi(p, x, y): return p[y][x][0], p[y][x][1:]
## preberi: strips zeros
def preberi(p, x, y): return p[y][x][0], int(p[y][x].strip("SJVZ0"))
## preberi: swaps x and y
def preberi(p, x, y): return p[x][y][0], int(p[x][y][1:])
## premakni: takes S for south
SMERI.update(S=(0, 1), J=(0, -1))
## premakni: swaps east and west
SMERI.update(V=(-1, 0), Z=(1, 0))
## premakni: goes north by one cell
def premakni(p, x, y, right=premakni): return (x, y - 1) if p[y][x][0] == "S" else right(p, x, y)
## premakni: reads one digit when going south
def premakni(p, x, y, right=premakni): return (x, y + int(p[y][x][1])) if p[y][x][0] == "J" else right(p, x, y)
## premakni: reads one digit when going north
def premakni(p, x, y, right=premakni): return (x, y - int(p[y][x][1])) if p[y][x][0] == "S" else right(p, x, y)
## premakni: stops just past the edge
def premakni(p, x, y, right=premakni): return tuple(max(-1, it) for it in right(p, x, y))
## premakni: gives nothing off the board
def premakni(p, x, y, right=premakni): return right(p, x, y) if na_plosci(p, *right(p, x, y)) else None
## dolzina_poti: leaves out the last move
def dolzina_poti(p, x, y): return len(list(pot(p, x, y))) - 1
## dolzina_poti: adds up the distances
def dolzina_poti(p, x, y): return sum(preberi(p, *cell)[1] for cell in pot(p, x, y))
## dolzina_poti: gives up after width + height moves
def dolzina_poti(p, x, y): return len(walk(p, x, y, sirina(p) + visina(p)))
## dolzina_poti: gives up after 100 moves
def dolzina_poti(p, x, y): return len(walk(p, x, y, 100))
## dolzina_poti: gives up after 1,000 moves
def dolzina_poti(p, x, y): return len(walk(p, x, y, 1000))
## dolzina_poti: counts in a default argument
def dolzina_poti(p, x, y, seen=[]):
    seen += pot(p, x, y)
    return len(seen)
## pot: leaves out the start
def pot(p, x, y): return walk(p, x, y, polj(p))[1:]
## pot: includes the place off the board
def pot(p, x, y): return [(x, y)] + [premakni(p, *cell) for cell in walk(p, x, y, polj(p))]
## pot: sorts the cells
def pot(p, x, y): return sorted(walk(p, x, y, polj(p)))
## pot: stops one short of all cells
def pot(p, x, y): return walk(p, x, y, max(1, polj(p) - 1))
## pot: gives up after twice the sides
def pot(p, x, y): return walk(p, x, y, 2 * (sirina(p) + visina(p)))
## pot: gives up after 500 moves
def pot(p, x, y): return walk(p, x, y, 500)
## ciklicno: is vrnljivo
ciklicno = vrnljivo
## ciklicno: gives up after width + height moves
def ciklicno(p, x, y): return len(walk(p, x, y, 999)) > sirina(p) + visina(p)
## ciklicno: gives up after four times the longer side
def ciklicno(p, x, y): return len(walk(p, x, y, 9999)) > 4 * max(sirina(p), visina(p))
## ciklicno: gives up after the square of the width
def ciklicno(p, x, y): return len(walk(p, x, y, 999)) > min(sirina(p) ** 2 + 9, polj(p))
## ciklicno: takes a path through every cell for a cycle
def ciklicno(p, x, y): return len(walk(p, x, y, polj(p))) == polj(p)
## ciklicno: gives up after 10 moves
def ciklicno(p, x, y): return len(walk(p, x, y, 11)) > 10
## ciklicno: gives up after 1,000 moves
def ciklicno(p, x, y): return len(walk(p, x, y, 1001)) > 1000
## ciklicno: remembers arrows in place of cells
def ciklicno(p, x, y):
    arrows = [p[b][a] for a, b in walk(p, x, y, polj(p) + 1)]
    return len(set(arrows)) < len(arrows)
## ciklicno: remembers a cell as the digits of x and y
def ciklicno(p, x, y): return len({f"{a}{b}" for a, b in walk(p, x, y, 2000)}) < len(walk(p, x, y, 2000))
## ciklicno: remembers a cell as x + 10y
def ciklicno(p, x, y): return len({a + 10 * b for a, b in walk(p, x, y, 2000)}) < len(walk(p, x, y, 2000))
## ciklicno: numbers cells by the height in place of the width
def ciklicno(p, x, y): return len({a + len(p) * b for a, b in walk(p, x, y, 2000)}) < len(walk(p, x, y, 2000))
## ciklicno: sees only cycles of two
def ciklicno(p, x, y):
    path = walk(p, x, y, polj(p) + 2)
    return any(a == b for a, b in zip(path, path[2:]))
## ciklicno: remembers cells from other boards
def ciklicno(p, x, y, right=ciklicno, known={}): return known.setdefault((x, y), right(p, x, y))
## ciklicna: gives (y, x)
def ciklicna(p): return {(y, x) for x, y in izberi(p, ciklicno)}
## ciklicna: takes the board for a square
def ciklicna(p): return {cell for cell in izberi(p, ciklicno) if cell[0] < visina(p)}
## ciklicna: misses the rows below a square
def ciklicna(p): return {cell for cell in izberi(p, ciklicno) if cell[1] < sirina(p)}
## ciklicna: has only cycles and their neighbours
def ciklicna(p): return {cell for cell in izberi(p, varno) if vrnljivo(p, *premakni(p, *cell))}
## ciklicna: gives up after width + height moves
def ciklicna(p): return {cell for cell in cells(p) if len(walk(p, *cell, 99)) > sirina(p) + visina(p)}
## ciklicna: gives up after 100 moves
def ciklicna(p): return {cell for cell in cells(p) if len(walk(p, *cell, 101)) > 100}
## ciklicna: takes any cell that an earlier walk saw for a cycle
def ciklicna(p):
    seen, found = set(), set()
    for cell in cells(p):
        if cell not in seen:
            path = set(pot(p, *cell))
            if path & seen or ciklicno(p, *cell): found |= path
            seen |= path
    return found
## ciklicna: finds cells by their arrow
def ciklicna(p): return {(p[y].index(p[y][x]), y) for x, y in izberi(p, ciklicno)}
## vrnljivo: is ciklicno
vrnljivo = ciklicno
## vrnljivo: counts the start itself
def vrnljivo(p, x, y): return (x, y) in pot(p, x, y)
## vrnljivo: misses a cycle through every cell
def vrnljivo(p, x, y): return (x, y) in walk(p, x, y, max(3, polj(p)))[1:]
## vrnljivo: gives up after width + height moves
def vrnljivo(p, x, y): return (x, y) in walk(p, x, y, sirina(p) + visina(p) + 1)[1:]
## vrnljivo: gives up after 100 moves
def vrnljivo(p, x, y): return (x, y) in walk(p, x, y, 101)[1:]
## vrnljivo: gives up after 1,000 moves
def vrnljivo(p, x, y): return (x, y) in walk(p, x, y, 1001)[1:]
## vrnljivo: compares only x
def vrnljivo(p, x, y): return ciklicno(p, x, y) and x in [a for a, _ in walk(p, x, y, polj(p) + 1)[1:]]
## vrnljivo: compares arrows in place of cells
def vrnljivo(p, x, y): return ciklicno(p, x, y) and p[y][x] in [p[b][a] for a, b in walk(p, x, y, polj(p) + 1)[1:]]
## vrnljivo: never stops on the way into a cycle
def vrnljivo(p, x, y):
    cell = premakni(p, x, y)
    while na_plosci(p, *cell) and cell != (x, y): cell = premakni(p, *cell)
    return cell == (x, y)
## vrnljiva: has the cyclic cells that something points to
def vrnljiva(p): return {premakni(p, *cell) for cell in ciklicna(p)}
## vrnljiva: peels off five layers
def vrnljiva(p): return {walk(p, *cell, 6)[-1] for cell in ciklicna(p)}
## vrnljiva: has only the first cycle
def vrnljiva(p): return {cell for first in sorted(izberi(p, vrnljivo))[:1] for cell in pot(p, *first)}
## vrnljiva: gives up after width + height moves
def vrnljiva(p): return {cell for cell in cells(p) if cell in walk(p, *cell, sirina(p) + visina(p) + 1)[1:]}
## varno: is ciklicno
def varno(p, x, y): return len(walk(p, x, y, polj(p) + 1)) > polj(p)
## varno: looks two moves ahead
def varno(p, x, y): return len(walk(p, x, y, 3)) == 3
## varno: looks only at the next cell that way
def varno(p, x, y): return na_plosci(p, x + SMERI[p[y][x][0]][0], y + SMERI[p[y][x][0]][1])
## varno: allows one row too many
def varno(p, x, y): return na_plosci(p + p[:1], *premakni(p, x, y))
## varna: gives where they lead
def varna(p): return {premakni(p, *cell) for cell in izberi(p, varno)}
## varna: leaves out the last row
def varna(p): return {cell for cell in izberi(p, varno) if cell[1] < max(1, visina(p) - 1)}
## varna: collects in a default argument
def varna(p, found=set()):
    found |= izberi(p, varno)
    return found
## izberi: calls the test with (y, x)
def izberi(p, test): return {(x, y) for x, y in cells(p) if test(p, y, x)}
## dolzina_cikla: includes the way in
def dolzina_cikla(p, x, y): return len(list(pot(p, x, y))) if ciklicno(p, x, y) else None
## dolzina_cikla: gives 0 for no cycle
def dolzina_cikla(p, x, y, right=dolzina_cikla): return right(p, x, y) or 0
## dolzina_cikla: gives nothing on the way in
def dolzina_cikla(p, x, y, right=dolzina_cikla): return right(p, x, y) if vrnljivo(p, x, y) else None
## dolzina_cikla: takes the way in for one move at most
def dolzina_cikla(p, x, y): return len(list(pot(p, *premakni(p, x, y)))) if ciklicno(p, x, y) else None
## dolzina_cikla: takes the way in for width + height moves at most
def dolzina_cikla(p, x, y):
    return len(list(pot(p, *walk(p, x, y, sirina(p) + visina(p))[-1]))) if ciklicno(p, x, y) else None
## dolzina_cikla: counts the cells of all cycles
def dolzina_cikla(p, x, y): return len(vrnljiva(p)) if ciklicno(p, x, y) else None
## dolzina_cikla: looks at the last 50 of 100 moves
def dolzina_cikla(p, x, y): return len(set(walk(p, x, y, 100)[50:])) if ciklicno(p, x, y) else None
## veckratnik_ciklov: gives 0 for no cycle
def veckratnik_ciklov(p): return lcm(cycles(p)) if cycles(p) else 0
## veckratnik_ciklov: multiplies the lengths
def veckratnik_ciklov(p): return math.prod(cycles(p))
## veckratnik_ciklov: multiplies the different lengths
def veckratnik_ciklov(p): return math.prod(set(cycles(p)))
## veckratnik_ciklov: multiplies those that divide no other
def veckratnik_ciklov(p):
    lengths = set(cycles(p))
    return math.prod(a for a in lengths if not any(b % a == 0 for b in lengths - {a}))
## veckratnik_ciklov: divides the product by the common divisor of all
def veckratnik_ciklov(p):
    lengths = set(cycles(p))
    common = max(d for d in range(1, 200) if all(it % d == 0 for it in lengths)) if len(lengths) > 1 else 1
    return math.prod(lengths) // common
## veckratnik_ciklov: takes the longest
def veckratnik_ciklov(p): return max(cycles(p), default=1)
## veckratnik_ciklov: takes the three longest
def veckratnik_ciklov(p): return lcm(sorted(set(cycles(p)))[-3:])
## veckratnik_ciklov: takes the four shortest
def veckratnik_ciklov(p): return lcm(sorted(set(cycles(p)))[:4])
## veckratnik_ciklov: looks only at the first row
def veckratnik_ciklov(p): return lcm(dolzina_cikla(p, x, 0) or 1 for x in range(sirina(p)))
## veckratnik_ciklov: misses the rows below a square
def veckratnik_ciklov(p): return lcm(dolzina_cikla(p, x, y) or 1 for x, y in cells(p) if y <= sirina(p))
## veckratnik_ciklov: searches up to 1,000
def veckratnik_ciklov(p): return min(lcm(cycles(p)), 1000)
## veckratnik_ciklov: knows only primes below 10
def veckratnik_ciklov(p): return math.gcd(lcm(cycles(p)), 210**7)
## veckratnik_ciklov: includes the ways in
def veckratnik_ciklov(p): return lcm(len(list(pot(p, *cell))) for cell in ciklicna(p))
## igra: counts players from 1
def igra(p, starts, right=igra): return {player + 1 for player in right(p, starts)}
## igra: renumbers those who are left
def igra(p, starts, right=igra): return set(range(len(right(p, starts))))
## igra: lets a lone player fall
def igra(p, starts, right=igra): return set() if len(starts) == 1 and not varno(p, *starts[0]) else right(p, starts)
## igra: lets the winner go on until he falls
def igra(p, starts, right=igra): return {it for it in right(p, starts) if len(starts) == 1 or ciklicno(p, *starts[it])}
## igra: moves the last player first
def igra(p, starts): return play(p, starts, lambda *_: True, lambda at: sorted(at, reverse=True))
## igra: moves the players in the order of their cells
def igra(p, starts): return play(p, starts, lambda *_: True, lambda at: sorted(at, key=at.get))
## igra: sorts the players' numbers as text
def igra(p, starts): return play(p, starts, lambda *_: True, lambda at: sorted(at, key=str))
## igra: knows six players
def igra(p, starts, right=igra): return right(p, starts[:6])
## igra: gives up after width + height rounds
def igra(p, starts): return play(p, starts, lambda rounds, _: rounds < sirina(p) + visina(p))
## igra: gives up after 100 rounds
def igra(p, starts): return play(p, starts, lambda rounds, _: rounds < 100)
## igra: gives up after 1,000 rounds
def igra(p, starts): return play(p, starts, lambda rounds, _: rounds < 1000)
## igra: plays only as many rounds as the cycles' common multiple
def igra(p, starts):
    most = veckratnik_ciklov(p)
    return play(p, starts, lambda rounds, at: rounds < most or not all(ciklicno(p, *it) for it in at.values()))
## igra: stops once all are bound for cycles
def igra(p, starts): return play(p, starts, lambda rounds, at: rounds < 2 or not all(ciklicno(p, *it) for it in at.values()))
## igra: stops once all are on cycles
def igra(p, starts): return play(p, starts, lambda rounds, at: rounds < 1 or not all(vrnljivo(p, *it) for it in at.values()))
## igra: stops once the first player repeats a cell
def igra(p, starts):
    seen = []
    return play(p, starts, lambda _, at: seen.append(min(at.items())) or seen.count(seen[-1]) < 3)
## igra: lets all who are bound for cycles survive
def igra(p, starts, right=igra):
    return {it for it, cell in enumerate(starts) if ciklicno(p, *cell)} if len(right(p, starts)) > 1 else right(p, starts)
## igra: lets only two survive
def igra(p, starts, right=igra): return set(sorted(right(p, starts))[:2])
## igra: moves everybody at once
def igra(p, starts):
    at = dict(enumerate(starts))
    for _ in range(polj(p) + 1):
        moved = {premakni(p, *cell): player for player, cell in sorted(at.items())}
        left = {player: cell for cell, player in moved.items() if na_plosci(p, *cell)}
        if not left: return {max(at)}
        at = left
    return set(at)
## igra: puts out the one who lands
def igra(p, starts):
    at = dict(enumerate(starts))
    for player in list(at) * (polj(p) + 1):
        if player in at and len(at) > 1:
            to = premakni(p, *at.pop(player))
            if na_plosci(p, *to) and to not in at.values(): at[player] = to
    return set(at)
## igra: lets a player who is out still move in that round
def igra(p, starts):
    at = dict(enumerate(starts))
    for _ in range(polj(p) + 1):
        for player, cell in list(at.items()):
            if len(at) > 1:
                to = premakni(p, *cell)
                at = {it: to if it == player else c for it, c in at.items() if it == player or c != to}
                if not na_plosci(p, *to): at.pop(player, None)
    return set(at)
## igra: skips the player after one who is removed from the list
def igra(p, starts):
    players = [[it, cell] for it, cell in enumerate(starts)]
    for _ in range(2 * polj(p)):
        for player in players:
            if len(players) > 1:
                player[1] = premakni(p, *player[1])
                players[:] = [it for it in players if it is player or it[1] != player[1]]
                if not na_plosci(p, *player[1]): players.remove(player)
    return {it for it, _ in players}
## igra: moves a player twice when an earlier one is hit
def igra(p, starts):
    players = [[it, cell] for it, cell in enumerate(starts)]
    for _ in range(2 * polj(p)):
        turn = 0
        while turn < len(players) > 1:
            player, before = players[turn], len(players)
            player[1] = premakni(p, *player[1])
            players = [it for it in players if (na_plosci(p, *it[1]) if it is player else it[1] != player[1])]
            turn += len(players) == before
    return {it for it, _ in players}
## igra: starts the round anew whenever somebody is out
def igra(p, starts):
    at = dict(enumerate(starts))
    for _ in range(polj(p) + len(starts)):
        before = len(at)
        for player in sorted(at):
            if len(at) == before > 1:
                to = premakni(p, *at.pop(player))
                at = {it: cell for it, cell in at.items() if cell != to}
                if na_plosci(p, *to): at[player] = to
    return set(at)
## igra: names the first of those who fall in the last round
def igra(p, starts, right=igra):
    return {0} if not any(varno(p, *cell) for cell in starts) else right(p, starts)

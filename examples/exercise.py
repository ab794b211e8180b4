"""Every name of the three exercises, as a student might write it. Try: korak check --exercise exercise.py"""

import math

# Arrow boards

SMERI = {"S": (0, -1), "J": (0, 1), "V": (1, 0), "Z": (-1, 0)}


def visina(plosca):
    return len(plosca)


def sirina(plosca):
    return len(plosca[0])


def polj(plosca):
    return visina(plosca) * sirina(plosca)


def na_plosci(plosca, x, y):
    return 0 <= x < sirina(plosca) and 0 <= y < visina(plosca)


def preberi(plosca, x, y):
    return plosca[y][x][0], int(plosca[y][x][1:])


def premakni(plosca, x, y):
    smer, razdalja = preberi(plosca, x, y)
    dx, dy = SMERI[smer]
    return x + dx * razdalja, y + dy * razdalja


def pot(plosca, x, y):
    obiskana = set()
    while na_plosci(plosca, x, y) and (x, y) not in obiskana:
        obiskana.add((x, y))
        yield x, y
        x, y = premakni(plosca, x, y)


def dolzina_poti(plosca, x, y):
    return None if ciklicno(plosca, x, y) else len(list(pot(plosca, x, y)))


def ciklicno(plosca, x, y):
    *_, zadnje = pot(plosca, x, y)
    return varno(plosca, *zadnje)


def vrnljivo(plosca, x, y):
    return any(premakni(plosca, *polje) == (x, y) for polje in pot(plosca, x, y))


def varno(plosca, x, y):
    return na_plosci(plosca, *premakni(plosca, x, y))


def izberi(plosca, pogoj):
    return {(x, y) for y in range(visina(plosca)) for x in range(sirina(plosca)) if pogoj(plosca, x, y)}


def ciklicna(plosca):
    return izberi(plosca, ciklicno)


def vrnljiva(plosca):
    return izberi(plosca, vrnljivo)


def varna(plosca):
    return izberi(plosca, varno)


def dolzina_cikla(plosca, x, y):
    polja = list(pot(plosca, x, y))
    naslednje = premakni(plosca, *polja[-1])
    return len(polja) - polja.index(naslednje) if naslednje in polja else None


def veckratnik_ciklov(plosca):
    veckratnik = 1
    for x, y in vrnljiva(plosca):
        dolzina = dolzina_cikla(plosca, x, y)
        veckratnik *= dolzina // math.gcd(veckratnik, dolzina)
    return veckratnik


def igra(plosca, zacetki):
    kje = dict(enumerate(zacetki))
    for _ in range(polj(plosca) + 1):
        for igralec in list(kje):
            if igralec in kje and len(kje) > 1:
                cilj = premakni(plosca, *kje[igralec])
                kje = {drugi: polje for drugi, polje in kje.items() if polje != cilj and drugi != igralec}
                if na_plosci(plosca, *cilj):
                    kje = dict(sorted({**kje, igralec: cilj}.items()))
    return set(kje)


# Bicikljanje

CILJ = 34
DOBI = {
    1: "gravel kerb", 2: "flowerpots", 3: "gravel", 4: "gravel motorway", 5: "glass glass", 6: "grass",
    9: "kerb kerb", 11: "glass", 12: "glass", 13: "flowerpots", 16: "kerb", 18: "kerb flowerpots", 22: "kerb",
    25: "kerb", 26: "kerb pedestrians", 30: "glass", 31: "pedestrians flowerpots",
}
RABI = {
    2: "gravel", 4: "kerb", 5: "kerb", 6: "glass", 8: "kerb", 9: "grass", 10: "glass", 11: "motorway",
    12: "scooter", 14: "grass", 15: "flowerpots", 16: "flowerpots", 17: "pedestrians", 19: "rodeo",
    20: "gravel", 21: "gravel", 22: "motorway", 23: "scooter", 24: "grass", 25: "gravel", 26: "scooter",
    27: "glass", 28: "kerb", 29: "grass", 30: "kerb", 31: "flowerpots", 32: "gravel", 33: "pedestrians",
}
PUSCICE = {7: 9, 13: 1, 21: 10, 23: 21, 25: 19, 26: 18, 33: 23}


def zacetne_vescine():
    return []


def korak(polje, met, vescine):
    if polje + met > CILJ:
        return polje, vescine
    polje += met
    while True:
        vescine = vescine + DOBI.get(polje, "").split()
        if polje in RABI:
            if RABI[polje] not in vescine:
                return 0, vescine
            vescine.remove(RABI[polje])
        if polje not in PUSCICE:
            return polje, vescine
        polje = PUSCICE[polje]


class Igralec:
    def __init__(self):
        self.kje, self.vescine = 0, zacetne_vescine()

    def korak(self, met):
        self.kje, self.vescine = korak(self.kje, met, self.vescine)

    def polje(self):
        return self.kje


class Igra:
    def __init__(self, igralcev):
        self.igralci = [Igralec() for _ in range(igralcev)]
        self.na_vrsti = 0

    def korak(self, met):
        self.igralci[self.na_vrsti].korak(met)
        self.na_vrsti = (self.na_vrsti + 1) % len(self.igralci)

    def polja(self):
        return [igralec.polje() for igralec in self.igralci]


# The kangaroo


class Kangaroo:
    def __init__(self):
        self.x = self.y = 0

    def move(self, move):
        dx, dy = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}[move[0]]
        self.x += dx * int(move[1:])
        self.y += dy * int(move[1:])

    def travel(self, moves):
        for move in moves:
            self.move(move)

    def distance(self):
        return math.hypot(self.x, self.y)

    def home(self):
        ways = {"S": self.y, "N": -self.y, "W": self.x, "E": -self.x}
        return [f"{letter}{distance}" for letter, distance in ways.items() if distance > 0]

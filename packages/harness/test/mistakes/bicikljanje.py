# As in arrows.py. The test itself also leaves out each entry of the board's tables in turn.

right_korak = korak


def land(polje, vescine):
    return right_korak(polje - 1, 1, vescine)


def korak_with(gain_first=True, spend=list.remove, on_failure=lambda polje, hand: (0, hand), arrows=9):
    def korak(polje, met, hand):
        if polje + met > CILJ: return polje, hand
        polje, hand = polje + met, list(hand)
        for followed in range(10):
            gained = DOBI.get(polje, "").split()
            if gain_first: hand += gained
            if polje in RABI:
                if RABI[polje] not in hand: return on_failure(polje, hand)
                spend(hand, RABI[polje])
            if not gain_first: hand += gained
            if polje not in PUSCICE or followed == arrows: return polje, hand
            polje = PUSCICE[polje]
    return korak


## zacetne_vescine: starts with a card
def zacetne_vescine(): return ["glass"]
## zacetne_vescine: gives everybody the same hand
def zacetne_vescine(hand=[]): return hand
def korak(polje, met, hand):
    polje, hand[:] = right_korak(polje, met, hand)
    return polje, hand
## korak: checks before it gives cards
korak = korak_with(gain_first=False)
## korak: spends no card
korak = korak_with(spend=lambda hand, card: None)
## korak: spends all cards of the kind
korak = korak_with(spend=lambda hand, card: [hand.remove(card) for _ in range(hand.count(card))])
## korak: spends the last card, whatever it is
korak = korak_with(spend=lambda hand, card: hand.pop())
## korak: takes all cards after a failed check
korak = korak_with(on_failure=lambda polje, hand: (0, []))
## korak: sends back to field 1
korak = korak_with(on_failure=lambda polje, hand: (1, hand))
## korak: follows the arrow after a failed check
korak = korak_with(on_failure=lambda polje, hand: land(PUSCICE[polje], hand) if polje in PUSCICE else (0, hand))
## korak: follows no arrow
korak = korak_with(arrows=0)
## korak: does nothing at an arrow's target
def korak(polje, met, hand): return (9, hand) if polje + met == 7 else right_korak(polje, met, hand)
## korak: holds one card of each kind
def korak(polje, met, hand): return right_korak(polje, met, list(set(hand)))
## korak: holds two cards of each kind
def korak(polje, met, hand): return right_korak(polje, met, [it for it in set(hand) for _ in range(min(2, hand.count(it)))])
## korak: lets a roll past the goal win
def korak(polje, met, hand): return right_korak(polje, min(met, CILJ - polje), hand)
## korak: bounces back from the goal
def korak(polje, met, hand): return land(CILJ - abs(CILJ - polje - met), hand)
## korak: lets the field act again after a roll past the goal
def korak(polje, met, hand): return land(polje if polje + met > CILJ else polje + met, hand)
## korak: has the goal on field 35
CILJ = 35
## Igralec: forgets its cards
def step(self, met): self.kje = korak(self.kje, met, [])[0]
Igralec.korak = step
## Igralec: shares its cards with all players
def step(self, met, hand=[]): self.kje, hand[:] = korak(self.kje, met, hand)
Igralec.korak = step
## Igralec: keeps its state in the class, and resets it for each new player
class Igralec:
    def __init__(self): Igralec.kje, Igralec.hand = 0, []
    def korak(self, met): Igralec.kje, Igralec.hand = korak(self.kje, met, self.hand)
    def polje(self): return self.kje
## Igralec: empties one shared hand for each new player
class Igralec:
    hand = []
    def __init__(self): self.kje, self.hand[:] = 0, []
    def korak(self, met): self.kje, self.hand[:] = korak(self.kje, met, self.hand)
    def polje(self): return self.kje
## Igralec: loses its cards on the start
def step(self, met): self.kje, self.vescine = korak(self.kje, met, self.vescine if self.kje else [])
Igralec.korak = step
## Igralec: starts again after the goal
def step(self, met): self.kje, self.vescine = korak(self.kje % CILJ, met, self.vescine)
Igralec.korak = step
## Igra: has one player many times
def start(self, n): self.igralci, self.na_vrsti = [Igralec()] * n, 0
Igra.__init__ = start
## Igra: begins with the second player
def start(self, n): self.igralci, self.na_vrsti = [Igralec() for _ in range(n)], 1 % n
Igra.__init__ = start
## Igra: keeps the players of earlier games
def start(self, n, players=[]):
    players += [Igralec() for _ in range(n)]
    self.igralci, self.na_vrsti = players, 0
Igra.__init__ = start
## Igra: keeps the turn in the class
def start(self, n): self.igralci, Igra.na_vrsti = [Igralec() for _ in range(n)], 0
def step(self, met):
    self.igralci[Igra.na_vrsti].korak(met)
    Igra.na_vrsti = (Igra.na_vrsti + 1) % len(self.igralci)
Igra.__init__, Igra.korak = start, step
## Igra: takes turns between two players only
def step(self, met, right=Igra.korak):
    right(self, met)
    self.na_vrsti %= 2
Igra.korak = step
## Igra: knows four players
def start(self, n, right=Igra.__init__): right(self, min(n, 4))
Igra.__init__ = start
## Igra: rolls again after a six
def step(self, met, right=Igra.korak):
    right(self, met)
    self.na_vrsti = (self.na_vrsti - (met == 6)) % len(self.igralci)
Igra.korak = step
## Igra: skips a player who has finished
def step(self, met, right=Igra.korak):
    if self.polja()[self.na_vrsti] == CILJ: self.na_vrsti = (self.na_vrsti + 1) % len(self.igralci)
    right(self, met)
Igra.korak = step
## Igra: stops when somebody has finished
def step(self, met, right=Igra.korak):
    if CILJ not in self.polja(): right(self, met)
Igra.korak = step
## Igra: sorts the fields
Igra.polja = lambda self: sorted(it.polje() for it in self.igralci)
## Igra: remembers its first answer
Igra.polja = lambda self, right=Igra.polja: vars(self).setdefault("known", right(self))

# As in arrows.py.

Right = Kangaroo


## Kangaroo: shares one position, which each new kangaroo resets
class Kangaroo(Right):
    place = {}
    def __init__(self):
        self.__dict__ = self.place
        super().__init__()
## Kangaroo: shares one position, which nothing resets
class Kangaroo(Right):
    def __init__(self, place={"x": 0, "y": 0}): self.__dict__ = place
## Kangaroo: remembers its first distance
class Kangaroo(Right):
    def distance(self): return vars(self).setdefault("known", super().distance())
## Kangaroo: remembers its distance until the next travel
class Kangaroo(Right):
    def distance(self): return vars(self).setdefault("known", super().distance())
    def travel(self, moves):
        vars(self).pop("known", None)
        super().travel(moves)
## Kangaroo: remembers its first way home
class Kangaroo(Right):
    def home(self): return vars(self).setdefault("known", super().home())
## Kangaroo: goes home when asked for the way
class Kangaroo(Right):
    def home(self):
        way = super().home()
        self.travel(way)
        return way
## Kangaroo: adds each way home to the last
class Kangaroo(Right):
    def home(self):
        self.way = getattr(self, "way", []) + super().home()
        return self.way
## Kangaroo: drops the signs when asked for the distance
class Kangaroo(Right):
    def distance(self):
        self.x, self.y = abs(self.x), abs(self.y)
        return super().distance()
## Kangaroo: starts each travel from home
class Kangaroo(Right):
    def travel(self, moves):
        self.__init__()
        super().travel(moves)
## Kangaroo: repeats earlier travels
class Kangaroo(Right):
    def travel(self, moves):
        self.trip = getattr(self, "trip", []) + moves
        super().travel(self.trip)
## Kangaroo: makes equal moves once
class Kangaroo(Right):
    def travel(self, moves): super().travel(set(moves))
## Kangaroo: needs a first move to travel
class Kangaroo(Right):
    def travel(self, moves): super().travel([moves[0], *moves[1:]])
## Kangaroo: reads one digit
class Kangaroo(Right):
    def move(self, move): super().move(move[:2])
## Kangaroo: reads three digits
class Kangaroo(Right):
    def move(self, move): super().move(move[:4])
## Kangaroo: reads one digit going south
class Kangaroo(Right):
    def move(self, move): super().move(move[:2] if move[0] == "S" else move)
## Kangaroo: swaps east and west
class Kangaroo(Right):
    def move(self, move): super().move(move.translate(str.maketrans("EW", "WE")))
## Kangaroo: adds the sides
class Kangaroo(Right):
    def distance(self): return abs(self.x) + abs(self.y)
## Kangaroo: rounds the distance
class Kangaroo(Right):
    def distance(self): return round(super().distance(), 4)
## Kangaroo: takes no root
class Kangaroo(Right):
    def distance(self): return self.x**2 + self.y**2
## Kangaroo: keeps moves of zero on the way home
class Kangaroo(Right):
    def home(self): return (super().home() + ["E0", "N0"])[:2]
## Kangaroo: gives negative distances
class Kangaroo(Right):
    def home(self): return [f"{letter}{it}" for letter, it in (("S", self.y), ("W", self.x)) if it]
## Kangaroo: gives one move home
class Kangaroo(Right):
    def home(self): return super().home()[:1]
## Kangaroo: goes wrong in the north-west
class Kangaroo(Right):
    def home(self): return [f"S{self.y}", f"W{-self.x}"] if self.x < 0 < self.y else super().home()
## Kangaroo: goes wrong in the south-west
class Kangaroo(Right):
    def home(self): return [f"N{-self.x}", f"E{-self.y}"] if max(self.x, self.y) < 0 else super().home()
## Kangaroo: takes a sum of zero for home
class Kangaroo(Right):
    def home(self): return super().home() if self.x + self.y else []
## Kangaroo: overlooks a single step
class Kangaroo(Right):
    def home(self): return [move for move in super().home() if move not in ("N1", "E1")]
## Kangaroo: gives nothing at home
class Kangaroo(Right):
    def home(self): return super().home() or None

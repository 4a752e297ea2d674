class Boat:
    """Floats."""

    def moor(self, berth: str) -> None:
        self.speed = 0
        self.berth = berth

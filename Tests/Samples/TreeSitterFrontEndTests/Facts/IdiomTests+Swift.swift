/// Swift's own front end gives the same facts.
extension IdiomTests {
    static let swift = [
        Idiom(
            "swift", "a subclass or an alias binds a generic parameter",
            """
            class Drill {}
            class Shelf<T> { var free: [T] = [] }
            class Drills: Shelf<Drill> {}
            protocol Maker { associatedtype Tool; func make() -> Tool }
            struct Forge: Maker { typealias Tool = Drill; func make() -> Tool { Drill() } }
            """,
            gives: "Shelf.free: [Drill]", "Maker.make(): Drill required"),
        Idiom(
            "swift", "an array of optionals",
            """
            class Move {}
            class Dance { var slots = [Move?]() }
            """,
            gives: "Dance.slots: [Move]"),
        Idiom(
            "swift", "every way to change a property",
            """
            class Desk {
                var a = 0, b = 0, flags = 0, seats = 0
                func set(_ n: Int) { (a, b) = (n, 1); flags |= n; adjust(&seats) }
                deinit { set(0) }
            }
            """,
            gives: "Desk.set assign self:Desk.a <- n:Int", "Desk.set assign flags from flags",
            "Desk.set assign self:Desk.seats", "Desk. call self:Desk.set <- Int"),
        Idiom(
            "swift", "a constant that is bound to a closure",
            """
            let half = { (n: Int) -> Int in n / 2 }
            """,
            gives: ".half(Int): Int"),
    ]
}

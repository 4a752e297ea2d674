/// The languages in which a type's place has to be worked out.
extension IdiomTests {
    static let go = [
        Idiom(
            "go", "conformance, across samples and by signature",
            """
            type Tariff interface{ Price(miles int) int }
            ---
            type Flat struct{}
            func (Flat) Price(miles int) int { return 500 }
            type Menu struct{}
            func (Menu) Price(dish string) int { return 9 }
            """,
            gives: "class Flat: Tariff", "class Menu"),
        Idiom(
            "go", "a constructor function",
            """
            type Taxi struct{ meter *Meter }
            type Meter struct{}
            func NewTaxi(m *Meter) *Taxi { return &Taxi{meter: m} }
            func main() { NewTaxi(&Meter{}) }
            """,
            gives: "Taxi.NewTaxi(Meter) init", "Taxi.NewTaxi assign self:Taxi.meter <- m:Meter",
            ". create new Taxi <- new Meter"),
        Idiom(
            "go", "an embedded struct is inherited, and an embedded interface is held",
            """
            type Fare interface{ Pence() int; Name() string }
            type Till struct{ Fare }
            func (Return) Name() string { return "return" }
            type Base struct{}
            type Return struct {
                Base
                Fare
            }
            """,
            gives: "class Till", "class Return: Base, Fare", "Return.Fare: Fare",
            "Return.Pence call Fare:Fare.Pence"),
    ]

    static let python = [
        Idiom(
            "python", "unrelated classes that stand in one place share a protocol",
            """
            class Flat:
                def price(self): return 5
            class Metered:
                def price(self): return 9
            class Taxi:
                def __init__(self, tariff): self._tariff = tariff
                def price(self): return self._tariff.price()
            """,
            gives: "class Flat: anything with price()",
            "Taxi._tariff: anything with price() private", "class Taxi"),
        Idiom(
            "python", "a wrapper stands where what it wraps does",
            """
            class Single:
                def pence(self): return 5
            class Return:
                def __init__(self, base): self.base = base
                def pence(self): return self.base.pence() * 2
            """,
            gives: "class Return: anything with pence()"),
        Idiom(
            "python", "a list has the base class of what is put into it",
            """
            class Lookout:
                def hail(self): raise NotImplementedError
            class Pilot(Lookout):
                def hail(self): print("ahoy")
            class Harbour:
                def __init__(self): self.watch = []
                def post(self, one): self.watch.append(one)
                def ring(self): return [one.hail() for one in self.watch]
            Harbour().post(Pilot())
            """,
            gives: "protocol Lookout", "Harbour.watch: [Lookout]",
            "Harbour.ring call each watch:Lookout.hail"),
        Idiom(
            "python", "a metaclass that keeps one instance",
            """
            class Once(type):
                made = {}
                def __call__(cls):
                    if cls not in cls.made:
                        cls.made[cls] = super().__call__()
                    return cls.made[cls]
            class Plain(type): pass
            class Clock(metaclass=Once): pass
            class Watch(metaclass=Plain): pass
            """,
            gives: "Clock.instance: Clock static", "no Watch.instance: Watch static",
            "no Once.instance: Once static"),
        Idiom(
            "python", "a method that is looked up by name cannot be followed",
            "class Guide:\n    def visit(self, node): getattr(self, node.kind)(node)",
            gives: "Guide.visit(_) …"),
    ]

    static let scripts = [
        Idiom(
            "javascript", "a constructor function and its prototype",
            """
            function Harbour() { this.watch = []; }
            Harbour.prototype.post = function (hail) { this.watch.push(hail); };
            Harbour.prototype.ring = function () { this.watch.forEach(hail => hail()); };
            """,
            gives: "class Harbour", "Harbour.watch: [closure]",
            "Harbour.ring call each watch:closure"),
        Idiom(
            "javascript", "a constructor that gives its first object again",
            "class Clock { constructor() { if (Clock.one) return Clock.one; Clock.one = this; } }",
            gives: "Clock.one: Clock? static", "Clock.constructor() private init"),
        Idiom(
            "typescript",
            "a parameter that is a field, and a type that adopts an interface by its shape",
            """
            interface Tariff { price(miles: number): number }
            class Flat { price(miles: number) { return 5; } }
            class Taxi { constructor(private readonly tariff?: Tariff) {} }
            """,
            gives: "class Flat: Tariff", "Taxi.tariff: Tariff? private"),
    ]

    static let php = [
        Idiom(
            "php", "an array has the type of what is put into it",
            """
            interface Lookout { function hail(); }
            class Harbour {
                private array $watch = [];
                function post(Lookout $one) { $this->watch[] = $one; }
                function ring() { foreach ($this->watch as $one) $one->hail(); }
            }
            """,
            gives: "Harbour.watch: [Lookout] private", "Harbour.ring call each watch:Lookout.hail"),
        Idiom(
            "php", "clone", "class Stamp { function twin() { return clone $this; } }",
            gives: "Stamp.twin return new Stamp"),
    ]
}

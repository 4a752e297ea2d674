/// Calls that reach a method by another way than its declaration.
extension IdiomTests {
    static let ruby = [
        Idiom(
            "ruby", "a method gives its last value",
            """
            class Dealer
              def initialize(cards); @cards = cards; @at = 0; end
              def deal
                card = @cards[@at]
                @at += 1
                card
              end
              def twin
                dup
              end
            end
            """,
            gives: "Dealer.deal return from cards", "Dealer.twin return new Dealer"),
        Idiom(
            "ruby", "blocks",
            """
            class Kennel
              def initialize(&feeder); @feeder = feeder; end
              def feed; @feeder.call(3); end
              def walk(dog); yield dog; end
            end
            """,
            gives: "Kennel.feeder: closure", "Kennel.feed call feeder:closure <- Int",
            "Kennel.walk call block:closure <- dog:_"),
        Idiom(
            "ruby", "a module that extends one object wraps it",
            """
            class Bell
              def ring = "ding"
            end
            module Loud
              def ring = super.upcase
            end
            Bell.new.extend(Loud).ring
            """,
            gives: "class Loud: Bell", "Loud.ring call super:Bell.ring", "Loud.super: Bell private"),
        Idiom(
            "ruby", "method_missing stands for the methods that it forwards",
            """
            class Cellar
              def open(key) = key
            end
            class Guard
              def initialize(cellar); @cellar = cellar; end
              def method_missing(name, *args) = @cellar.send(name, *args)
            end
            Guard.new(Cellar.new)
            """,
            gives: "class Guard: anything with open()", "Guard.open call open from cellar"),
        Idiom(
            "ruby", "SimpleDelegator and Forwardable",
            """
            class Tea
              def cost = 2
            end
            class Milk < SimpleDelegator
              def cost = super + 1
            end
            class Tray
              extend Forwardable
              def_delegators :@cup, :fill
            end
            Milk.new(Tea.new)
            """,
            gives: "class Milk: SimpleDelegator, anything with cost()",
            "Tray.fill call fill from cup"),
        Idiom(
            "ruby", "a hook that only subclasses declare, in a here document",
            """
            class Letter
              def text
                <<~TEXT
                  #{greeting}
                TEXT
              end
            end
            class Note < Letter
              def greeting = "Hi"
            end
            """,
            gives: "Letter.greeting(): String required", "Letter.text call self:Letter.greeting"),
        Idiom(
            "ruby", "one subclass stands for its abstract base",
            """
            class Move
              def run; raise NotImplementedError; end
            end
            class Advance < Move
              def run; puts "on"; end
            end
            class Player
              def initialize; @move = Advance.new; end
              def play; @move.run; end
            end
            """,
            gives: "Player.move: Move"),
        Idiom(
            "python", "a class as a value",
            """
            class Chalk:
                def stroke(self): pass
            class Sign:
                def __init__(self, kind): self.kind = kind
                def pen(self): return self.kind()
            Sign(Chalk)
            """,
            gives: "Sign.pen return new kind:Chalk"),
        Idiom(
            "python", "class methods that are overridden",
            """
            class Rite:
                @classmethod
                def perform(cls): cls.begin()
                @staticmethod
                def begin(): pass
                @staticmethod
                def title(): pass
            class Toast(Rite):
                @staticmethod
                def begin(): pass
            """,
            gives: "Rite.perform call self:Rite.begin", "Toast.begin()", "Rite.title() static"),
        Idiom(
            "javascript", "a closure does not make a collection of its receiver",
            """
            class Bus { on(handler) {} }
            class Lamp { constructor() { this.bus = new Bus(); this.bus.on(event => event.log()); } }
            """,
            gives: "Lamp.bus: Bus"),
        Idiom(
            "kotlin", "the result of remove says nothing of the elements",
            """
            abstract class Part {
              open fun remove(p: Part): Boolean = false
            }
            class Kit : Part() {
              val parts = mutableListOf<Part>()
              override fun remove(p: Part) = parts.remove(p)
            }
            """,
            gives: "Kit.parts: [Part]", "Kit.remove(Part): Bool"),
    ]

    static let structs = [
        Idiom(
            "go", "promoted calls go to what is embedded",
            """
            type Steps interface{ Heat() }
            type Firing struct{ Steps }
            func (f Firing) Run() { f.Heat() }
            type Gate struct{}
            type Pump struct{}
            func (p *Pump) Start() {}
            type Lock struct { *Gate; *Pump }
            func (l *Lock) Fill() { l.Start() }
            """,
            gives: "Firing.Run call Steps:Steps.Heat", "class Lock", "Lock.Gate: Gate",
            "Lock.Fill call Pump:Pump.Start"
        ),
        Idiom(
            "go", "an embedded struct that is handed in is also held",
            """
            type Till struct{}
            type Kiosk struct{ *Till }
            func NewKiosk(t *Till) *Kiosk { return &Kiosk{Till: t} }
            """,
            gives: "class Kiosk: Till", "Kiosk.Till: Till"),
        Idiom(
            "go", "a context that names its method as its strategies do",
            """
            type Rounding interface{ Round(n int) int }
            type Up struct{}
            type Down struct{}
            func (Up) Round(n int) int { return n + 1 }
            func (Down) Round(n int) int { return n - 1 }
            type Till struct{ r Rounding }
            func (t Till) Round(n int) int { return t.r.Round(n) }
            """,
            gives: "class Up: Rounding", "class Till"),
        Idiom(
            "go", "a wrapper that is used in the place of what it wraps",
            """
            type Rounding interface{ Round(n int) int }
            type Up struct{}
            type Down struct{}
            func (Up) Round(n int) int { return n + 1 }
            func (Down) Round(n int) int { return n - 1 }
            type Till struct{ r Rounding }
            func (t Till) Round(n int) int { return t.r.Round(n) }
            func Wrap(r Rounding) Rounding { return Till{r} }
            """,
            gives: "class Till: Rounding"),
        Idiom(
            "go", "a literal can set a field that nothing else does",
            """
            type Siren interface{ Sound() }
            type Echo struct{ inner Siren }
            """,
            gives: "Echo.init assign self:Echo.inner <- inner:Siren"),
        Idiom(
            "go", "an exported struct that is only made for its global",
            """
            type Table struct{}
            var table = &Table{}
            func Shared() *Table { return table }
            type Chair struct{}
            func Twin() *Chair { var c Chair; return &c }
            """,
            gives: "Table.init() private init", "no Chair.init() private init",
            ".Twin return new Chair"),
    ]
}

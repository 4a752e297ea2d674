/// The languages that declare their classes, and say what each adopts.
extension IdiomTests {
    static let java = [
        Idiom(
            "java", "a map of lists, and a reference to a method",
            """
            interface Lookout { void hail(); }
            class Harbour {
                private Map<String, List<Lookout>> watches = new HashMap<>();
                void post(String watch, Lookout lookout) { watches.get(watch).add(lookout); }
                void ring(String watch) { watches.get(watch).forEach(Lookout::hail); }
            }
            """,
            gives: "Harbour.watches: [Lookout] private",
            "Harbour.post call watches:[Lookout].add <- lookout:Lookout",
            "Harbour.ring call each watches:Lookout.hail"),
        Idiom(
            "java", "a functional interface is a closure",
            "class Gate { Runnable opened; void open() { opened.run(); } }",
            gives: "Gate.opened: closure", "Gate.open call opened:closure"),
        Idiom(
            "java", "a field that is tested for null is optional",
            "class Desk { Desk next; Desk owner; void ask() { if (next != null) next.ask(); } }",
            gives: "Desk.next: Desk?", "Desk.owner: Desk"),
        Idiom(
            "java", "an enum with one case", "enum Clock { INSTANCE; void tick() {} }",
            gives: "class Clock", "Clock.INSTANCE: Clock static", "Clock.Clock() private init"),
        Idiom(
            "java", "a class's name inside it is not its constructor",
            """
            class Clock {
                private Clock() {}
                private static class Holder { static final Clock ONE = new Clock(); }
                static Clock get() { return Holder.ONE; }
            }
            """,
            gives: "Clock.Holder.ONE create new Clock", "Clock.get return Clock"),
        Idiom(
            "java", "Lombok's builder and getters",
            "@Builder @Getter class Boat { private String name; }",
            gives: "Boat.getName(): String", "Boat.BoatBuilder.name(String): Boat.BoatBuilder",
            "Boat.BoatBuilder.build return new Boat"),
        Idiom(
            "java", "an anonymous class",
            "interface Tariff { int price(); }\nclass Taxi { Tariff flat() { return new Tariff() { public int price() { return 5; } }; } }",
            gives: "class Taxi.Tariff at 2:37: Tariff"),
        Idiom(
            "java", "main is client code",
            "class Boat {}\nclass Demo { public static void main(String[] a) { new Boat(); } }",
            gives: ". create new Boat", "no Demo.main create new Boat"),
        Idiom(
            "java", "another sample's type hides the library's",
            "class Queue {}\n---\nclass Desk { Queue waiting; }",
            gives: "Desk.waiting: Queue"),
        Idiom(
            "java", "the standard iterator, and a copy",
            "class Tide implements Iterator<Integer> { Tide twin() { return (Tide) super.clone(); } }",
            gives: "class Tide: Iterator, IteratorProtocol", "Tide.twin return new Tide"),
        Idiom(
            "java", "a comment that leaves code out",
            "class Gate {\n  // ...\n  void open() { /* ... */ }\n  void shut() {}\n}",
            gives: "class Gate …", "Gate.open() …", "Gate.shut()"),
    ]

    static let kotlin = [
        Idiom(
            "kotlin", "an object", "object Clock {\n  var ticks = 0\n}",
            gives: "Clock.instance: Clock static", "Clock.Clock() private init", "Clock.ticks: Int"),
        Idiom(
            "kotlin", "a companion",
            "class Clock private constructor() {\n  companion object {\n    val one by lazy { Clock() }\n  }\n}",
            gives: "Clock.one: Clock static", "Clock.Clock() private init"),
        Idiom(
            "kotlin", "delegation",
            "interface Fare {\n  fun pence(): Int\n}\nclass Return(private val base: Fare) : Fare by base",
            gives: "class Return: Fare", "Return.base: Fare private",
            "Return.pence call base:Fare.pence"),
        Idiom(
            "kotlin", "apply gives the receiver back",
            "class Order {\n  var size = 0\n  fun sized(n: Int) = apply { size = n }\n}",
            gives: "Order.sized(Int): Order", "Order.sized return self:Order"),
    ]

    static let csharp = [
        Idiom(
            "csharp", "an event calls each of its handlers",
            "class Harbour { public event Action<int> Turned; public void Turn() { Turned?.Invoke(3); } }",
            gives: "Harbour.Turned: [closure]", "Harbour.Turn call each Turned:closure <- Int"),
        Idiom(
            "csharp", "members are private unless they say otherwise",
            "class Clock { Clock() {} public static Clock Shared { get; } = new(); }",
            gives: "Clock.Clock() private init", "Clock.Shared: Clock static"),
        Idiom(
            "csharp", "a setter is handed its value",
            "class Fare {}\nclass Taxi { Fare fare; public Fare Fare { get => fare; set { fare = value; } } }",
            gives: "Taxi.Fare assign self:Taxi.fare <- value:Fare"),
    ]

    static let cpp = [
        Idiom(
            "cpp", "definitions outside the class",
            """
            class Clock { Clock(); static Clock* one; public: static Clock* get(); void tick(); };
            ---
            Clock::Clock() {}
            Clock* Clock::one = nullptr;
            Clock* Clock::get() { if (!one) one = new Clock(); return one; }
            """,
            gives: "Clock.Clock() private init", "Clock.get(): Clock static",
            "Clock.one: Clock? private static",
            "Clock.tick() …"),
        Idiom(
            "cpp", "smart pointers, and a class of pure virtual methods",
            """
            struct Fare { virtual ~Fare() = default; virtual Fare* twin() const = 0; virtual int pence() = 0; };
            struct Single : Fare {};
            struct Kiosk {
                std::vector<std::unique_ptr<Fare>> sold;
                std::unique_ptr<Fare> sell() { return std::make_unique<Single>(); }
                void count() { for (auto it = sold.begin(); it != sold.end(); ++it) (*it)->pence(); }
            };
            """,
            gives: "protocol Fare", "Kiosk.sold: [Fare]", "Kiosk.sell return new Single",
            "Kiosk.count call each sold:Fare.pence"),
        Idiom(
            "cpp", "a static local",
            "class Clock { public: static Clock& get() { static Clock one; return one; } };",
            gives: "Clock.one: Clock private static"),
    ]

    static let rust = [
        Idiom(
            "rust", "traits, boxes, and calls inside a macro",
            """
            trait Fare { fn name(&self) -> String; }
            struct Return { base: Box<dyn Fare> }
            impl Return { pub fn new(base: Box<dyn Fare>) -> Self { Self { base } } }
            impl Fare for Return { fn name(&self) -> String { format!("{} and back", self.base.name()) } }
            """,
            gives: "class Return: Fare", "Return.new(Fare) init",
            "Return.new assign self:Return.base <- base:Fare",
            "Return.name call base:Fare.name"),
        Idiom(
            "rust", "a unit struct is made by naming it",
            "trait Lock { fn turn(&self) -> Box<dyn Lock>; }\nstruct Shut;\nfn first() -> Box<dyn Lock> { Box::new(Shut) }",
            gives: ".first return new Shut"),
        Idiom(
            "rust", "cells and options are seen through",
            """
            struct Desk { next: Option<Rc<RefCell<Desk>>> }
            impl Desk { fn ask(&self) { if let Some(next) = &self.next { next.borrow().ask(); } } }
            """,
            gives: "Desk.next: Desk? private", "Desk.ask call next:Desk?.ask"),
        Idiom(
            "rust", "a macro that cannot be read",
            "struct Gate;\nimpl Gate { fn open(&self) { rules! { a => b } } }",
            gives: "Gate.open() …"),
    ]
}

/// Values whose type or origin takes more than one step to see.
extension IdiomTests {
    static let values = [
        Idiom(
            "kotlin", "a negated call, a reference, and the value of a setter",
            """
            interface Rule {
              fun holds(): Boolean
            }
            class Not(val rule: Rule, val all: List<Rule>) {
              var limit = 0
                set(value) { show(value) }
              fun holds() = !rule.holds()
              fun each() = all.forEach(Rule::holds)
            }
            """,
            gives: "Not.holds call rule:Rule.holds", "Not.each call each all:Rule.holds",
            "Not.limit call _.show <- limit:Int"),
        Idiom(
            "ruby", "Struct and Data",
            """
            Point = Struct.new(:x, :y) do
              def sum = x + y
            end
            Draft = Data.define(:text)
            class Size < Struct.new(:width)
            end
            """,
            gives: "class Point", "Point.sum return from x", "Draft.Draft assign text from text",
            "Size.width"),
        Idiom(
            "ruby", "a block that is handed each element, and a generator",
            """
            class Shelf
              def initialize(&visit); @visit = visit; @books = []; end
              def tour; @books.each(&@visit); end
              def walk; @books.each { |book| yield book }; end
              def weight; @scale.grams.round; end
            end
            """,
            gives: "Shelf.visit: closure", "Shelf.walk(closure): IteratorProtocol",
            "Shelf.weight call grams from scale"
        ),
        Idiom(
            "javascript", "copies of the whole object",
            """
            class Stamp {
              spread() { return { ...this }; }
              assigned() { return Object.assign({}, this); }
              created() { return Object.assign(Object.create(Object.getPrototypeOf(this)), this); }
              parsed() { return JSON.parse(JSON.stringify(this)); }
            }
            """,
            gives: "Stamp.spread return new Stamp", "Stamp.assigned return new Stamp",
            "Stamp.created return new Stamp",
            "Stamp.parsed return new Stamp"),
        Idiom(
            "javascript", "a literal that is looked into by a key is a collection",
            """
            class Van { drive() {} }
            const makers = { van: Van };
            const sums = { add: (a, b) => a + b };
            function make(kind) { sums[kind](1, 2); return new makers[kind](); }
            """,
            gives: ".sums: [closure]", "no class sums", ".make(_): Van"),
        Idiom(
            "typescript", "unions",
            """
            interface Add { kind: 'add' }
            interface Clear { kind: 'clear' }
            type Change = Add | Clear;
            type Mode = 'on' | 'off';
            """,
            gives: "protocol Add: Change", "enum Mode"),
        Idiom(
            "rust", "a result that is computed in the last expression",
            """
            struct Tag { name: String, n: i32 }
            impl Tag {
                fn text(&self) -> String { format!("{}", self.name) }
                fn next(&self) -> i32 { self.n + 1 }
            }
            """,
            gives: "Tag.text return from name", "Tag.next return from n"),
        Idiom(
            "go", "a list without an element type has the type of what is put into it",
            """
            type Lookout interface{ Hail() }
            type Harbour struct{ Watch *list.List }
            func (h *Harbour) Post(one Lookout) { h.Watch.PushBack(one) }
            """,
            gives: "Harbour.Watch: [Lookout]"),
        Idiom(
            "csharp", "params, and a collection that is made without its type",
            """
            class Seat {}
            class Desk { List<Seat> seats = new(); public void Fill(params Seat[] more) {} }
            """,
            gives: "Desk.Fill([Seat])", "no Desk.seats assign self:Desk.seats <- new Seat"),
        Idiom(
            "cpp", "a definition whose template argument looks like a value",
            """
            class Fare {};
            class Taxi { public: Taxi(std::unique_ptr<Fare> f); std::unique_ptr<Fare> fare; };
            Taxi::Taxi(std::unique_ptr<Fare> f) : fare(std::move(f)) {}
            """,
            gives: "Taxi.Taxi assign self:Taxi.fare <- f:Fare"),
    ]
}

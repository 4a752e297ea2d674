/// Types that are not written as classes, and base classes whose types come from their subclasses.
extension IdiomTests {
    static let objects = [
        Idiom(
            "javascript", "a function that returns closures over its state",
            """
            function createStore(reducer, first) {
              const listeners = [];
              let state = first;
              function notify() { listeners.forEach(listener => listener(state)); }
              return { subscribe: l => listeners.push(l), dispatch(a) { state = reducer(state, a); notify(); } };
            }
            createStore((state, action) => state, 0);
            """,
            gives: "class createStore", "createStore.listeners: [closure] private",
            "createStore.reducer: closure private", "createStore.notify() private",
            "createStore.createStore assign state from first",
            "createStore.dispatch call self:createStore.notify",
            ". create new createStore <- closure, Int"),
        Idiom(
            "javascript", "a module, and a named literal",
            """
            var Tally = (function () { var n = 0; function next() { return ++n; } return { add: next }; })();
            const flat = { price: () => 5 };
            """,
            gives: "Tally.n: Int private", "Tally.add return from n",
            "Tally.instance: Tally static",
            "flat.price(): Int"),
        Idiom(
            "javascript", "a constructor function that sets its methods",
            """
            var Shop = function (name) { var self = this; this.name = name; this.open = function () { show(self.name); }; };
            """,
            gives: "Shop.Shop(_) init", "Shop.open read self:Shop.name"),
        Idiom(
            "typescript", "a literal and a factory adopt the type that is written",
            """
            interface Tariff { price(miles: number): number }
            const flat: Tariff = { price: () => 5 };
            function metered(rate: number): Tariff { return { price(miles) { return miles * rate; } }; }
            """,
            gives: "class flat: Tariff", "class metered: Tariff", "metered.rate: Int private"),
        Idiom(
            "python", "inner functions with state are an object, and a wrapper is a function",
            """
            def harbour():
                watch = []
                def post(one): watch.append(one)
                def ring():
                    for one in watch: one()
                return post, ring
            def counted(f):
                calls = []
                def wrapper(): calls.append(f())
                return wrapper
            half = lambda x: x / 2
            """,
            gives: "harbour.watch: [closure] private", "harbour.post(closure)", "no class counted",
            ".half(_): Any"),
        Idiom(
            "go", "a closure with state, and a global that is a function",
            """
            func counter() func() int { n := 0; return func() int { n++; return n } }
            var double = func(x int) int { return x * 2 }
            """,
            gives: "counter.n: Int private", "counter.counter return n:Int", ".double(Int): Int"),
        Idiom(
            "java", "an anonymous class keeps what it captures",
            """
            class Drill { void spin() {} }
            class Bench { Runnable job(Drill d) { return new Runnable() { public void run() { d.spin(); } }; } }
            """,
            gives: "Bench.Runnable at 2:46.run call d:Drill.spin", "Bench.job return from d"),
    ]

    static let generics = [
        Idiom(
            "java", "a subclass binds a generic parameter",
            """
            class Drill {}
            class Shelf<K, T> { Map<K, T> free; }
            class Rack<U> extends Shelf<String, U> {}
            class Drills extends Rack<Drill> {}
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "kotlin", "a subclass binds a generic parameter",
            """
            class Drill
            open class Shelf<T> {
              val free = mutableListOf<T>()
            }
            class Drills : Shelf<Drill>()
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "csharp", "a subclass binds a generic parameter",
            """
            class Drill {}
            class Shelf<T> { public List<T> free; }
            class Drills : Shelf<Drill> {}
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "typescript", "a subclass binds a generic parameter",
            """
            class Drill {}
            class Shelf<T> { free: T[] = []; }
            class Drills extends Shelf<Drill> {}
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "python", "a subclass binds a generic parameter",
            """
            class Drill: pass
            class Shelf(Generic[T]):
                free: list[T]
            class Drills(Shelf[Drill]): pass
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "cpp", "a subclass binds a generic parameter",
            """
            class Drill {};
            template <typename T> struct Shelf { std::vector<T*> free; };
            class Drills : public Shelf<Drill> {};
            """,
            gives: "Shelf.free: [Drill]"),
        Idiom(
            "go", "an embedded struct binds a generic parameter",
            """
            type Drill struct{}
            type Shelf[T any] struct{ Free []T }
            type Drills struct{ Shelf[Drill] }
            """,
            gives: "Shelf.Free: [Drill]"),
        Idiom(
            "rust", "an impl binds an associated type",
            """
            trait Loaf {}
            struct Rye;
            impl Loaf for Rye {}
            trait Bakery { type Output; fn bake(&self) -> Self::Output; }
            struct Corner;
            impl Bakery for Corner { type Output = Rye; fn bake(&self) -> Self::Output { Rye } }
            """,
            gives: "Bakery.bake(): Loaf&Rye required", "Corner.bake(): Rye"),
    ]
}

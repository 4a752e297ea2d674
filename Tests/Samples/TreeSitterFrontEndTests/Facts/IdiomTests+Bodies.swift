/// A flaw may rest on a step that is missing, so no language may drop one.
extension IdiomTests {
    static let failures = [
        Idiom(
            "java", "throwing and catching",
            """
            class Gate { void admit() { try { lift(); } catch (Jam e) { shut(); throw new Jam(); } } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "kotlin", "throwing and catching",
            """
            class Gate {
              fun admit() {
                try { lift() } catch (e: Jam) { shut(); throw Jam() }
              }
            }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "csharp", "throwing and catching",
            """
            class Gate { void admit() { try { lift(); } catch (Jam e) { shut(); throw new Jam(); } } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "javascript", "throwing and catching",
            """
            class Gate { admit() { try { this.lift(); } catch (e) { this.shut(); throw new Jam(); } } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "typescript", "throwing and catching",
            """
            class Gate { admit() { this.lift().catch(e => { this.shut(); throw new Jam(); }); } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "python", "throwing and catching",
            """
            class Gate:
                def admit(self):
                    try: self.lift()
                    except Jam:
                        self.shut()
                        raise Jam()
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "php", "throwing and catching",
            """
            class Gate { function admit() { try { $this->lift(); } catch (Jam $e) { $this->shut(); throw new Jam(); } } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "cpp", "throwing and catching",
            """
            class Gate { void admit() { try { lift(); } catch (Jam& e) { shut(); throw Jam(); } } };
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "ruby", "throwing and catching",
            """
            class Gate
              def admit
                lift()
              rescue Jam
                shut()
                raise Jam.new
              end
            end
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw new Jam",
            "no Gate.admit call shut tried"),
        Idiom(
            "go", "throwing and catching",
            """
            type Gate struct{}
            func (g Gate) admit() error { if err := g.lift(); err != nil { g.shut(); return err }; return nil }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw _",
            "no Gate.admit call shut tried"),
        Idiom(
            "rust", "throwing and catching",
            """
            struct Gate;
            impl Gate { fn admit(&self) -> Outcome { match self.lift() { Ok(n) => Ok(n), Err(e) => { self.shut(); Err(e) } } } }
            """,
            gives: "Gate.admit call lift tried", "Gate.admit call shut caught",
            "Gate.admit throw _",
            "no Gate.admit call shut tried"),
    ]

    static let changes = [
        Idiom(
            "go", "a map, a channel and a slice are changed",
            """
            type Desk struct{ seats map[string]int; calls chan int; queue []int }
            func (d *Desk) Serve(name string, n int) { delete(d.seats, name); d.calls <- n; d.queue = d.queue[n:]; println(name) }
            """,
            gives: "Desk.Serve call seats:[Int].delete <- name:String",
            "Desk.Serve call calls:[Int].<- <- n:Int",
            "Desk.Serve assign queue from n", "Desk.Serve call _.println <- name:String"),
        Idiom(
            "php", "echo and unset",
            """
            class Desk { private array $seats = []; function free(string $name) { echo "Bye", $name; unset($this->seats[$name]); } }
            """,
            gives: "Desk.free call _.echo <- String, name:String", "Desk.free call unset from name"),
        Idiom(
            "cpp", "streams, base initializers and a destructor",
            """
            struct Base { Base(int n) {} };
            struct Desk : Base {
                std::ostringstream log;
                Desk(int n) : Base(n) {}
                ~Desk() { close(); }
                void note(int n) { std::cout << "at" << n; log << n; }
            };
            """,
            gives: "Desk.Desk call super:Base.init <- n:Int",
            "Desk.note call _.cout <- String, n:Int",
            "Desk.note call log:ostringstream.<< <- n:Int", "Desk. call _.close"),
        Idiom(
            "csharp", "tuples, out variables and the base of a primary constructor",
            """
            class Seat {}
            class Desk(int size) : Base(size) {
                Dictionary<string, Seat> seats; int a, b;
                Seat Find(string name) { seats.TryGetValue(name, out var seat); return seat; }
                void Move(int to) { (a, b) = (to, 0); }
            }
            """,
            gives: "Desk.Desk call super:Base.init <- size:Int", "Desk.Find return each seats:Seat",
            "Desk.Move assign self:Desk.a <- to:Int"),
        Idiom(
            "kotlin", "a parameter of the primary constructor arrives at a property",
            """
            class Seat
            class Desk(seat: Seat, size: Int) : Base(size) {
              val first = seat
            }
            """,
            gives: "Desk.first: Seat", "Desk.Desk assign self:Desk.first <- seat:Seat",
            "Desk.Desk call super:Base.init <- size:Int"),
        Idiom(
            "python", "del and print",
            """
            class Desk:
                def free(self, name):
                    del self.seats[name]
                    print(name)
            """,
            gives: "Desk.free call del from name", "Desk.free call _.print <- name:_"),
    ]

    static let reads = [
        Idiom(
            "kotlin", "a template, a key, and a when without a subject",
            """
            class Desk(val limit: Int) {
              fun greet(name: String) = "Hello $name"
              fun table(key: String) = mapOf(key to 1)
              fun isFull(n: Int) = when {
                n > limit -> true
                else -> false
              }
              fun check() {}
              fun open() { check() }
            }
            """,
            gives: "Desk.greet return from name", "Desk.table return from key",
            "Desk.isFull return from limit",
            "Desk.open call self:Desk.check"),
        Idiom(
            "rust", "a name in a format string, and a guard",
            """
            struct Desk { limit: i32 }
            impl Desk {
                fn greet(&self, name: &str) { println!("Hello {name}"); }
                fn fits(&self, n: Option<i32>) -> bool { match n { Some(n) if n < self.limit => true, _ => false } }
            }
            """,
            gives: "Desk.greet call println from name", "Desk.fits return from limit"),
        Idiom(
            "javascript", "spreads, computed keys and destructuring",
            """
            class Desk {
              constructor({ clerk }) { this.clerk = clerk; }
              seat(name) { this.seats = { ...this.seats, [name]: 1 }; }
              ask() { const { clerk } = this; clerk.answer(); }
            }
            """,
            gives: "Desk.seat assign seats from name", "Desk.seat assign seats from seats",
            "Desk.clerk: anything with answer()",
            "Desk.ask call clerk:anything with answer().answer"),
        Idiom(
            "python", "the receiver does not mix what statements read",
            """
            class Desk:
                def set(self, a, b):
                    self.a = a
                    self.b = self.rows[:b]
            """,
            gives: "Desk.set assign b from b", "no Desk.set assign b from a"),
        Idiom(
            "java", "an increment that is used is also a read",
            """
            class Desk { int n; int ticket() { return n++; } }
            """,
            gives: "Desk.ticket return from n"),
        Idiom(
            "php", "a function that maps a collection",
            """
            interface Fare { function pence(); }
            class Till { private array $fares = []; function add(Fare $f) { $this->fares[] = $f; }
              function all() { return array_map(fn($f) => $f->pence(), $this->fares); } }
            """,
            gives: "Till.all call each fares:Fare.pence"),
    ]
}

title: Builder
category: creational
intent: Gather the parts of an object step by step, apart from the object itself.
usual-names: "*Builder*|*builder"
roles:
  builder: Collects the parts.
  product: {also: outside, about: What is made of them.}
example: |
  struct Parcel { let weight: Int; let isFragile: Bool }
  final class Packer {
      private var weight = 0
      private var isFragile = false
      func add(grams: Int) -> Packer { weight += grams; return self }
      func fragile() -> Packer { isFragile = true; return self }
      func pack() -> Parcel { Parcel(weight: weight, isFragile: isFragile) }
  }
forms:
  - name: with a method that builds
    require:
      - builder is set up step by step
      - builder builds product from what it keeps or builder finishes product
      - builder creates any product
    distinguish:
      - builder does not restore its state from any product: that would make the product a memento
      - product is not an iterator
      - builder does not wrap its own kind
  - name: with a product that it fills in
    require:
      - builder holds one product
      - product is a declared type
      - builder creates product
      - builder does not hold product privately or builder returns product: >-
          clients take the product from it
      - builder is set up step by step
      - builder drives product
    distinguish:
      - product is not an abstraction
      - builder assigns to product or anything runs several steps of any builder
      - product does not know any builder
    example: |
      struct Hamper { var cheese = ""; var drink = "" }
      final class Deli {
          var hamper = Hamper()
          func packCheese() { hamper.cheese = "Stilton" }
          func packDrink() { hamper.drink = "cider" }
      }
  - name: with a director
    require:
      - builder is a kind of a declared type
      - builder is set up step by step
      - anything directs any builder
    distinguish:
      - builder hands out what it has gathered
    example: |
      protocol Writer { func head(); func foot(); func text() -> String }
      final class Plain: Writer {
          private var lines = ""
          func head() { lines += "Menu" }
          func foot() { lines += "End" }
          func text() -> String { lines }
      }
      struct Editor { let writer: Writer; func run() { writer.head(); writer.foot() } }
  - name: with an initializer that takes the builder
    require:
      - product is built from builder
      - builder is a declared type
      - builder keeps state
    distinguish:
      - product does not hold builder
      - product does not save its state as builder
    example: |
      final class Draft { var width = 0; var height = 0 }
      struct Frame {
          let area: Int
          init(_ draft: Draft) { area = draft.width * draft.height }
      }
  - name: as a chain of setters
    require:
      - builder chains its setters
    example: |
      final class Query {
          var limit = 10, offset = 0
          func limited(to count: Int) -> Query { limit = count; return self }
          func skipping(_ count: Int) -> Query { offset = count; return self }
      }
  - name: as a result builder
    languages: [swift]
    require:
      - builder is marked @resultBuilder|@_functionBuilder
      - builder declares build*()
    example: |
      @resultBuilder enum Lines { static func buildBlock(_ lines: String...) -> [String] { lines } }
flaws:
  - name: a step that changes a copy of the builder
    where: T is a peer of builder, T loses the change S, S belongs to M
    say: "{T}.{M} has a value receiver, so its change to '{S}' is lost"
    fix: give the method a pointer receiver
    at: M
    example:
      language: go
      code: |
        type Parcel struct{ weight, width int }
        type Packer struct{ weight, width int }
        func (p *Packer) Widen(by int) { p.width += by }
        func (p Packer) Add(grams int) { p.weight += grams }
        func (p *Packer) Pack() Parcel { return Parcel{p.weight, p.width} }
  - name: a step that drops its argument
    where: >-
      builder has the public operation M, M has a body, M takes in P, P is not put to use,
      builder does not implement M or builder does not have a sibling or builder chains M
    say: "{builder}.{M} never stores '{P}'"
    at: M
    example: {old: "weight += grams; ", new: ""}
  - name: a step that starts a new builder
    where: >-
      builder has the public operation M, M returns a new builder,
      M changes a property or M starts afresh,
      M does not carry its state over, M is not reset()|Reset()
    say: "{builder}.{M} returns a new, empty {builder}, so all that was set is lost"
    fix: return the builder itself
    at: M
    example: {old: "true; return self", new: "true; return Packer()"}
  - name: a product that ignores what was set
    where: >-
      T is a peer of builder, T alters N, T does not consult N, T does not decide by N,
      T does not show N, T has the public operation M, M is typed,
      M is not __*()|toString()|ToString()|description(), T does not get its own kind from M,
      M does not fill anything, M ends at E
    say: "{T} collects '{N}', but {M} leaves it out of the result"
    at: E
    example: {old: "weight: weight", new: "weight: 1"}
  - name: a result that is not the product that was filled in
    where: >-
      T is a peer of builder, T has the property K, K has the result X, X is a declared type,
      T assigns to X, T has the public operation M, M needs no arguments, M returns a new X,
      M does not read anything
    say: "{T}.{M} returns a new {X}, and not '{K}', which the steps fill in"
    at: M
    example: |
      final class Hamper { var cheese = "", drink = "" }
      final class Deli {
          var hamper = Hamper()
          func packCheese() { hamper.cheese = "Stilton" }
          func packDrink() { hamper.drink = "cider" }
          func finish() -> Hamper { Hamper() }
      }
  - name: a step that breaks the chain of calls
    where: >-
      builder chains anything, builder has the public operation M, M fills anything,
      M does not return the value anything, M is named N, builder is shown with G,
      G makes the call S, S is sent to V, V is named N, S is named L, builder defines L
    say: "{builder}.{M} does not return the builder, so the call of {S} after it fails"
    at: M
    example:
      language: python
      code: |
        class Query:
            def limit(self, count):
                self.count = count
                return self
            def skip(self, offset):
                self.offset = offset
                return self
            def order(self, key): self.key = key
        Query().order("name").limit(3)
define:
  # With some last arguments.
  T finishes X: >-
    T has the operation M, T does not get its own kind from M, M has the result X,
    M does not change state, M performs S, S is a creation, S gives V, V has the type X,
    S depends on more than 1 N
  T hands out what it has gathered: >-
    T implements K, K changes N, T implements L, L is not K, L changes N, T gives access to N
  T gives access to N:
    - T has the public operation M, M needs no arguments, M answers from N
    - T has the property K, K is not private, K is named N
  T directs X: >-
    T has M, M makes the call S, S touches X, S is named N, M makes the call R, R touches X,
    R is not named N
  T decides by N: >-
    T runs S, S is not a read, S depends on N, S does not change the property N,
    S does not return self
  # Other code reads it.
  T shows N: >-
    T is shown with U, U is not T, U runs S, S is a read, S is named N,
    U is not a usage example or T does not have the method N, S is sent to V, V is not self,
    V has the type T or V is not known
  M carries its state over: >-
    M performs S, S is a creation or S is an assignment, S depends on anything,
    S does not change the property anything
  T has the method N: T has the operation M, M is named N
  M starts afresh: >-
    M takes in anything, M does not answer from anything, M does not read a property,
    M belongs to T, T has the operation K, K is not M, T chains K
  # Itself, or another kind of one of its supertypes.
  T is a peer of X:
    - T is X
    - T is a kind of B, B is shown, B is not standard, B has the subtype X
related: [abstract-factory, composite]

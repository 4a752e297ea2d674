title: Iterator
category: behavioural
intent: Go through the elements of a collection without knowing how it stores them.
roles:
  iterator: Remembers a position and gives the next element.
  aggregate: {count: 0+, about: Makes iterators over its elements.}
example: |
  struct Roll: IteratorProtocol {
      let names: [String]
      var place = 0
      mutating func next() -> String? {
          guard place < names.count else { return nil }
          let name = names[place]
          place += 1
          return name
      }
  }
  struct Crew: Sequence {
      let members: [String]
      func makeIterator() -> Roll { Roll(names: members) }
  }
forms:
  - name: with an iterator object
    require:
      - iterator gives one element after another
      - aggregate creates iterator
  - name: with a sequence that borrows an iterator
    roles: {aggregate: {count: 1+, also: top-level}}
    require:
      - aggregate lends an iterator
    example: |
      struct Queue: Sequence {
          private var items: [Int] = []
          func makeIterator() -> IndexingIterator<[Int]> { items.makeIterator() }
      }
  - name: with a method that calls a closure for each element
    roles: {aggregate: {count: 1+}}
    require:
      - aggregate passes each element to a closure
    example: |
      struct Crew {
          private var members: [String] = []
          func each(_ visit: (String) -> Void) { for member in members { visit(member) } }
      }
  - name: with an iterator that is shown elsewhere
    roles: {aggregate: {count: 1+}}
    require:
      - aggregate hands out iterator as its iterator
    example: |
      protocol Cursor { func hasNext() -> Bool; func next() -> Int }
      struct Crate { func cursor() -> Cursor { CrateCursor() } }
      struct CrateCursor {}
flaws:
  - name: an iterator that moves a copy of itself
    where: iterator loses the change S, S belongs to M
    say: "{iterator}.{M} has a value receiver, so its change to '{S}' is lost"
    fix: give the method a pointer receiver
    at: M
    example:
      language: go
      code: |
        type Roll struct{ names []string; place int }
        func (r Roll) Next() string { r.place++; return r.names[r.place-1] }
  - name: an iterator that never moves on
    where: >-
      T has its own M, M is next()|Next()|MoveNext()|__next__()|getNext()|GetNext(), M has a body,
      T keeps state, M does not move anything, M reads a property or T counts
    say: "{T}.{M} never changes its position, so it gives the same element for ever"
    at: M
    example: {old: "place += 1", new: ""}
  - name: an iterator that ignores its position
    where: >-
      iterator has its own M, M is next()|Next()|__next__()|current()|Current(),
      iterator counts in N, M does not loop, M does not remove an element, M performs S,
      S is a return, S gives V, V is an element, V is from a property,
      S does not depend on a position
    say: "{iterator}.{M} returns an element without looking at its position '{N}'"
    at: S
    example: {old: "names[place]", new: "names[0]"}
  - name: a test for the end that ignores the position
    where: >-
      iterator counts in N, iterator has its own M,
      M is hasNext()|HasNext()|has_next*()|hasMore()|valid()|isDone()|IsDone(), M has a body,
      M does not read a position, M does not move anything,
      M reads a property or iterator ignores the part anything
    say: "{iterator}.{M} never looks at the position '{N}', so its answer never changes"
    at: M
    example: |
      struct Roll {
          let names: [String]
          var place = 0
          func hasNext() -> Bool { names.count > 0 }
          mutating func next() -> String { place += 1; return names[place - 1] }
      }
  - name: a collection that gives its iterator nothing
    where: >-
      aggregate holds many anything, aggregate has its own M, M returns a new iterator,
      M takes in nothing at all, M performs S, S is a creation, S gives V, V is a new iterator,
      S takes in anything, M does not read anything
    say: "{aggregate} gives its {iterator} none of its elements"
    at: S
    example: {old: "names: members", new: "names: []"}
  - name: a position that all iterators share
    where: >-
      iterator has its own K, K is stored, K is static, K has the result Int, K is named N,
      iterator has its own M, M is next()|Next()|MoveNext(), M changes N, iterator does not count
    say: "'{K}' is static, so all traversals share one position"
    at: K
    example:
      language: java
      code: |
        class Roll implements Iterator<String> {
            private static int place = 0;
            private final String[] names = {"Ada"};
            public boolean hasNext() { return place < names.length; }
            public String next() { return names[place++]; }
        }
define:
  T gives one element after another:
    - >-
      T is a kind of IteratorProtocol|AsyncIteratorProtocol|GeneratorType,
      T declares next()|Next()|MoveNext()|__next__()|__anext__()
    - T is an iterator, T has a method, T keeps state
    - T declares operator++(), T keeps state
    - >-
      T answers a question, T has the public operation M, M needs no arguments, M moves on,
      M does not loop, T has K, K is not stored, K needs no arguments, K gives V, V is not many,
      K shows an element
    - >-
      T has its own M, M is next()|Next()|getNext()|GetNext()|MoveNext(), M needs no arguments,
      M changes state, M does not change to another object
  K shows an element:
    - K returns the value V, V is an element, V is from a property
    - >-
      K returns the value V, V is from a property, K makes the call S, S is on a property,
      S is given its owner's data
  T lends an iterator:
    - >-
      T returns AnyIterator|IndexingIterator|AnyGenerator|*.Iterator|IteratorProtocol,
      T has a method
    - T is a kind of *Collection, T has a method
    - T has M, M is typed, M performs S, S is <-(), S is in a loop, S is in a closure
  T hands out X as its iterator: >-
    T has M, M has the result I, I declares next()|Next(), I answers a question, M returns a new X,
    X is not a kind of I
  # It changes a property, or asks another object that may have a position of its own.
  M moves N:
    - M changes N
    - M leads to S, S is an assignment, S is named N
    - >-
      M makes the call S, S is sent to V, V is from a property, V comes from N, V is not an element,
      V is not many or S is removing, S is not given its owner's data
  T counts in N: T has the property K, K has the result Int, K is named N, T alters N
  T counts: T counts in anything
  S depends on a position: S depends on N, S belongs to M, M belongs to T, T alters N
  M reads a position: M reads N, M belongs to T, T alters N or T shrinks N
  T shrinks N: T runs S, S takes an element out, S is sent to V, V comes from N
  M takes in nothing at all: M does not take in anything
  T passes each element to a closure: >-
    T has the public operation M, M performs S, S is a call, S is in a loop or S is in a closure,
    S is sent to V, V is from a parameter, S is not named anything, S depends on anything
  M changes to another object: >-
    M performs S, S sets the property anything, S gives V, V has the type an abstraction
related: [composite, visitor]

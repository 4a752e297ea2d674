title: Singleton
category: creational
intent: Make sure that a type has one instance, and give all code one way to reach it.
roles:
  singleton: Keeps its only instance, and lets nobody make another.
example: |
  final class Tides {
      static let shared = Tides()
      private init() {}
  }
require:
  - singleton is not a protocol
forms:
  - name: with a private initializer
    require:
      - singleton shares one instance: that is how other code reaches it
      - singleton hides its initializer: otherwise there can be a second instance
    forbid:
      - singleton lets anyone create it: then there can be a second instance
  - name: by convention, where an initializer cannot be private
    languages: [go, python, javascript, rust]
    require:
      - singleton hands out its instance
    example:
      language: go
      code: |
        type Clock struct{}
        var clock = &Clock{}
        func Instance() *Clock { return clock }
flaws:
  - name: an accessor that makes a new instance each time
    where: >-
      singleton has the accessor M, M performs S, S is a creation, S gives V, V is a new singleton,
      S is not after a test, S is not in a closure, S is not in an initial value,
      M does not look first
    say: "{M} makes a new {singleton} each time it is called"
    fix: make the instance once, and return that one
    at: S
    example:
      language: java
      code: |
        class Tides {
            private static Tides one;
            private Tides() {}
            static Tides get() { one = new Tides(); return one; }
        }
  - name: a struct whose state is copied
    where: >-
      singleton is a struct, singleton has its own M, M is static, M is stored, M is not implied,
      singleton alters N, singleton is not a kind of Copyable
    say: "{singleton} is a struct, so each use of it is a copy, and changes to '{N}' are not shared"
    fix: make it a class
    at: singleton
    example: |
      struct Tides {
          static var shared = Tides()
          var height = 0
          private init() {}
          mutating func rise() { height += 1 }
      }
  - name: double-checked locking without volatile
    where: >-
      singleton has its own M, M performs S, S is synchronized(), S is after a test, M changes N,
      singleton has its own K, K is named N, K has the result singleton, K is not volatile
    say: >-
      '{K}' is read outside the lock but is not volatile, so another thread may see a half-built
      {singleton}
    fix: make the field volatile
    at: K
    example:
      language: java
      code: |
        class Tides {
            private static Tides one;
            private Tides() {}
            static Tides get() {
                if (one == null) {
                    synchronized (Tides.class) { if (one == null) one = new Tides(); }
                }
                return one;
            }
        }
  - name: an accessor that does not return the instance
    where: >-
      singleton has the accessor M, M performs S, S is a return, S gives V, V is a new singleton,
      S does not depend on anything, M does not store what it returns
    say: "{M} returns a new {singleton}, and not the one that is kept"
    at: S
    example:
      language: go
      code: |
        type clock struct{}
        var one *clock
        func Instance() *clock {
            if one == nil {
                println("first call")
            }
            return &clock{}
        }
define:
  T has the accessor M:
    - T has its own M, M is static, M is not private, M is not stored, M has the result T
    - >-
      T is shown with G, G is top-level code, G has its own M, M is a method, M is not private,
      M has the result T, T is the global anything
  T hands out its instance:
    - T has the accessor M, M returns the value V, V is from a property
    - T stores itself in M, M is initialized, T does not store itself twice
    - T is shown with G, G is top-level code, G runs S, S is freeze(), S takes in V, V is a new T
  M looks first: >-
    M performs S, S is a read, S gives V, V is from a property, M performs R, R is a creation,
    R follows S
  M stores what it returns: >-
    M performs S, S is an assignment, S is not in a closure, S takes in V, V is a new anything
related: [dependency-injection, facade, flyweight]

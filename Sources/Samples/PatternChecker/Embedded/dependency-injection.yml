title: Dependency Injection
category: architectural
intent: Hand an object what it needs, so that a test or another app can hand it something else.
roles:
  client: Is given what it needs.
  dependency: {count: 1+, also: outside, about: What it needs.}
example: |
  protocol Almanac { func highTide() -> Int }
  struct Planner {
      let almanac: Almanac
      func departure() -> Int { almanac.highTide() - 1 }
  }
forbid:
  - client creates any dependency: then it cannot be exchanged
  - client fetches a singleton: that is a dependency that nobody can see or exchange
forms:
  - name: with a value or a protocol
    require:
      - client is given dependency
      - client holds dependency
      - client is not a protocol
      - dependency is not UUID|Date|URL|Data or client calls dependency
  - name: with a method's argument
    require:
      - dependency is a protocol
      - client takes dependency
      - client calls dependency
    example: |
      protocol Almanac { func highTide() -> Int }
      struct Planner { func departure(by almanac: Almanac) -> Int { almanac.highTide() - 1 } }
  - name: with a closure
    require:
      - client is given a closure
      - client calls a closure
    example: |
      struct Planner { let highTide: () -> Int; func departure() -> Int { highTide() - 1 } }
flaws:
  - name: a dependency that is not kept
    where: client fails to keep P, P has the type dependency, P belongs to M, M is an initializer
    say: "{client} is given '{P}' but never stores it"
    at: P
    example: |
      protocol Almanac {}
      final class Planner { var almanac: Almanac?; init(_ given: Almanac) {} }
  - name: a dependency that is never used
    where: >-
      client has its own K, K is stored, K has the result dependency,
      K has the result an abstraction, K is named N, client does not read N,
      client has the public operation anything, client has the main member M, M ends at E
    say: "{client} is given '{K}' but never uses it"
    at: E
    example: {old: "almanac.highTide() - 1", new: "9"}
related: [strategy, singleton, factory-method]

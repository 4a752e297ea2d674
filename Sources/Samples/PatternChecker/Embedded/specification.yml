title: Specification
category: behavioural
intent: >-
  Make a business rule an object that says whether a candidate meets it, and combine such rules.
roles:
  specification: Says whether a candidate meets a rule.
  rule: {count: 1+, about: Tests one thing about a candidate.}
  combination: {count: 0+, about: "Joins other specifications, as And, Or and Not do."}
example: |
  struct Trail { let miles: Int }
  protocol Wish { func isMet(by trail: Trail) -> Bool }
  struct Short: Wish { func isMet(by trail: Trail) -> Bool { trail.miles < 5 } }
  struct Both: Wish {
      let first, second: Wish
      func isMet(by trail: Trail) -> Bool { first.isMet(by: trail) && second.isMet(by: trail) }
  }
forms:
  - name: with a type for each rule
    roles: {specification: {also: outside}}
    require:
      - rule is a kind of specification
      - rule tests a candidate
      - rule does not hold specification
      - combination is a kind of specification
      - combination holds specification
  - name: with one type that holds a closure
    require:
      - specification holds a closure
      - specification tests a candidate
      - specification combines with another
    example: |
      struct Wish {
          let test: (Int) -> Bool
          func isMet(by miles: Int) -> Bool { test(miles) }
          func and(_ other: Wish) -> Wish { Wish { isMet(by: $0) && other.isMet(by: $0) } }
      }
flaws:
  - name: a combination that ignores an operand
    where: >-
      combination has the property K, K has the result specification, K is named N,
      combination fulfils M, M is a test, M does not consult N
    say: "{combination}.{M} never asks '{K}'"
    at: M
    example: {old: " && second.isMet(by: trail)", new: ""}
  - name: an operator that drops the other specification
    where: >-
      T has its own M, M has a body, M takes in P, P has the type specification, M is not a test,
      M is not an initializer, P is not put to use
    say: "{M} never uses '{P}'"
    at: M
    example: |
      protocol Wish { func isMet(by miles: Int) -> Bool }
      struct Short: Wish { func isMet(by miles: Int) -> Bool { miles < 5 } }
      extension Wish { func and(_ other: Wish) -> Wish { self } }
  - name: a rule that ignores the candidate
    where: >-
      rule fulfils M, M is a test, M takes in P, P is not put to use, M acts or rule keeps state
    say: "{rule}.{M} never looks at the candidate '{P}'"
    at: M
    example: {old: "trail.miles < 5", new: "Trail(miles: 1).miles < 5"}
define:
  M is a test:
    - M is a method, M takes in anything, M has the result Bool
    - M is a method, M takes in anything, M is *atisf*()|test()|matches*()|Match*()
  T tests a candidate: T has its own M, M is not private, M is a test
  T combines with another: T has M, M takes T, M has the result T
related: [interpreter, composite, repository]

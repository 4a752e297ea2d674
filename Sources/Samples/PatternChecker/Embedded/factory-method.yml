title: Factory Method
category: creational
intent: >-
  Let one method decide which concrete type to create, so that its callers know only what they get.
usual-names: "*Creator*|*FactoryMethod*"
roles:
  creator: {count: 1+, also: top-level, about: Has the method that returns a new product.}
  product: {also: outside, about: What callers ask for.}
  concrete-product: {count: 1+, about: What they really get.}
example: |
  protocol Vessel { func sail() }
  struct Ferry: Vessel { func sail() {} }
  struct Yacht: Vessel { func sail() {} }
  class Yard {
      func launch() -> Vessel? { fatalError() }
      func trial() { launch()?.sail() }
  }
  final class FerryYard: Yard { override func launch() -> Vessel? { Ferry() } }
  final class YachtYard: Yard { override func launch() -> Vessel? { Yacht() } }
forms:
  - name: with an abstract product
    require:
      - any creator returns product: callers must not depend on the concrete type
      - concrete-product is a kind of product
      - creator makes concrete-product
      - creator is not a test case
    distinguish:
      - creator does not cache product: handing out a kept object is the work of a flyweight factory
      - concrete-product is not an iterator
      - creator does not take product back: that would make the product a memento
      - creator does not make a family: that is an abstract factory
  - name: with creators that share the method
    require:
      - creator overrides a method to make product
    distinguish:
      - >-
        creator has a sibling or product is a kind of a declared type
        or creator has a base that calls it
      - creator does not take product
      - creator does not wrap its own kind
      - product is not a framework type or product is a view
      - product is not an iterator
      - creator does not make a family
    example: |
      struct Letter { let text: String }
      protocol Clerk { func letter() -> Letter }
      struct Polite: Clerk { func letter() -> Letter { Letter(text: "Dear") } }
      struct Brief: Clerk { func letter() -> Letter { Letter(text: "Hi") } }
  - name: with creators that make their products in advance
    roles: {creator: {count: 2+}, concrete-product: {count: 2+}}
    require:
      - creator hands out its product
      - concrete-product is a kind of product
      - creator creates concrete-product
      - creator is not a kind of product
      - creator does not make a family
      - creator does not take product back
    example: |
      protocol Sail {}
      struct Jib: Sail {}
      struct Main: Sail {}
      protocol Loft { func sail() -> Sail }
      struct JibLoft: Loft { let made = Jib(); func sail() -> Sail { made } }
      struct MainLoft: Loft { let made = Main(); func sail() -> Sail { made } }
  - name: with a method that chooses what to make
    require:
      - creator picks a product
      - creator is not any product
      - product is not an enum
      - creator does not cache product
      - creator does not make a family
    example: |
      struct Letter { let text: String }
      func letter(for grade: Int) -> Letter {
          switch grade {
          case 1: Letter(text: "Well done")
          default: Letter(text: "Try again")
          }
      }
  - name: as a static method of the product
    require:
      - product makes itself in a static method
      - product does not share one instance
    example: |
      struct Point { let x: Int; static func origin() -> Point { Point(x: 0) } }
flaws:
  - name: a factory method that makes nothing
    where: >-
      T fulfils M, M does not return a new anything, M does not answer from anything, M is named N,
      creator implements K, K is named N, K produces product, M does not return what a call gives,
      M creates anything or product has an unused kind
    say: "{T}.{M} does not return a product"
    at: M
    example: {old: "{ Yacht() }", new: "{ nil }"}
  - name: a factory method that is not implemented
    where: >-
      T implements M, T is not an abstraction, M refuses or M is abstract, M is named N,
      creator implements K, K is named N, product has the subtype X, X is never made
    say: "{T}.{M} is not implemented, and nothing makes {X}"
    at: M
    example: {old: "{ Yacht() }", new: "{ fatalError() }"}
  - name: a creator that goes around its factory method
    where: >-
      creator implements K, K produces product, K is not used, K is named N, creator is a kind of B,
      B has its own M, M is not named N, M performs S, S is a creation, S gives V,
      V is a new any product, V is a new X
    say: "{B}.{M} creates {X} itself, and nothing calls the factory method {K}"
    fix: get the product from the factory method
    at: S
    example: {old: "launch()?.sail()", new: "Ferry().sail()"}
  - name: a factory method that overrides nothing
    where: >-
      T has its own M, M is a method, M returns a new X, X is shown, M is not used,
      T does not implement M, T is a kind of B, B has its own K, K has the result product,
      K is named N, T does not define N, M produces product or K is abstract,
      M is private or M is protected or K is abstract
    say: "{T}.{M} overrides nothing and is never called; the factory method is {K}"
    at: M
    example:
      old: "override func launch() -> Vessel? { Yacht() }"
      new: "private func build() -> Vessel? { Yacht() }"
  - name: two creators that make the same product
    where: >-
      creator implements M, M returns a new X, M is named N, creator comes after U,
      U is some creator, U implements K, K is named N, K returns a new X, product has the subtype Y,
      Y is never made
    say: "{creator} and {U} both make {X}, and nothing makes {Y}"
    at: M
    example: {old: "{ Yacht() }", new: "{ Ferry() }"}
define:
  T takes X back: T has the operation M, M takes X, M sets a property
  T overrides a method to make X: T implements M, T has the maker M, M produces X, X is not an enum
  T supplies X: T implements M, M returns a new anything, M has the result X, X is an abstraction
  T makes a family: >-
    T supplies X, T supplies Y, X is not Y, X is not a kind of Y, Y is not a kind of X
  T makes itself in a static method: T has M, M is static, M produces T
  T hands out its X: >-
    T implements M, M returns the value V, V is from a property, M has the result Y, Y counts as X,
    X is an abstraction
  T picks a X:
    - T chooses which X to make
    - >-
      T has the maker M, M takes in anything, M returns a new X, M returns a new Y, X is not Y,
      X is shown, Y is shown
  M returns what a call gives: M returns the value V, V is named anything
  T has an unused kind: T has the subtype X, X is never made
  T has a base that calls it: >-
    T implements M, M returns a new anything, M is named N, T has K, K relies on L, L is named N
related: [abstract-factory, template-method, prototype]

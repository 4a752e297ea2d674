title: Abstract Factory
category: creational
intent: Create families of related objects without naming their concrete types.
usual-names: "*AbstractFactory*"
roles:
  factory: Says what can be made.
  concrete-factory: {count: 1+, about: Makes the products of one family.}
  product: {count: 1+, also: outside, about: One sort of thing that every family has.}
example: |
  protocol Cup {}
  protocol Plate {}
  struct PaperCup: Cup {}
  struct PaperPlate: Plate {}
  struct Goblet: Cup {}
  struct Platter: Plate {}
  protocol Service { func cup() -> Cup?; func plate() -> Plate }
  struct Picnic: Service {
      func cup() -> Cup? { PaperCup() }
      func plate() -> Plate { PaperPlate() }
  }
  struct Banquet: Service {
      func cup() -> Cup? { Goblet() }
      func plate() -> Plate { Platter() }
  }
  func lay(_ service: Service) { print(service.cup(), service.plate()) }
forms:
  - name: with a factory for each family
    roles: {product: {count: 2+}}
    require:
      - concrete-factory is a kind of factory
      - factory returns product
      - some concrete-factory makes product
      - product is not an enum
  - name: with one product so far
    roles: {concrete-factory: {count: 2+}}
    require:
      - concrete-factory is a kind of factory
      - factory returns product
      - concrete-factory makes product
    distinguish:
      - product is an abstraction or product is a view
      - factory does not use what it makes: >-
          a type that works with its one product has a factory method
    example: |
      protocol Cup {}
      struct Mug: Cup {}
      struct Goblet: Cup {}
      protocol Service { func cup() -> Cup }
      struct Picnic: Service { func cup() -> Cup { Mug() } }
      struct Banquet: Service { func cup() -> Cup { Goblet() } }
  - name: with a factory that picks among factories
    require:
      - product is an abstraction
      - factory returns product or factory returns a closure
      - factory uses concrete-factory or factory makes concrete-factory
      - concrete-factory makes product
      - concrete-factory is not a kind of product
    example: |
      protocol Cup {}
      struct Mug: Cup {}
      enum Pottery { static func cup() -> Cup { Mug() } }
      enum Service { static func cup() -> Cup { Pottery.cup() } }
  - name: with a switch over the families
    roles: {product: {count: 2+}}
    require:
      - product is an abstraction
      - factory returns product
      - factory chooses which product to make
    example: |
      protocol Cup {}
      protocol Plate {}
      struct Mug: Cup {}
      struct Platter: Plate {}
      enum Service {
          case picnic
          func cup() -> Cup { switch self { case .picnic: Mug() } }
          func plate() -> Plate { switch self { case .picnic: Platter() } }
      }
  - name: with a closure or a class as the factory
    require:
      - product is an abstraction
      - product has several kinds
      - factory gets product from a maker that it is given
    example: |
      protocol Cup {}
      struct Mug: Cup {}
      struct Goblet: Cup {}
      struct Bar { let make: () -> Cup; func serve() -> Cup { make() } }
flaws:
  - name: a factory that makes nothing
    where: >-
      T is a kind of factory, T fulfils M, M does not act, M is named N,
      concrete-factory fulfils K, K is named N, K produces product,
      product has the subtype X, X is never made
    say: "{T}.{M} makes nothing, and no factory makes {X}"
    fix: return this family's product
    at: M
    example: {old: "{ Goblet() }", new: "{ nil }"}
  - name: a factory that makes another family's product
    where: >-
      concrete-factory fulfils M, M returns a new X, M is named N, concrete-factory comes after U,
      U is some concrete-factory, U fulfils K, K is named N, K returns a new X,
      X is a kind of P, P is product, P has the subtype Y, Y is never made
    say: "{concrete-factory} and {U} both make {X}, and no factory makes {Y}"
    fix: let each factory make the products of its own family
    at: M
    example: {old: "{ Platter() }", new: "{ PaperPlate() }"}
  - name: a client that goes around the factory
    where: >-
      T is not any factory, T has its own M, M takes in P, P has the type factory, P is not many,
      T has its own K, K is M or M is an initializer, K performs S, S involves V,
      V is a new X or V has the type X, X is a kind of product, X is not an abstraction,
      V is a new X or P is not put to use
    say: "{M} is given the factory '{P}', but uses {X} directly"
    at: S
    fix: ask the factory for it
    example: {old: "service.cup(), service.plate()", new: "Goblet(), Platter()"}
  - name: a product that is made and not returned
    where: >-
      T has its own M, M is a method, M is named N, concrete-factory has K, K is named N,
      K produces product, M performs S, S is a creation, S gives V, V is a new X, X is shown,
      M does not return the value anything
    say: "{T}.{M} makes a {X} but does not return it"
    at: S
    example: {old: "{ Goblet() }", new: "{ _ = Goblet(); fatalError() }"}
define:
  T uses what it makes: T has the operation M, M relies on K, K has the result X, M calls X
  T gets X from a maker that it is given: >-
    T has the operation M, M has the result X, M makes the call S, S is sent to V,
    V is from a property, V has the type a closure, T is given a closure or T is given X
related: [factory-method, builder, theme]

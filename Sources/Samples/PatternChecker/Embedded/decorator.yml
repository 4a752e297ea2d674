title: Decorator
category: structural
intent: Add to what an object does by wrapping it in another with the same interface.
usual-names: "*Decorator*|*decorator"
roles:
  component: {also: outside, about: The interface that the wrapper and the wrapped share.}
  decorator: {count: 1+, about: Wraps any component and adds to it.}
  concrete-component: {count: 0+, about: Is wrapped and wraps nothing.}
example: |
  protocol Fare { var pence: Int { get } }
  struct Single: Fare { let pence = 280 }
  struct WithBicycle: Fare {
      let base: Fare
      var pence: Int { base.pence + 100 }
  }
  struct WithDog: Fare {
      private let ticket: Fare
      init(_ fare: Fare) { ticket = fare }
      var pence: Int { ticket.pence + 50 }
  }
forms:
  - name: with a type for each wrapper
    require:
      - decorator is a kind of component: it stands wherever the wrapped object did
      - decorator holds one component: so that wrappers can be stacked
      - decorator uses component
      - concrete-component is a kind of component
      - concrete-component does not hold component
      - concrete-component is not a protocol
    distinguish:
      - decorator does not hold component weakly: it owns what it wraps
      - decorator does not hold several component
      - decorator does not create any component or decorator is given component: >-
          it wraps whatever it is given
      - decorator holds component for good or decorator does not guard its use of component or decorator is made with component: >-
          a link that may pass a request on is in a chain
  - name: without a declared interface
    languages: [python, javascript, ruby, php]
    require:
      - decorator holds one concrete-component
      - decorator relays to concrete-component
      - decorator is made with concrete-component
      - nothing is a written protocol
    distinguish:
      - decorator does not guard its use of concrete-component: that makes it a proxy
      - decorator holds nothing but concrete-component
      - decorator offers all of concrete-component
    roles: {concrete-component: {count: 1}}
    example:
      language: python
      code: |
        class Tea:
            def price(self): return 2
        class WithMilk:
            def __init__(self, drink): self.drink = drink
            def price(self): return self.drink.price() + 1
        WithMilk(Tea())
  - name: as a function that wraps a function
    roles: {decorator: {also: top-level}}
    require:
      - decorator wraps a function in another or decorator is written for the at sign
    example: |
      func logged(_ work: @escaping (Int) -> Int) -> (Int) -> Int {
          { print($0); return work($0) }
      }
flaws:
  - name: a decorator that does not keep what it is given
    where: >-
      T is a kind of component, T fails to keep P, P has the type component, P belongs to M,
      M is an initializer
    say: "{T} is given '{P}' to wrap but never stores it"
    at: P
    example: {old: ticket = fare, new: ticket = Single()}
  - name: a decorator that never calls what it wraps
    where: >-
      T is a kind of component, T holds one component, T is not an abstraction,
      T does not work with any component, T is not made from its kind, T has the main member M,
      M ends at E
    say: "{T} wraps a {component} but never calls it"
    fix: call the wrapped object, and add to what it does
    at: E
    example: {old: ticket.pence + 50, new: "50"}
  - name: one method that does not forward
    where: >-
      T is a kind of component, T holds one component, T fulfils M, M is named N,
      component defines N, M does not work with any component, M does not call super,
      M is expected to forward, M ends at E
    say: "{T}.{M} never calls the {component} that it wraps"
    fix: call the wrapped object, and add to what it does
    at: E
    example: |
      protocol Fare { var pence: Int { get }; var name: String { get } }
      struct WithDog: Fare {
          let base: Fare
          var pence: Int { 50 }
          var name: String { base.name + " with a dog" }
      }
  - name: a result that is dropped
    where: >-
      decorator fulfils M, M is not implied, M discards the answer S, S touches component,
      M is named N, S is named N
    say: "{decorator}.{M} calls the wrapped {component} but drops its result"
    at: S
    example: |
      protocol Fare { func pence() -> Int }
      struct WithDog: Fare {
          let base: Fare
          func pence() -> Int { _ = base.pence(); return 50 }
      }
  - name: a wrapper that is not a component
    where: >-
      T holds one component, component is a written protocol, T is not a kind of component,
      T is not a usage example, T relays to component, T does not lack a method of component,
      T does not add operations to component
    say: "{T} wraps a {component} but does not adopt {component}, so it cannot stand in its place"
    at: T
    example: {old: "struct WithDog: Fare", new: "struct WithDog"}
  - name: a function that never calls the one that it wraps
    where: >-
      T is top-level code, T has its own M, M has a body, M takes in P, P is not many,
      P has the type a closure, M has the result a closure, P is not put to use
    say: "{M} is given the function '{P}' but never calls it"
    at: M
    example: |
      func logged(_ work: @escaping (Int) -> Int) -> (Int) -> Int { { print($0); return work($0) } }
      func timed(_ work: @escaping (Int) -> Int) -> (Int) -> Int { { $0 } }
define:
  # It passes what it is given on to its superclass, which then answers for it.
  T is made from its kind: >-
    T has M, M is an initializer, M performs S, S is sent to V, V is super, S takes in W,
    W is named anything
  # A decorator may replace an operation outright. That is a mistake if the others forward it, or if
  # it gives a number.
  M is expected to forward:
    - >-
      M is named N, M belongs to T, T has the sibling U, U has its own K, K is named N,
      K works with X, U counts as X, K passes on anything, T is not a kind of U
    - M has the result Int|Double|Float|Decimal, M does not answer from anything
    - M passes on S, S is inward or S is on a new object
  S is on a new object: S is sent to V, V is a new anything
  T has the sibling U: T is a kind of X, X has the subtype U, U is not T
  T adds operations to X: >-
    T holds X, T has the public operation M, M is named N, X does not declare N
  # As `@logged` or `@repeat(3)` in Python and TypeScript.
  T is written for the at sign:
    - T has M, M takes PropertyDescriptor|*DecoratorContext
    - >-
      T has M, M has the result a closure, M performs S, S is a call, S is in a closure,
      S is not named anything, T is shown with G, G is marked anything
related: [proxy, adapter, composite, chain-of-responsibility]

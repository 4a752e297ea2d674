title: Strategy
category: behavioural
intent: Make an algorithm something that can be handed in and exchanged.
usual-names: "*Strateg*|*strategy"
roles:
  context: Does its work with whichever strategy it is given.
  strategy: What every algorithm offers.
  concrete-strategy: {count: 1+, about: One algorithm.}
example: |
  protocol Tariff { func price(miles: Int) -> Int }
  struct Flat: Tariff { func price(miles: Int) -> Int { 500 } }
  struct Metered: Tariff { func price(miles: Int) -> Int { miles * 90 } }
  struct Taxi {
      private let tariff: Tariff
      init(charging chosen: Tariff) { tariff = chosen }
      func fare(miles: Int) -> Int { tariff.price(miles: miles) }
  }
forbid:
  - concrete-strategy creates concrete-strategy: objects that choose their successors are states
forms:
  - name: with a type for each algorithm
    require:
      - context holds strategy
      - concrete-strategy is a kind of strategy
      - context uses strategy
      - context lets its client choose strategy: >-
          an algorithm that cannot be exchanged is no strategy
    distinguish:
      - strategy has several kinds or context lets its strategy be replaced
      - context holds one strategy or context does not notify each strategy
      - context is not one of several wrappers of strategy
      - concrete-strategy does not hold strategy
      - concrete-strategy does not drive any context
      - strategy is not a factory
      - strategy does not have many operations
  - name: with the algorithm as an argument
    roles: {context: {also: function}, concrete-strategy: {count: 2+}}
    require:
      - context takes strategy
      - context does not hold strategy
      - context applies strategy
      - context is not a protocol
      - concrete-strategy is a kind of strategy
    distinguish:
      - context is not a kind of a declared type
      - concrete-strategy does not hand itself to anything: that is a visitor's element
      - concrete-strategy does not hold strategy
      - strategy is not a factory
    example: |
      protocol Order { func sort(_ names: [String]) -> [String] }
      struct Rising: Order { func sort(_ names: [String]) -> [String] { names.sorted() } }
      struct Falling: Order { func sort(_ names: [String]) -> [String] { names.sorted(by: >) } }
      func list(_ names: [String], in order: Order) -> [String] { order.sort(names) }
  - name: with algorithms that are looked up
    roles: {context: {also: top-level}, concrete-strategy: {count: 2+}}
    require:
      - concrete-strategy is a kind of strategy
      - context calls any strategy
      - context is not any strategy
      - nothing holds one strategy
    distinguish:
      - context caches strategy
      - strategy is not a factory
    example: |
      protocol Tariff { func price(miles: Int) -> Int }
      struct Flat: Tariff { func price(miles: Int) -> Int { 500 } }
      struct Metered: Tariff { func price(miles: Int) -> Int { miles * 90 } }
      struct Taxi {
          let tariffs: [String: Tariff] = ["flat": Flat(), "metered": Metered()]
          func tariff(_ name: String) -> Tariff? { tariffs[name] }
          func fare(_ name: String) -> Int? { tariff(name)?.price(miles: 3) }
      }
  - name: with a closure
    require:
      - context keeps an algorithm as a closure
      - context is not a view or context holds one function
    example: |
      struct Taxi {
          var price: (Int) -> Int
          func fare(miles: Int) -> Int { price(miles) }
      }
  - name: with functions
    roles: {context: {also: function}, concrete-strategy: {count: 2+, also: function}}
    require:
      - context applies a function
      - concrete-strategy is a function that is passed around
    example: |
      func flat(_ miles: Int) -> Int { 500 }
      func metered(_ miles: Int) -> Int { miles * 90 }
      func fare(miles: Int, price: (Int) -> Int) -> Int { price(miles) }
      print(fare(miles: 3, price: flat), fare(miles: 3, price: metered))
  - name: with an enum
    require:
      - strategy is an enum
      - strategy switches on itself
      - context holds one strategy
      - context is given strategy
      - context feeds strategy
      - context does not change its strategy
    example: |
      enum Tariff {
          case flat, metered
          func price(_ miles: Int) -> Int { switch self { case .flat: 500; case .metered: miles * 90 } }
      }
      struct Taxi { var tariff: Tariff; func fare(miles: Int) -> Int { tariff.price(miles) } }
flaws:
  - name: a context that stores one concrete strategy
    where: >-
      context has the part K, K has the result X, X is a kind of strategy, X is not an abstraction,
      context does not hold strategy,
      context does not take strategy or context fails to keep anything
    say: >-
      '{K}' has the concrete type {X}. In Strategy, the context stores the protocol, here {strategy}
    at: K
    example:
      old: |-
        let tariff: Tariff
            init(charging chosen: Tariff)
      new: |-
        let tariff: Flat
            init(charging chosen: Flat)
  - name: a context that ignores the strategy that it is given
    where: context holds strategy, context fails to keep P, P has the type strategy
    say: "{context} is given '{P}' but never stores it"
    at: P
    example: {old: tariff = chosen, new: tariff = Flat()}
  - name: a context that never calls its strategy
    where: >-
      context holds strategy, strategy is an abstraction, context does not work with any strategy,
      context has the main member M, M ends at E
    say: "{context} holds a {strategy} but never calls it"
    at: E
    example: {old: "tariff.price(miles: miles)", new: "miles * 90"}
  - name: a result that is dropped
    where: context has its own M, M discards the answer S, S touches strategy or S touches a closure
    say: "{context}.{M} calls its strategy but drops the result"
    at: S
    example:
      old: "{ tariff.price(miles: miles) }"
      new: "{ _ = tariff.price(miles: miles); return 0 }"
  - name: a context that ignores the function that it is given
    where: >-
      context has its own M, M is an initializer or M sets a property, M takes in P,
      P has the type a closure, P is not put to use
    say: "{context} is given '{P}' but never stores it"
    at: P
    example: |
      struct Taxi {
          var price: (Int) -> Int = { $0 }
          init(charging chosen: (Int) -> Int) {}
          func fare(miles: Int) -> Int { price(miles) }
      }
  - name: a context that never calls its function
    where: >-
      T is not top-level code, T ignores the part K, K has the result a closure, K is not used,
      K is named N, T is given the value of N, T has the main member M, M ends at E
    say: "{T} holds the function '{K}' but never calls it"
    at: E
    example: |
      struct Taxi {
          private let price: (Int) -> Int
          init(price: @escaping (Int) -> Int) { self.price = price }
          func fare(miles: Int) -> Int { miles * 90 }
      }
define:
  T lets its client choose X:
    - T is given X
    - T holds X, T does not make its own X
    - >-
      T creates U, U is a kind of X, T creates V, V is a kind of X, V is not U,
      T passes its arguments to X, T does not change its X
  T is one of several wrappers of X: >-
    T is a kind of X, T holds X, X has several wrappers or T has the subtype anything
  T applies X: >-
    T makes the call S, S is on a parameter, S is not in a closure or S is given a parameter,
    S takes in anything or T keeps state, S touches X
  T keeps an algorithm as a closure:
    - T holds one function, T is given a function, T calls a function
    - >-
      T has M, M is an initializer, M fills N, T has K, K is stored, K is named N,
      K does not have the result a declared type, T makes the call S, S is inward, S is named N,
      S takes in anything
    - >-
      T has the property K, K has the result a closure, K is named N, T is given the value of N,
      T consults N
    - >-
      T holds a closure for good, T is made with a closure, T feeds a closure,
      T does not hold a declared type
  T is a function that is passed around: >-
    T is a named function, T declares N, T is shown with G, G runs S,
    S is a call or S is a creation, S takes in V, V is named N, S follows R, R is a read,
    R is named N
  T makes its own X: T creates U, U is a kind of X
  T lets its X be replaced: T has the public operation M, M sets one X, M takes X, X is not a view
related: [state, template-method, bridge, dependency-injection]
